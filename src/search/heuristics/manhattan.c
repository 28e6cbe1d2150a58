/* Manhattan distance. A move takes one tile one row or one column, so the rows and columns
 * between all the tiles and their goal cells are the least that is left to do. It would be exact
 * if tiles could pass through each other. */
#include "tilescope/search/heuristic.h"

double manhattan_distance(int columns_away, int rows_away) {
    return columns_away + rows_away;
}

/* A common slip. One move from the goal it gives 2, so it overestimates. */
static const Heuristic with_blank = {
    .name = "manhattan",
    .title = "Manhattan distance, with the blank",
    .short_title = "Manhattan",
    .summary = "It counts the blank as a tile too, and so overestimates.",
    .has_whole_values = true,
    .strength = STRENGTH_MANHATTAN,
    .counts_blank = true,
    .tile_cost = manhattan_distance,
};

const Heuristic heuristic_manhattan = {
    .name = "manhattan",
    .title = "Manhattan distance",
    .short_title = "Manhattan",
    .summary = "The sum of each tile's row and column distance from its goal cell.",
    .is_admissible = true,
    .is_consistent = true,
    .counting_blank = &with_blank,
    .has_whole_values = true,
    .strength = STRENGTH_MANHATTAN,
    .tile_cost = manhattan_distance,
};
