/* Misplaced tiles, or Hamming distance. Every tile that is off its goal cell has to move at
 * least once, and a move moves one tile, so their number never overestimates. */
#include "tilescope/search/heuristic.h"

static double is_away(int columns_away, int rows_away) {
    return columns_away + rows_away > 0;
}

/* A common slip. One move from the goal it gives 2, so it overestimates. */
static const Heuristic with_blank = {
    .name = "misplaced",
    .title = "Misplaced tiles, with the blank",
    .short_title = "misplaced",
    .summary = "It counts the blank as a tile too, and so overestimates.",
    .has_whole_values = true,
    .strength = STRENGTH_WEAK,
    .counts_blank = true,
    .tile_cost = is_away,
};

const Heuristic heuristic_misplaced = {
    .name = "misplaced",
    .alias = "hamming",
    .title = "Misplaced tiles",
    .short_title = "misplaced",
    .summary = "The number of tiles off their goal cell.",
    .is_admissible = true,
    .is_consistent = true,
    .counting_blank = &with_blank,
    .has_whole_values = true,
    .strength = STRENGTH_WEAK,
    .tile_cost = is_away,
};
