#include "tilescope/search/algorithm.h"

double priority_by_estimate(const SearchConfig *config, uint32_t g, double h) {
    (void)config;
    (void)g;
    return h;
}

const Algorithm algorithm_greedy = {
    .name = "greedy",
    .title = "Greedy best-first",
    .summary = "It expands the board that looks closest to the goal, the lowest h.",
    .family = FAMILY_INFORMED,
    .hue = HUE_PINK,
    .uses = USES_LOOP_RULES | USES_HEURISTIC | USES_TIES,
    .frontier = FRONTIER_PRIORITY,
    .priority = priority_by_estimate,
};
