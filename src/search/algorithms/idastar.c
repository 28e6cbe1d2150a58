#include "tilescope/search/algorithm.h"
#include "tilescope/search/heuristic.h"

static double estimate_of_start(const SearchConfig *config, double start_h) {
    (void)config;
    return start_h;
}

static bool finds_shortest(const SearchConfig *config) {
    return config->heuristic->is_admissible && shortest_unless_boards_are_stored(config);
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
    .finds_shortest = finds_shortest,
    .first_bound = estimate_of_start,
};
