#include "search/engine.h"

/* The frontier only ever holds the children of the current node. */
static NodeId take_better_child(Search *search) {
    const NodeId best = engine_take(search);
    engine_narrow_frontier(search, 0);
    if (search->current == NO_NODE)
        return best;
    const double h = engine_estimate(search, search->current);
    if (best != NO_NODE && engine_estimate(search, best) < h)
        return best;
    if (best != NO_NODE)
        engine_notify(search, EVENT_DISCARDED, best);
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
    .uses = USES_LOOP_RULES | USES_HEURISTIC | USES_TIES,
    .frontier = FRONTIER_PRIORITY,
    .priority = priority_by_estimate,
    .take = take_better_child,
};
