/* Depth-limited search: depth-first search that treats a node at the limit as if it had no
 * children. Such a node is still tested for the goal.
 *
 * The limit keeps it from following one path for ever, so it need not remember the boards that
 * it has seen. It fails if the goal lies deeper than the limit, and a solution within the limit
 * need not be the shortest. */
#include "search/algorithms/shared.h"
#include "tilescope/base/platform.h"
#include "tilescope/puzzle/parity.h"

#include <math.h>

static void begin_with_chosen_limit(Search *search) {
    loop_begin_round(search, search->plan.config.depth_limit);
}

bool is_at_depth_limit(Search *search, NodeId node) {
    const uint32_t depth = engine_node(search, node)->depth;
    if (depth < search->counters.bound)
        return false;
    search->next_bound = depth + 1.0;
    return true;
}

/* The fewest moves to the goal, or a lower bound on them that is over the depth limit, or 0 if A*
 * finds neither soon. That is no work of this search, so its clock is stopped meanwhile. */
static size_t measure_distance(Search *search) {
    enum { MOST_EXPANSIONS = 200000, STEPS_AT_A_TIME = 64, MOST_SECONDS = 1 };
    const Plan *plan = &search->plan;
    const double began = platform_seconds();
    SearchConfig config = config_default();
    config.heuristic = heuristic_named("conflict");
    config.limits.expansions = MOST_EXPANSIONS;
    config.limits.bytes = search->budget.limit - search->budget.used;
    config.limits.seconds = fmin(MOST_SECONDS, plan->config.limits.seconds);
    Search *astar = search_create(&config, &plan->start, &plan->goal,
                                  &(SearchObserver){.cancel = plan->observer.cancel});
    size_t distance = 0;
    while (astar && distance == 0) {
        const SearchStatus status = search_advance(astar, STEPS_AT_A_TIME);
        const double f = search_current(astar).f;
        if (status == SEARCH_SOLVED || f > plan->config.depth_limit)
            distance = (size_t)f;
        else if (status != SEARCH_RUNNING)
            break;
    }
    search_destroy(astar);
    search->resumed_at += platform_seconds() - began;
    return distance;
}

/* Under a rule that stores boards, the search may meet a board by a detour, too deep to go on from,
 * and then refuse the direct path to it. So it can miss a goal that lies within the limit. */
static void give_up(Search *search) {
    const Plan *plan = &search->plan;
    const Figure limit = figure_cost(search->counters.bound);
    const char *rule = duplicates_words[plan->duplicates].name;
    const bool may_miss_goal =
        config_stores_boards(&plan->config) && parity_can_reach(&plan->start, &plan->goal);
    const size_t distance = may_miss_goal ? measure_distance(search) : SIZE_MAX;
    if (isinf(search->next_bound)) {
        ending_frontier_empty(search);
    } else if (distance > plan->config.depth_limit) {
        ending_stuck(search,
                     text_of("No solution was found within the depth limit of %s.", limit.text),
                     "Raise the limit, or let iterative deepening find it.");
    } else if (distance > 0) {
        ending_stuck(search,
                     text_of("The duplicates rule \"%s\" made it miss a goal only %s away: it met "
                             "a board by a detour first, and then dropped the shorter path to it.",
                             rule, text_counted(distance, "move").text),
                     "Use the duplicates rule \"parent\" or \"path\", which lose no path.");
    } else {
        ending_stuck(search,
                     text_of("No solution was found. The goal may lie beyond the depth limit of "
                             "%s, or the duplicates rule \"%s\" may have dropped the path to it.",
                             limit.text, rule),
                     "Use the duplicates rule \"parent\" or \"path\", or raise the limit.");
    }
}

static void write_code(Pseudocode *code, const SearchConfig *config) {
    code_write_loop(code, config, "the newest");
    code_write(code, LINE_LIMIT, 1, "if depth = %s: go no deeper",
               figure_count(config->depth_limit).text);
}

const Algorithm algorithm_dls = {
    .name = "dls",
    .title = "Depth-limited",
    .summary = "It goes depth-first, but turns back at the depth limit.",
    .family = FAMILY_UNINFORMED,
    .hue = HUE_SAND,
    .frontier = FRONTIER_STACK,
    .bound = BOUND_DEPTH,
    .uses = USES_LOOP_RULES | USES_DEPTH_LIMIT,
    .default_duplicates = DUPLICATES_PARENT,
    .begin = begin_with_chosen_limit,
    .on_empty_frontier = give_up,
    .cuts_off_node = is_at_depth_limit,
    .write_code = write_code,
};
