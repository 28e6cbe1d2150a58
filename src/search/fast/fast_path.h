/* A fast path does one algorithm's work more quickly than the general loop, with that algorithm's
 * order built in. Nothing here is needed to understand an algorithm: a search gives the same path
 * and the same counters without it, as the tests check by setting `skips_fast_paths`. The one
 * exception is the parallel IDA*, which runs only on request and promises only the same length.
 *
 * An algorithm lists its fast paths. Each time a search is advanced, the first that applies takes
 * the steps that it can, and the loop takes the others. All of them need unit costs. */
#ifndef TILESCOPE_SEARCH_FAST_FAST_PATH_H
#define TILESCOPE_SEARCH_FAST_FAST_PATH_H

#include "tilescope/puzzle/branch.h"
#include "tilescope/search/algorithm.h"

struct FastPath {
    /* Whether it suits the rules and the heuristic, and can give the events that are wanted. */
    bool (*applies)(const Search *search);
    /* Takes up to `steps` steps, and returns how many. It may take none. */
    uint64_t (*run)(Search *search, uint64_t steps);

    /* For one that keeps `search->fast_state`. */
    void (*free_state)(Search *search);
    /* For one whose state replaces the nodes and the frontier. From then on it must take every
     * step. The first fills in the moves that lead to the board of `branch`. */
    void (*trace_back)(const Search *search, Branch *branch);
    void (*visit_frontier)(const Search *search, size_t most,
                           void (*visit)(void *context, const uint64_t *state), void *context);
};

extern const FastPath fast_path_bitset_bfs;
extern const FastPath fast_path_packed_astar;
extern const FastPath fast_path_exact_idastar;
extern const FastPath fast_path_parallel_idastar;

/* The one to take the next steps, or NULL. */
const FastPath *fast_path_for(const Search *search);

bool fast_path_holds_frontier(const Search *search);
void fast_path_free(Search *search);

#endif
