/* A slow and obvious implementation of the puzzle, which shares no code with the product and
 * gives the tests their expected values. */
#ifndef TESTS_SUPPORT_PLAIN_H
#define TESTS_SUPPORT_PLAIN_H

#include "tilescope/puzzle/board.h"

enum { PLAIN_UNREACHABLE = -1 };

/* Returns false, changing nothing, if the blank would leave the board. */
bool plain_move(Board *board, Move move);

bool plain_same(const Board *a, const Board *b);

/* All arrangements of the tiles, solvable or not, numbered in dictionary order. */
uint32_t plain_arrangement_count(BoardSize size);
Board plain_arrangement(BoardSize size, uint32_t number);
uint32_t plain_number_of(const Board *board);

/* By number, each arrangement's distance from `origin`, or PLAIN_UNREACHABLE. Free it. */
int *plain_distances(const Board *origin);

#endif
