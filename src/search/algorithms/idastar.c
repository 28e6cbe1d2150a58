/* Iterative-deepening A* (Korf, 1985). Each round is a depth-first search that cuts off every
 * child whose f = g + h is over a bound. The first bound is h of the start, and each later one
 * is the least f that the round before cut off.
 *
 * If h never overestimates, the bound never passes the cost of a cheapest path, so that is the
 * path found. Unlike A*, it holds only one path and its siblings. In return it expands many
 * boards again. */
#include "search/algorithms/shared.h"
#include "search/fast/fast_path.h"

static void begin_with_h_of_start(Search *search) {
    const Plan *plan = &search->plan;
    loop_begin_round(search, estimator_value(&plan->estimator, plan->start.tiles));
}

static bool is_over_bound(Search *search, PathCost g, double h) {
    const double f = (double)g + h;
    if (f <= search->counters.bound)
        return false;
    if (f < search->next_bound)
        search->next_bound = f;
    return true;
}

static bool is_optimal(const SearchConfig *config) {
    return config_heuristic(config)->is_admissible && is_optimal_unless_boards_are_stored(config);
}

static void write_code(Pseudocode *code, const SearchConfig *config) {
    code_write_loop(code, config, "the newest");
    code_write_start(code, config, "bound ← h(start); push it");
    code_write(code, LINE_CUT, 2, "if g + h > bound: cut it off");
    code_write(code, LINE_FAIL, 0, "if none was cut off: give up");
    code_write(code, LINE_ROUND, 0, "bound ← least f cut off; start again");
}

const Algorithm algorithm_idastar = {
    .name = "idastar",
    .alias = "ida*",
    .title = "IDA*",
    .summary = "It goes depth-first within a bound on f = g + h, which rises each round.",
    .family = FAMILY_INFORMED,
    .hue = HUE_YELLOW,
    .kind = KIND_ITERATIVE_DEEPENING,
    .frontier = FRONTIER_STACK,
    .ranks_by = RANKS_BY_F,
    .bound = BOUND_COST,
    .uses = USES_LOOP_RULES | USES_HEURISTIC | USES_FAST,
    .default_duplicates = DUPLICATES_PARENT,
    .is_optimal = is_optimal,
    .begin = begin_with_h_of_start,
    .on_empty_frontier = begin_next_round,
    .cuts_off_child = is_over_bound,
    .fast_paths = {&fast_path_parallel_idastar, &fast_path_exact_idastar},
    .write_code = write_code,
};
