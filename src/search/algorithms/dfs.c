#include "tilescope/search/algorithm.h"

const Algorithm algorithm_dfs = {
    .name = "dfs",
    .title = "Depth-first",
    .summary = "It expands the newest board first, following one path as far as it goes.",
    .family = FAMILY_UNINFORMED,
    .hue = HUE_ORANGE,
    .uses = USES_LOOP_RULES,
    .frontier = FRONTIER_STACK,
};
