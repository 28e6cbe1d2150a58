#include "tilescope/search/algorithm.h"

static double estimate_of_start(const SearchConfig *config, double start_h) {
    (void)config;
    return start_h;
}

const Algorithm algorithm_idastar = {
    .name = "idastar",
    .title = "IDA*",
    .summary = "It goes depth-first within a bound on f = g + h, which rises each round.",
    .family = FAMILY_INFORMED,
    .hue = HUE_YELLOW,
    .uses = USES_LOOP_RULES | USES_HEURISTIC,
    .frontier = FRONTIER_STACK,
    .bound = BOUND_COST,
    .fast_path = FAST_PATH_IDASTAR,
    .default_duplicates = DUPLICATES_PARENT,
    .deepens = true,
    .finds_shortest = shortest_unless_boards_are_stored,
    .first_bound = estimate_of_start,
};
