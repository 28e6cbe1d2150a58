/* Greedy best-first search. Its frontier is a priority queue, and it expands the node with the
 * lowest h, the heuristic's estimate of what is left.
 *
 * It ignores what a path has cost so far. So it usually expands few nodes and finds a long
 * solution, and it keeps the first path to a board even if a cheaper one turns up. */
#include "search/algorithms/shared.h"

double priority_by_h(const SearchConfig *config, PathCost g, double h) {
    (void)config;
    (void)g;
    return h;
}

static void write_code(Pseudocode *code, const SearchConfig *config) {
    code_write_loop(code, config, code_least(config, "h").text);
}

const Algorithm algorithm_greedy = {
    .name = "greedy",
    .title = "Greedy best-first",
    .summary = "It expands the board that looks closest to the goal, the lowest h.",
    .family = FAMILY_INFORMED,
    .hue = HUE_PINK,
    .frontier = FRONTIER_PRIORITY,
    .ranks_by = RANKS_BY_H,
    .uses = USES_LOOP_RULES | USES_HEURISTIC | USES_TIES,
    .priority = priority_by_h,
    .write_code = write_code,
};
