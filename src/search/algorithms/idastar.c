#include "tilescope/search/engine.h"

#include "tilescope/puzzle/parity.h"
#include "tilescope/search/deepening.h"

#include <math.h>

static double estimate_of_start(const SearchConfig *config, double start_h) {
    (void)config;
    return start_h;
}

/* Under a rule that stores boards the length depends on the order of the nodes. And a search that
 * cannot succeed is only run to be watched. */
static bool has_fast_form(const Search *search) {
    const Plan *plan = &search->plan;
    return config_finds_shortest(&plan->config) && deepening_suits(&plan->estimator) &&
           parity_can_reach(&plan->start, &plan->goal);
}

static void solve_fast(Search *search) {
    const DeepeningTask task = {&search->plan.estimator, SIZE_MAX, INFINITY};
    Path path;
    if (deepening_run(search, task, &path) != DEEPENING_FOUND)
        return;
    store_clear(&search->store); /* the goal takes the place of the start, as the current node */
    frontier_pop(&search->frontier);
    search->current = store_append(&search->store, search->plan.goal_state.words, NO_NODE,
                                   MOVE_NONE, (uint32_t)path.length);
    ending_solved_by(search, path, true);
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
    .default_duplicates = DUPLICATES_PARENT,
    .deepens = true,
    .finds_shortest = shortest_unless_boards_are_stored,
    .first_bound = estimate_of_start,
    .has_fast_form = has_fast_form,
    .solve_fast = solve_fast,
};
