/* Uniform-cost search, also known as Dijkstra's algorithm. Its frontier is a priority queue, and
 * it expands the node with the lowest path cost g.
 *
 * No move costs less than nothing, so when a node is popped no cheaper path to its board can
 * still turn up. While every move costs 1, it expands nodes in the same order as breadth-first
 * search. */
#include "search/algorithms/shared.h"

static double priority_by_g(const SearchConfig *config, PathCost g, double h) {
    (void)config;
    (void)h;
    return (double)g;
}

/* A cheaper path to a board in the frontier replaces the one that waits there. */
static bool is_cheaper(PathCost g, PathCost known_g) {
    return g < known_g;
}

const Algorithm algorithm_ucs = {
    .name = "ucs",
    .title = "Uniform cost",
    .summary = "It expands the board with the fewest moves so far, the lowest g.",
    .family = FAMILY_UNINFORMED,
    .hue = HUE_BLUE,
    .frontier = FRONTIER_PRIORITY,
    .ranks_by = RANKS_BY_G,
    .uses = USES_LOOP_RULES | USES_TIES,
    .default_ties = TIES_FIFO,
    .finds_shortest = always_finds_shortest,
    .is_better_path = is_cheaper,
    .priority = priority_by_g,
};
