#include "tilescope/search/algorithm.h"

const Algorithm algorithm_iddfs = {
    .name = "iddfs",
    .title = "Iterative deepening",
    .summary = "It repeats a depth-limited search with limits 0, 1, 2 and so on.",
    .family = FAMILY_UNINFORMED,
    .hue = HUE_VIOLET,
    .uses = USES_LOOP_RULES,
    .frontier = FRONTIER_STACK,
    .bound = BOUND_DEPTH,
    .default_duplicates = DUPLICATES_PARENT,
    .deepens = true,
    .finds_shortest = shortest_unless_boards_are_stored,
};
