/* The heuristics, each computed afresh from its definition in docs/search-rules.md. */
#ifndef TESTS_SEARCH_REFERENCE_HEURISTIC_H
#define TESTS_SEARCH_REFERENCE_HEURISTIC_H

#include "tilescope/search/heuristic.h"

/* Values of h or f that differ by less than this are the same sum, rounded differently. */
#define ROUNDING 1e-6

bool reference_heuristic_applies(const char *name, const Board *goal);

/* The heuristic of `config`, under its costs. */
double reference_heuristic(const SearchConfig *config, const Board *board, const Board *goal);

/* What it costs to make `move` on `board`. */
uint32_t reference_price(const Costs *costs, const Board *board, Move move);

/* By plain_number_of, the cost of each arrangement's cheapest path to the goal, or
 * PLAIN_UNREACHABLE. It is slow beyond six cells, unless the costs are unit. Free it. */
int *reference_true_costs(const Costs *costs, const Board *goal);

#endif
