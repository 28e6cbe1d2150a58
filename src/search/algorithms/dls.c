#include "tilescope/search/algorithm.h"

static double chosen_limit(const SearchConfig *config, double start_h) {
    (void)start_h;
    return config->depth_limit;
}

const Algorithm algorithm_dls = {
    .name = "dls",
    .title = "Depth-limited",
    .summary = "It goes depth-first, but turns back at the depth limit.",
    .family = FAMILY_UNINFORMED,
    .hue = HUE_SAND,
    .uses = USES_LOOP_RULES | USES_DEPTH_LIMIT,
    .frontier = FRONTIER_STACK,
    .bound = BOUND_DEPTH,
    .default_duplicates = DUPLICATES_PARENT,
    .first_bound = chosen_limit,
};
