/* Misplaced tiles, or Hamming distance. Every tile that is off its goal cell has to move at
 * least once, and a move moves one tile, so their number never overestimates. */
#include "tilescope/search/heuristic.h"

static double is_away(int columns_away, int rows_away) {
    return columns_away + rows_away > 0;
}

const Heuristic heuristic_misplaced = {
    .name = "misplaced",
    .title = "Misplaced tiles",
    .short_title = "misplaced",
    .summary = "The number of tiles off their goal cell.",
    .is_admissible = true,
    .is_consistent = true,
    .has_whole_values = true,
    .strength = STRENGTH_WEAK,
    .tile_cost = is_away,
};
