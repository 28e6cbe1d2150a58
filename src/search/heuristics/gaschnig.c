/* Gaschnig's heuristic (1979): the moves needed if any tile may jump into the gap, from
 * anywhere. That puzzle is easier than the real one, so its exact solution never overestimates.
 *
 * The misplaced tiles form cycles, in which each lies on the goal cell of the next. The tiles in
 * the blank's cycle go home with one jump each. Any other cycle takes one jump more, to bring
 * the gap into it. */
#include "tilescope/search/heuristic.h"

static int goal_cell_of(const Estimator *estimator, int tile) {
    return estimator->goal_row[tile] * estimator->size.columns + estimator->goal_column[tile];
}

static double jumps_needed(const Estimator *estimator, const uint8_t *tiles) {
    bool is_counted[MAX_CELLS] = {false};
    int jumps = 0;
    for (int first = 0; first < size_cells(estimator->size); first++) {
        int length = 0;
        bool has_blank = false;
        for (int cell = first; !is_counted[cell]; cell = goal_cell_of(estimator, tiles[cell])) {
            is_counted[cell] = true;
            has_blank |= tiles[cell] == BLANK;
            length++;
        }
        if (length > 1)
            jumps += has_blank ? length - 1 : length + 1;
    }
    return jumps;
}

const Heuristic heuristic_gaschnig = {
    .name = "gaschnig",
    .title = "Gaschnig's",
    .short_title = "Gaschnig",
    .summary = "The moves needed if any tile may jump into the gap.",
    .is_admissible = true,
    .is_consistent = true,
    .has_whole_values = true,
    .strength = STRENGTH_WEAK,
    .board_cost = jumps_needed,
};
