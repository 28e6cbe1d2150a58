/* The heuristics, each computed afresh from its definition in docs/search-rules.md. */
#ifndef TESTS_SEARCH_REFERENCE_HEURISTIC_H
#define TESTS_SEARCH_REFERENCE_HEURISTIC_H

#include "tilescope/puzzle/board.h"

/* Values of h or f that differ by less than this are the same sum, rounded differently. */
#define ROUNDING 1e-6

bool reference_heuristic_applies(const char *name, BoardSize size);
double reference_heuristic(const char *name, const Board *board, const Board *goal);

#endif
