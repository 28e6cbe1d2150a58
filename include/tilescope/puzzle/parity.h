/* Solvability without search. No move changes a board's parity, and all boards of one size and
 * parity can reach each other (Johnson and Story, 1879). */
#ifndef TILESCOPE_PUZZLE_PARITY_H
#define TILESCOPE_PUZZLE_PARITY_H

#include "tilescope/puzzle/board.h"

/* How many smaller tiles come after the one on `cell`, in reading order; 0 for the blank. */
int parity_smaller_after(const Board *board, int cell);

/* The pairs of tiles in which the larger comes first in reading order. The blank is no tile. */
int parity_inversions(const Board *board);

/* 0 or 1: the parity of the inversions, plus the blank's row (from 0) where the width is even. */
int parity_of(const Board *board);

bool parity_can_reach(const Board *start, const Board *goal);

/* Swaps the last two tiles, which moves the board to the other half of the space. */
void parity_flip(Board *board);

#endif
