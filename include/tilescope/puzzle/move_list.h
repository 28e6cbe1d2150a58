/* Lists of moves as people and programs write them. docs/boards.md gives the forms.
 *
 * "8D" may be eight moves down, the tile 8 sliding down, or the eighth step, and only the board can
 * tell. So a list is first read as it is written, and then turned into moves on a board. */
#ifndef TILESCOPE_PUZZLE_MOVE_LIST_H
#define TILESCOPE_PUZZLE_MOVE_LIST_H

#include "tilescope/puzzle/board.h"

enum { MOVE_LIST_MAX_MOVES = 50000000, MOVE_LIST_MAX_COUNT = 99, NO_NUMBER = UINT8_MAX };

typedef struct {
    uint8_t direction; /* a Move; MOVE_NONE if the list has only numbers */
    uint8_t number;    /* written with it, or NO_NUMBER */
} WrittenMove;

typedef struct {
    WrittenMove *moves;
    size_t length;
    bool may_be_counts; /* each number touches its direction, as in "R2" */
    bool may_be_tiles;  /* every move has a number */
    bool may_be_steps;  /* and those count up by one */
    bool may_begin_with_length;
} MoveList;

/* On success the caller frees the list. */
bool move_list_read(MoveList *list, const char *text, size_t length, Text *error);
void move_list_free(MoveList *list);

typedef struct {
    /* Of the blank. From a move that names a tile which cannot make it, all are MOVE_NONE. */
    Path path;
    bool is_by_tile;
    WrittenMove impossible; /* that move */
} PlayedMoves;

/* Takes the reading of the list that solves the puzzle, or else the one that stays legal longest.
 * Fails if two readings solve it, or for lack of memory. On success the caller frees the path. */
bool move_list_play(const MoveList *list, MovesOf of, const Board *start, const Board *goal,
                    PlayedMoves *played, Text *error);

#endif
