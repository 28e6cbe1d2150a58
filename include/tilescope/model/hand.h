/* Sliding the tiles by hand: the board, and the slides made so far, to undo and redo. */
#ifndef TILESCOPE_MODEL_HAND_H
#define TILESCOPE_MODEL_HAND_H

#include "tilescope/puzzle/board.h"

/* Older slides still count, but cannot be undone. */
enum { HAND_MEMORY = 8192 };

typedef struct {
    bool is_playing;
    Board board;
    uint64_t moves;             /* a slide of several tiles is that many moves */
    uint8_t trail[HAND_MEMORY]; /* where the blank was after each slide; first, at the start */
    int count;
    int at;
    Move last;
    bool wants_hint;
} Hand;

void hand_begin(Hand *hand, const Board *board);

/* Whether `cell` holds a tile in the blank's row or column. */
bool hand_can_slide(const Board *board, int cell);

/* Slides the tile on `cell`, and all between it and the blank. It must be able to. */
void hand_slide(Hand *hand, int cell);

/* `direction` is -1 to undo and 1 to redo. */
bool hand_can_go(const Hand *hand, int direction);
void hand_go(Hand *hand, int direction);

#endif
