#include "tilescope/search/heuristic.h"

double manhattan_distance(int columns_away, int rows_away) {
    return columns_away + rows_away;
}

const Heuristic heuristic_manhattan = {
    .name = "manhattan",
    .title = "Manhattan distance",
    .short_title = "Manhattan",
    .summary = "The sum of each tile's row and column distance from its goal cell.",
    .tile_cost = manhattan_distance,
};
