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

/* The beam waits ahead of its children. When it is used up, the best of them become the next. */
static NodeId pop_from_beam(Search *search) {
    while (!ending_poll_if_due(search)) {
        if (search->frontier.kept_count == 0)
            loop_keep_best(search, max_u64(search->plan.config.beam_width, 1));
        if (search->frontier.kept_count == 0)
            break;
        const NodeId id = frontier_pop(&search->frontier);
        if (loop_gives_turn(search, id))
            return id;
    }
    return NO_NODE;
}

static void give_up(Search *search) {
    ending_stuck(search,
                 text_of("The beam died out at depth %s, where every move repeats a board.",
                         figure_count(depth_of(search, search->current)).text),
                 "Widen the beam, or try greedy best-first, which throws no board away.");
}

static void write_code(Pseudocode *code, const SearchConfig *config) {
    code_write_loop(code, config, code_least(config, "h").text);
    code_write(code, LINE_LOOP, 0, "for each depth, while it has nodes:");
    code_write(code, LINE_SELECT, 1, "at first, keep its %s of least h",
               figure_count(config->beam_width).text);
    code_move_above(code, LINE_SELECT, LINE_POP);
    code_write(code, LINE_PUSH, 2, "push child, for the next depth");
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
    .write_code = write_code,
};
