#include "tilescope/search/algorithm.h"
#include "tilescope/search/heuristic.h"

static double weighted_total(const SearchConfig *config, uint32_t g, double h) {
    return g + config->weight * h;
}

/* Testing for the goal when it is added loses nothing here, unlike in graphs at large: that path is
 * at most one move too long, and all solutions are odd or all even. An inconsistent heuristic may
 * have a board expanded by a costly path first, and the rule must then let it in again. */
static bool never_overestimates(const SearchConfig *config) {
    const Heuristic *heuristic = config->heuristic;
    const bool reopens = config_duplicates(config) != DUPLICATES_EXPANDED;
    return config->weight == 0 || (config->weight <= 1 && heuristic->is_admissible &&
                                   (heuristic->is_consistent || reopens));
}

const Algorithm algorithm_astar = {
    .name = "astar",
    .title = "A*",
    .summary = "It always expands the board with the lowest f = g + h.",
    .family = FAMILY_INFORMED,
    .hue = HUE_MINT,
    .uses = USES_LOOP_RULES | USES_HEURISTIC | USES_WEIGHT | USES_TIES,
    .frontier = FRONTIER_PRIORITY,
    .fast_path = FAST_PATH_PACKED_ASTAR,
    .takes_cheaper_paths = true,
    .finds_shortest = never_overestimates,
    .priority = weighted_total,
};
