#include "tilescope/search/heuristic.h"

static double is_away(int columns_away, int rows_away) {
    return columns_away + rows_away > 0;
}

const Heuristic heuristic_misplaced = {
    .name = "misplaced",
    .title = "Misplaced tiles",
    .short_title = "misplaced",
    .summary = "The number of tiles off their goal cell.",
    .tile_cost = is_away,
};
