/* Hill climbing, in its steepest form. It moves to the child with the lowest h and forgets the
 * others, so the frontier only ever holds the children of the current node. If no child has a
 * lower h than the current node, that node is a local minimum. On this puzzle it meets one on
 * all but the easiest boards.
 *
 * Two allowances let it go on. With sideways steps it may take so many children in a row whose h
 * is the same. With restarts it may leave a local minimum so many times, by a random walk, and
 * climb again from where that ends. The walk is part of the path, which so stays legal. */
#include "search/algorithms/shared.h"

/* Long enough for most tiles to move. */
enum { WALK_MOVES_PER_CELL = 2 };

typedef struct {
    Random random;
    Move walk_move;
} Climb;

static Climb *climb_of(Search *search) {
    return (Climb *)search->own_state;
}

static bool is_walking(const Search *search) {
    return search->counters.walk_moves_left > 0;
}

static bool suits_walk(const Search *search, uint32_t depth, Move move) {
    (void)depth;
    const Climb *climb = (const Climb *)search->own_state;
    return !is_walking(search) || move == climb->walk_move;
}

/* The walk never undoes the move before. */
static NodeId walk_on_from(Search *search, NodeId id) {
    const Node *node = engine_node(search, id);
    const Move reverse = node->parent == NO_NODE ? MOVE_NONE : move_opposite((Move)node->move);
    climb_of(search)->walk_move = draw_move(search, id, reverse, &climb_of(search)->random);
    return id;
}

/* The walk's one child is taken even if its board has been expanded before. */
static NodeId pop_next_on_walk(Search *search) {
    if (ending_poll_if_due(search))
        return NO_NODE;
    const NodeId next = frontier_pop(&search->frontier);
    search->counters.frontier--;
    return --search->counters.walk_moves_left > 0 ? walk_on_from(search, next) : next;
}

static NodeId restart_or_give_up(Search *search, double h) {
    const SearchConfig *config = &search->plan.config;
    Climb *climb = climb_of(search);
    if (search->counters.round > config->restarts) {
        Text reason = text_of("No move lowers h below %s: this board is a local minimum.",
                              figure_cost(h).text);
        /* After a walk, a lower board may lie next to it and be dropped as a duplicate. */
        if (config->restarts > 0)
            reason = text_of("After %s, no move that the duplicates rule allows lowers h below %s.",
                             text_counted(config->restarts, "restart").text, figure_cost(h).text);
        ending_stuck(search, reason,
                     "Greedy best-first also follows h, but can go back to other boards.");
    }
    if (take_current_again(search) == NO_NODE)
        return NO_NODE;
    if (search->counters.round++ == 1)
        climb->random = random_seeded(config->seed);
    search->counters.sideways_steps = 0;
    search->counters.walk_moves_left = WALK_MOVES_PER_CELL * (uint32_t)search->plan.shape.cells;
    return walk_on_from(search, search->current);
}

static NodeId pop_better_child(Search *search) {
    if (is_walking(search))
        return pop_next_on_walk(search);
    SearchCounters *counters = &search->counters;
    const NodeId best = loop_pop(search);
    loop_keep_best(search, 0);
    if (search->current == NO_NODE)
        return best; /* the start */
    const double h = engine_estimate(search, search->current);
    if (best == NO_NODE)
        return restart_or_give_up(search, h);
    const double best_h = engine_estimate(search, best);
    if (best_h < h || (best_h == h && counters->sideways_steps < search->plan.config.sideways)) {
        counters->sideways_steps = best_h < h ? 0 : counters->sideways_steps + 1;
        return best;
    }
    engine_let_go(search, EVENT_DISCARDED, best);
    return restart_or_give_up(search, h);
}

static void write_code(Pseudocode *code, const SearchConfig *config) {
    code_write_start(code, config, "node ← the start");
    code_write(code, LINE_LOOP, 0, "repeat:");
    code_write_goal_test(code, config, GOAL_TEST_EXPAND, 1);
    code_write_children(code, config, 1);
    code_write(code, LINE_PUSH, 2, "list child");
    code_write_goal_test(code, config, GOAL_TEST_GENERATE, 2);
    code_write_skip(code, config, 1);
    code_write(code, LINE_SELECT, 1, "best ← %s", code_least(config, "h").text);
    if (config->sideways > 0)
        code_write(code, LINE_POP, 1, "if lower, or level ≤ %s×: node ← best",
                   figure_count(config->sideways).text);
    else
        code_write(code, LINE_POP, 1, "if its h is lower: node ← best");
    if (config->restarts > 0)
        code_write(code, LINE_ROUND, 1, "else, up to %s×: walk at random",
                   figure_count(config->restarts).text);
    code_write(code, LINE_FAIL, 1, "else: give up");
}

const Algorithm algorithm_hill = {
    .name = "hill",
    .title = "Hill climbing",
    .summary = "It moves to the child with the lowest h, and gives up when none is lower.",
    .family = FAMILY_LOCAL,
    .hue = HUE_CORAL,
    .kind = KIND_LOCAL,
    .frontier = FRONTIER_PRIORITY,
    .ranks_by = RANKS_BY_H,
    .uses = USES_LOOP_RULES | USES_HEURISTIC | USES_TIES | USES_RESTARTS,
    .pop = pop_better_child,
    .allows_move = suits_walk,
    .keeps_duplicate = is_walking,
    .priority = priority_by_h,
    .own_state_bytes = sizeof(Climb),
    .write_code = write_code,
};
