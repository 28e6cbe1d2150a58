/* Depth-limited search: depth-first search that treats a node at the limit as if it had no
 * children. Such a node is still tested for the goal.
 *
 * The limit keeps it from following one path for ever, so it need not remember the boards that
 * it has seen. It fails if the goal lies deeper than the limit, and a solution within the limit
 * need not be the shortest. */
#include "search/algorithms/shared.h"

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

/* The limit is to blame only if it cut something off. */
static void give_up(Search *search) {
    if (isinf(search->next_bound)) {
        ending_frontier_empty(search);
        return;
    }
    ending_stuck(search,
                 text_of("No solution was found within the depth limit of %s.",
                         figure_cost(search->counters.bound).text),
                 "Raise the limit, or let iterative deepening find it.");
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
};
