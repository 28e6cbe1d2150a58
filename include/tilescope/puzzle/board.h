/* Boards and the moves between them. */
#ifndef TILESCOPE_PUZZLE_BOARD_H
#define TILESCOPE_PUZZLE_BOARD_H

#include "tilescope/base/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MIN_SIDE = 2, MAX_SIDE = 10, MAX_CELLS = MAX_SIDE * MAX_SIDE, BLANK = 0, NO_CELL = -1 };

/* Where the blank goes. Opposite moves differ in their lowest bit. */
typedef enum { MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT, MOVE_NONE } Move;
enum { MOVE_COUNT = MOVE_NONE };

/* Whose direction the letters of a move list name. */
typedef enum { MOVES_OF_BLANK, MOVES_OF_TILE } MovesOf;

typedef struct {
    uint8_t columns;
    uint8_t rows;
} BoardSize;

typedef struct {
    BoardSize size;
    uint8_t blank;            /* the cell that holds BLANK */
    uint8_t tiles[MAX_CELLS]; /* row by row; 0 beyond the last cell */
} Board;

/* A list of moves that owns its memory. */
typedef struct {
    uint8_t *moves; /* each a Move */
    size_t length;
} Path;

static inline Move move_opposite(Move move) {
    return (Move)(move ^ 1U);
}

static inline int size_cells(BoardSize size) {
    return size.columns * size.rows;
}

static inline bool size_equal(BoardSize a, BoardSize b) {
    return a.columns == b.columns && a.rows == b.rows;
}

/* How far apart two cells are. */
typedef struct {
    int columns;
    int rows;
} CellOffset;

CellOffset cell_offset(BoardSize size, int a, int b);
/* The Manhattan distance between two cells: the columns plus the rows. */
int cell_distance(BoardSize size, int a, int b);

char move_letter(Move move, MovesOf of);

/* The move for U, D, L or R in either case, or MOVE_NONE. */
Move move_from_letter(char letter, MovesOf of);

/* The cell that `move` leads to from `cell`, or NO_CELL at the edge. */
int size_neighbour(BoardSize size, int cell, Move move);

/* `tiles` must hold each number below the count of cells once. */
Board board_from_tiles(BoardSize size, const uint8_t *tiles);

bool board_equal(const Board *a, const Board *b);

/* Returns false, changing nothing, if the blank would leave the board. */
bool board_move(Board *board, Move move);

/* The move that takes the blank along its row or its column towards `cell`, which must lie in one.
 */
Move board_move_towards(const Board *board, int cell);

/* Slides the tile on such a cell, and all between it and the blank. Returns how many moves that is.
 */
int board_slide(Board *board, int cell);

/* Exchanges two cells, either of which may hold the blank. */
void board_swap(Board *board, int a, int b);

/* Fills `cells` so that cells[tile] is where that tile lies. */
void board_locate_tiles(const Board *board, uint8_t cells[MAX_CELLS]);

/* The printed form: 1 2 3/4 5 6/7 8 0. */
Text board_text(const Board *board);

/* Returns false if there is no memory for `length` moves. */
bool path_allocate(Path *path, size_t length);
void path_free(Path *path);

/* Plays the moves on `board` up to the first illegal one, and returns how many it played. */
size_t path_play(const Path *path, Board *board);

#endif
