/* The perfect heuristic h*: the true cost of the cheapest path, looked up in a table that a
 * search backwards from the goal has filled. The other heuristics are measured against it. */
#include "tilescope/search/heuristic.h"

#include <math.h>

_Static_assert(SPACE_MAX_CELLS == 10, "the words below name it");

static const char *why_not(const Board *goal) {
    return space_is_enumerable(goal->size)
               ? NULL
               : "The true distance is known only on boards of up to 10 cells.";
}

static TablesOutcome measure_space(Estimator *estimator, const Board *goal,
                                   const TableRequest *request) {
    if (true_costs_measure(&estimator->to_goal, goal, &estimator->costs, request->cancel))
        return TABLES_READY;
    return cancel_requested(request->cancel) ? TABLES_CANCELLED : TABLES_NO_MEMORY;
}

static double true_distance(const Estimator *estimator, const uint8_t *tiles) {
    const Board board = board_from_tiles(estimator->size, tiles);
    const int distance = true_cost_of(&estimator->to_goal, &board);
    return distance < 0 ? (double)INFINITY : distance;
}

const Heuristic heuristic_perfect = {
    .name = "perfect",
    .title = "True distance",
    .short_title = "perfect",
    .summary = "The true cost of what is left, from a table of every board; for up to 10 cells.",
    .is_admissible = true,
    .is_consistent = true,
    .has_whole_values = true,
    .knows_unsolvable_boards = true,
    .strength = STRENGTH_TABLES,
    .board_cost = true_distance,
    .why_not = why_not,
    .prepare = measure_space,
};
