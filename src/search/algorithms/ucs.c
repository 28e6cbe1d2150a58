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

/* The first path to the goal that is generated need not be the cheapest, so in general the goal
 * must be tested when it is popped. While all moves cost the same, the early test loses nothing:
 * that path is at most one move too long, and all solutions are odd or all are even. */
bool goal_test_is_safe(const SearchConfig *config) {
    return config_goal_test(config) == GOAL_TEST_EXPAND || costs_are_level(config_costs(config));
}

static void write_code(Pseudocode *code, const SearchConfig *config) {
    code_write_loop(code, config, code_least(config, "g").text);
}

const Algorithm algorithm_ucs = {
    .name = "ucs",
    .alias = "dijkstra",
    .title = "Uniform cost",
    .summary = "It expands the board with the cheapest path so far, the lowest g.",
    .family = FAMILY_UNINFORMED,
    .hue = HUE_BLUE,
    .frontier = FRONTIER_PRIORITY,
    .ranks_by = RANKS_BY_G,
    .uses = USES_LOOP_RULES | USES_TIES,
    .default_ties = TIES_FIFO,
    .is_optimal = goal_test_is_safe,
    .is_better_path = is_cheaper,
    .priority = priority_by_g,
    .write_code = write_code,
};
