#include "search/engine.h"

#include "tilescope/puzzle/rows.h"

/* The whole route is worked out before the first move, and then followed a move to a step. */
static NodeId take_next_on_route(Search *search) {
    const Plan *plan = &search->plan;
    if (search->current == NO_NODE && !rows_solve(&plan->start, &plan->goal, &search->route)) {
        ending_memory_refused(search);
        return NO_NODE;
    }
    const NodeId next = engine_take(search);
    if (next == NO_NODE)
        ending_stuck(search, text_of("The last two tiles are the wrong way round."), "");
    return next;
}

const Algorithm algorithm_rows = {
    .name = "rows",
    .title = "Row by row",
    .summary = "It places one row after another, as a person does, with no frontier.",
    .family = FAMILY_INFORMED,
    .hue = HUE_SILVER,
    .frontier = FRONTIER_QUEUE,
    .default_duplicates = DUPLICATES_NONE,
    .follows_route = true,
    .take = take_next_on_route,
};
