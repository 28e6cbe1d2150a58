/* Manhattan distance at the prices in force. Each tile must make its row and column steps home,
 * and each of those has its price, so their sum never overestimates the cost. Under unit costs
 * it is Manhattan distance. */
#include "tilescope/search/heuristic.h"

#include <stdlib.h>

/* A tile that goes right takes the blank left, and prices are by the blank's direction. */
static double price_of_steps(const Costs *costs, int tile, int right, int down) {
    return (double)abs(right) * move_cost(costs, tile, right > 0 ? MOVE_LEFT : MOVE_RIGHT) +
           (double)abs(down) * move_cost(costs, tile, down > 0 ? MOVE_UP : MOVE_DOWN);
}

const Heuristic heuristic_manhattan_cost = {
    .name = "manhattan-cost",
    .title = "Manhattan cost",
    .short_title = "Manhattan cost",
    .summary = "The sum of the prices of each tile's row and column steps to its goal cell.",
    .is_admissible = true,
    .is_consistent = true,
    .has_whole_values = true,
    .strength = STRENGTH_MANHATTAN,
    .tile_cost = manhattan_distance,
    .priced_tile_cost = price_of_steps,
};
