#include "search/engine.h"

static uint32_t depth_of(const Search *search, NodeId node) {
    return node == NO_NODE ? 0 : pool_node(&search->pool, node)->g;
}

static void die_out(Search *search) {
    ending_stuck(search,
                 text_of("The beam died out at depth %s, where every move repeats a board.",
                         figure_count(depth_of(search, search->current)).text),
                 "Widen the beam, or try greedy best-first, which throws no board away.");
}

/* The beam waits ahead of its children. So a deeper node comes up only when the beam is used up,
 * and is the best of the next one. */
static NodeId take_from_beam(Search *search) {
    const NodeId best = engine_take(search);
    if (best == NO_NODE)
        die_out(search);
    else if (depth_of(search, best) > depth_of(search, search->current))
        engine_narrow_frontier(search, max_u64(search->plan.config.beam_width, 1) - 1);
    return best;
}

const Algorithm algorithm_beam = {
    .name = "beam",
    .title = "Beam",
    .summary = "It keeps only the few boards of each depth with the lowest h, and drops the rest.",
    .family = FAMILY_INFORMED,
    .hue = HUE_LIME,
    .uses = USES_LOOP_RULES | USES_HEURISTIC | USES_BEAM_WIDTH | USES_TIES,
    .frontier = FRONTIER_PRIORITY,
    .priority = priority_by_estimate,
    .take = take_from_beam,
};
