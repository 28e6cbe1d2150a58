/* Hill climbing, in its steepest form. It moves to the child with the lowest h and forgets the
 * others, so the frontier only ever holds the children of the current node.
 *
 * If no child has a lower h than the current node, that node is a local minimum, and the search
 * gives up. On this puzzle that happens on all but the easiest boards. */
#include "search/algorithms/shared.h"

static NodeId pop_better_child(Search *search) {
    const NodeId best = loop_pop(search);
    loop_keep_best(search, 0);
    if (search->current == NO_NODE)
        return best; /* the start */
    const double h = engine_estimate(search, search->current);
    if (best != NO_NODE && engine_estimate(search, best) < h)
        return best;
    if (best != NO_NODE)
        engine_let_go(search, EVENT_DISCARDED, best);
    ending_stuck(
        search,
        text_of("No move lowers h below %s: this board is a local minimum.", figure_cost(h).text),
        "Greedy best-first also follows h, but can go back to other boards.");
    return NO_NODE;
}

const Algorithm algorithm_hill = {
    .name = "hill",
    .title = "Hill climbing",
    .summary = "It moves to the child with the lowest h, and gives up when none is lower.",
    .family = FAMILY_INFORMED,
    .hue = HUE_CORAL,
    .kind = KIND_LOCAL,
    .frontier = FRONTIER_PRIORITY,
    .ranks_by = RANKS_BY_H,
    .uses = USES_LOOP_RULES | USES_HEURISTIC | USES_TIES,
    .pop = pop_better_child,
    .priority = priority_by_h,
};
