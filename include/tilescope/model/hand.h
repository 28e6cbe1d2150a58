/* Sliding the tiles by hand: the board, and the slides made so far, to undo and redo. */
#ifndef TILESCOPE_MODEL_HAND_H
#define TILESCOPE_MODEL_HAND_H

#include "tilescope/puzzle/costs.h"

/* Older slides still count, but cannot be undone. */
enum { HAND_MEMORY = 8192 };

typedef struct {
    bool is_playing;
    Board board;
    uint64_t moves;             /* a slide of several tiles is that many moves */
    uint8_t trail[HAND_MEMORY]; /* where the blank was after each slide; first, at the start */
    int count;
    int at;

    /* How often each tile has slid, by the blank's move, so that any costs can price the game. */
    uint32_t slid[MAX_CELLS][MOVE_COUNT];

    bool wants_hint;
    uint32_t hints; /* asked for so far */
    Board first;    /* where play began */
    double seconds; /* since the first slide, while the board was on show and unsolved */
} Hand;

void hand_begin(Hand *hand, const Board *board);

/* Whether `cell` holds a tile in the blank's row or column. */
bool hand_can_slide(const Board *board, int cell);

/* Slides the tile on `cell`, and all between it and the blank. It must be able to. */
void hand_slide(Hand *hand, int cell);

PathCost hand_cost(const Hand *hand, const Costs *costs);

/* The clock runs from the first slide, and stands while the board is at the goal. */
bool hand_clock_runs(const Hand *hand, const Board *goal);
void hand_pass_time(Hand *hand, const Board *goal, double seconds);

/* Takes `board` back through the slide that led to place `at` of the trail. Returns its moves. */
int hand_retrace(const Hand *hand, int at, Board *board);

/* `direction` is -1 to undo and 1 to redo. */
bool hand_can_go(const Hand *hand, int direction);
void hand_go(Hand *hand, int direction);

#endif
