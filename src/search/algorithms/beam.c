/* Beam search. Like breadth-first search it finishes each depth before the next, but of each
 * depth it keeps only a fixed number of nodes, those with the lowest h. They are the beam, and
 * their number is its width.
 *
 * That bounds the frontier. It may also discard every node that leads to the goal, so the search
 * can fail, and its solution need not be the shortest. */
#include "search/algorithms/shared.h"

static uint32_t depth_of(const Search *search, NodeId node) {
    return node == NO_NODE ? 0 : engine_node(search, node)->depth;
}

/* The beam waits ahead of its children. So a deeper node is popped only when the beam is used up,
 * and that node is the best of the next beam. */
static NodeId pop_from_beam(Search *search) {
    const NodeId best = loop_pop(search);
    if (depth_of(search, best) > depth_of(search, search->current))
        loop_keep_best(search, max_u64(search->plan.config.beam_width, 1) - 1);
    return search->status == SEARCH_RUNNING ? best : NO_NODE;
}

static void give_up(Search *search) {
    ending_stuck(search,
                 text_of("The beam died out at depth %s, where every move repeats a board.",
                         figure_count(depth_of(search, search->current)).text),
                 "Widen the beam, or try greedy best-first, which throws no board away.");
}

const Algorithm algorithm_beam = {
    .name = "beam",
    .title = "Beam",
    .summary = "It keeps only the few boards of each depth with the lowest h, and drops the rest.",
    .family = FAMILY_INFORMED,
    .hue = HUE_LIME,
    .kind = KIND_BEAM,
    .frontier = FRONTIER_PRIORITY,
    .ranks_by = RANKS_BY_H,
    .uses = USES_LOOP_RULES | USES_HEURISTIC | USES_BEAM_WIDTH | USES_TIES,
    .pop = pop_from_beam,
    .on_empty_frontier = give_up,
    .priority = priority_by_h,
};
