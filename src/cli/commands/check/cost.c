/* check --moves: what the moves cost, and what the cheapest solution costs. */
#include "cli/commands/check/check.h"

#include "tilescope/search/cost_wording.h"

static void measure_cheapest(MoveReplay *replay, const Puzzle *puzzle) {
    SearchConfig config = config_default();
    config.algorithm =
        algorithm_named(space_is_enumerable(puzzle->start.size) ? "astar" : "idastar");
    config.heuristic = heuristic_named("manhattan-cost");
    config.costs = *replay->costs;
    config.limits.expansions = CHECK_MAX_EXPANSIONS;
    const SearchObserver observer = {.cancel = console_cancel_token()};
    SearchResult result = search_run(&config, &puzzle->start, &puzzle->goal, &observer);
    replay->is_cheapest_known = result.status == SEARCH_SOLVED && result.cheapest;
    replay->cheapest = result.cost;
    search_result_free(&result);
}

void check_price_replay(MoveReplay *replay, const Costs *costs, const Puzzle *puzzle) {
    replay->costs = costs;
    replay->cost = path_cost(&replay->moves.path, &puzzle->start, costs);
    if (!replay->solves)
        return;
    if (costs_are_level(costs)) {
        replay->is_cheapest_known = replay->is_shortest_known;
        replay->cheapest = (PathCost)replay->at_least * move_cost(costs, 1, MOVE_UP);
    } else {
        measure_cheapest(replay, puzzle);
    }
}

void check_print_cost(const MoveReplay *replay) {
    if (costs_are_unit(replay->costs))
        return;
    console_print("%s %s cost %s.", costs_sentence(replay->costs).text,
                  replay->is_legal ? "These moves" : "The moves before the illegal one",
                  figure_count(replay->cost).text);
    if (replay->is_cheapest_known && replay->cost == replay->cheapest) {
        console_print(" No solution is cheaper.");
    } else if (replay->is_cheapest_known) {
        console_print(" That is %s more than the cheapest solution, which costs %s.",
                      figure_count(replay->cost - replay->cheapest).text,
                      figure_count(replay->cheapest).text);
    } else if (replay->solves) {
        console_print(" A cheaper solution may exist.");
    }
    console_print("\n");
}

void check_record_cost(Record record, const MoveReplay *replay) {
    record_count(record, "cost", replay->cost);
    if (replay->is_cheapest_known)
        record_count(record, "cheapest_cost", replay->cheapest);
    else
        record_null(record, "cheapest_cost");
    record_string(record, "costs", costs_text(replay->costs).text);
}
