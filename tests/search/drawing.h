/* Seeded problems for the tests of IDA*'s fast paths. */
#ifndef TESTS_SEARCH_DRAWING_H
#define TESTS_SEARCH_DRAWING_H

#include "tilescope/puzzle/random.h"

#include "search/problem.h"

/* IDA* on a board `walk` random moves from a random goal, with a random size, heuristic and
 * order. */
Problem draw_idastar(Random *random, uint32_t walk);

/* A search on the engine's general path, to which an observer that wants events holds it. */
Search *begin_watched(const Problem *problem);

/* Costs of any kind, for the config's heuristic: unit where the reference would take too long. */
void draw_costs(SearchConfig *config, BoardSize size, Random *random);

/* With every fast path switched off. */
Search *begin_in_general_loop(const Problem *problem);

#endif
