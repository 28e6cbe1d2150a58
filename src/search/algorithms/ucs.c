#include "tilescope/search/algorithm.h"

static double moves_so_far(const SearchConfig *config, uint32_t g, double h) {
    (void)config;
    (void)h;
    return g;
}

const Algorithm algorithm_ucs = {
    .name = "ucs",
    .title = "Uniform cost",
    .summary = "It expands the board with the fewest moves so far, the lowest g.",
    .family = FAMILY_UNINFORMED,
    .hue = HUE_BLUE,
    .uses = USES_LOOP_RULES | USES_TIES,
    .frontier = FRONTIER_PRIORITY,
    .default_ties = TIES_FIFO,
    .takes_cheaper_paths = true,
    .finds_shortest = shortest_always,
    .priority = moves_so_far,
};
