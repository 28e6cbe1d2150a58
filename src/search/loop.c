/* The general search loop, which the algorithms share:
 *
 *     add the start to the frontier
 *     while the frontier is not empty:
 *         pop a node
 *         if it is the goal, stop
 *         for each of its children:
 *             if the child is no duplicate, add it to the frontier
 *
 * Algorithms differ mostly in which node the frontier gives next. Wherever else one differs, the
 * loop asks it through a function of its file in algorithms/.
 *
 * The loop can stop after any expansion and go on later, which is how the window shows it step by
 * step. This file reads from the top down: each function comes before those that it calls. They are
 * inlined into one, for speed. */
#include "search/loop.h"

#include "search/reached.h"
#include "search/successor.h"

#include <math.h>

static ALWAYS_INLINE void step(Search *search);
static ALWAYS_INLINE NodeId pop(Search *search);
static ALWAYS_INLINE bool gets_its_turn(Search *search, NodeId id);
static ALWAYS_INLINE bool is_goal(const Search *search, NodeId id);
static ALWAYS_INLINE bool is_within_limits(Search *search, NodeId id);
static ALWAYS_INLINE void expand(Search *search, NodeId id);
static ALWAYS_INLINE void consider(Search *search, const Child *child);
static ALWAYS_INLINE bool is_duplicate(Search *search, const Child *child, Lookup *known);
static ALWAYS_INLINE void add(Search *search, const Child *child, Lookup known);
static ALWAYS_INLINE bool push(Search *search, NodeId id, const Child *child);
static void supersede(Search *search, Lookup known, NodeId cheaper);

/* ---- The loop ---- */

void loop_begin(Search *search) {
    if (!reached_open(search))
        return;
    if (search->plan.algorithm->begin)
        search->plan.algorithm->begin(search);
    else
        loop_begin_round(search, 0);
    engine_count_memory(search);
}

void loop_run(Search *search, uint64_t steps) {
    for (; steps > 0 && search->status == SEARCH_RUNNING; steps--)
        step(search);
    engine_count_memory(search);
}

/* Pops nodes until one has been expanded or the search is over. */
static ALWAYS_INLINE void step(Search *search) {
    const Algorithm *algorithm = search->plan.algorithm;
    search->counters.steps++;
    while (search->status == SEARCH_RUNNING) {
        const NodeId id = algorithm->pop ? algorithm->pop(search) : pop(search);
        if (id == NO_NODE) {
            if (search->status == SEARCH_RUNNING && algorithm->on_empty_frontier)
                algorithm->on_empty_frontier(search);
            else
                ending_frontier_empty(search);
            continue;
        }
        search->current = id;
        if (is_goal(search, id)) {
            search->counters.popped++;
            ending_solved(search, id);
        } else if (algorithm->cuts_off_node && algorithm->cuts_off_node(search, id)) {
            search->counters.popped++;
            engine_let_go(search, EVENT_AT_LIMIT, id);
        } else if (is_within_limits(search, id)) {
            search->counters.popped++;
            expand(search, id);
            return;
        }
    }
}

static ALWAYS_INLINE NodeId pop(Search *search) {
    while (!ending_poll_if_due(search)) {
        assert(search->counters.frontier <= search->frontier.count + search->frontier.kept_count);
        const NodeId id = frontier_pop(&search->frontier);
        if (id == NO_NODE || gets_its_turn(search, id))
            return id;
    }
    return NO_NODE;
}

/* Two kinds of node are passed over when they are popped: one that a cheaper path has superseded
 * and, under the rules `expanded` and `late`, one whose board has been expanded by then. */
static ALWAYS_INLINE bool gets_its_turn(Search *search, NodeId id) {
    if (engine_node(search, id)->superseded)
        return false;
    assert(search->counters.frontier > 0);
    search->counters.frontier--;
    if (search->plan.recycles_nodes)
        reached_backtrack_to(search, id);
    if (!reached_record_of(search, id)->expanded)
        return true;
    search->counters.popped++;
    engine_let_go(search, EVENT_SKIPPED, id);
    return false;
}

static ALWAYS_INLINE bool is_goal(const Search *search, NodeId id) {
    const Plan *plan = &search->plan;
    return engine_has_goal_board(search, id) &&
           (!plan->algorithm->is_solution || plan->algorithm->is_solution(search, id));
}

/* Ends the search if expanding the node would pass a limit. */
static ALWAYS_INLINE bool is_within_limits(Search *search, NodeId id) {
    if (search->counters.expanded >= search->plan.config.limits.expansions) {
        search->counters.frontier++; /* the node just popped still waits for its turn */
        ending_expansion_limit(search);
    } else if (engine_node(search, id)->depth == NODE_MAX_DEPTH) {
        ending_too_deep(search);
    }
    return search->status == SEARCH_RUNNING;
}

/* ---- Expanding a node ---- */

static ALWAYS_INLINE void expand(Search *search, NodeId id) {
    const Plan *plan = &search->plan;
    const Algorithm *algorithm = plan->algorithm;
    reached_mark_expanded(search, id);
    search->counters.expanded++;

    /* The rule `parent` never generates the reverse move. The rules that drop duplicates generate
     * it and are sure to drop it, so it is only counted, unless an observer wants to see it
     * dropped. */
    const bool skips_reverse_move =
        plan->duplicates == DUPLICATES_PARENT ||
        (plan->duplicates != DUPLICATES_NONE && plan->duplicates != DUPLICATES_LATE &&
         !(plan->observer.events & EVENT_DROPPED));
    Parent parent;
    successor_read_parent(search, id, &parent);
    const LegalMoves *legal = &plan->legal_moves[parent.blank];
    for (int i = 0; i < legal->count && search->status == SEARCH_RUNNING; i++) {
        const Move move = legal->moves[i].move;
        if (algorithm->allows_move && !algorithm->allows_move(search, parent.depth + 1, move))
            continue;
        if (move == parent.reverse_move && skips_reverse_move) {
            search->counters.generated += plan->duplicates != DUPLICATES_PARENT;
            continue;
        }
        Child child;
        successor_make_child(plan, &parent, move, legal->moves[i].cell, &child);
        search->counters.generated++;
        consider(search, &child);
    }
    engine_count_memory(search);
    engine_notify(search, EVENT_EXPANDED, id);
}

/* Adds the child to the frontier, unless it is a duplicate or the algorithm cuts it off. */
static ALWAYS_INLINE void consider(Search *search, const Child *child) {
    const Algorithm *algorithm = search->plan.algorithm;
    if (!make_room_or_end(search, &search->pool))
        return;
    Lookup known = {.node = NO_NODE};
    if (is_duplicate(search, child, &known) &&
        !(algorithm->keeps_duplicate && algorithm->keeps_duplicate(search))) {
        engine_notify_of_child(search, EVENT_DROPPED, known.node, child);
        if (algorithm->on_duplicate && known.node != NO_NODE)
            algorithm->on_duplicate(search, child->parent, child->move, known.node);
    } else if (algorithm->cuts_off_child && algorithm->cuts_off_child(search, child->g, child->h)) {
        engine_notify_of_child(search, EVENT_OVER_BOUND, NO_NODE, child);
    } else {
        add(search, child, known);
    }
}

/* Leaves in `known` the node that already has the child's board, if the search knows of one. */
static ALWAYS_INLINE bool is_duplicate(Search *search, const Child *child, Lookup *known) {
    const Algorithm *algorithm = search->plan.algorithm;
    switch (search->plan.duplicates) {
    case DUPLICATES_REACHED: /* the board was added before, and this is no better path to it */
        return reached_find(search, child, known) &&
               !(algorithm->is_better_path &&
                 algorithm->is_better_path(
                     child->g, pool_path_cost(&search->pool, engine_node(search, known->node))));
    case DUPLICATES_EXPANDED: /* the board was expanded before, however costly that path was */
        return reached_find(search, child, known) && engine_node(search, known->node)->expanded;
    case DUPLICATES_LATE: /* the check waits until the node is popped */
        reached_find(search, child, known);
        return false;
    case DUPLICATES_PATH:
        return reached_is_on_own_path(search, child);
    default:
        return false;
    }
}

static ALWAYS_INLINE void add(Search *search, const Child *child, Lookup known) {
    SearchCounters *counters = &search->counters;
    const NodeId id = pool_append(&search->pool, child->state.words, child->parent, child->move,
                                  child->depth, child->g);
    assert(child->parent == NO_NODE ? child->depth == 0 : child->parent < id);
    assert(pool_path_cost(&search->pool, engine_node(search, id)) == child->g);
    if (!push(search, id, child)) {
        ending_out_of_memory(search);
        return;
    }
    if (known.node == NO_NODE)
        reached_add(search, known, id);
    else if (search->plan.duplicates == DUPLICATES_REACHED &&
             search->plan.algorithm->is_better_path)
        supersede(search, known, id);
    counters->max_frontier = max_u64(counters->max_frontier, ++counters->frontier);
    count_stored(counters, counters->stored + 1);
    counters->max_depth = max_u32(counters->max_depth, child->depth);
    engine_notify_of_child(search, EVENT_ADDED, id, child);
    if (search->plan.goal_test == GOAL_TEST_GENERATE && is_goal(search, id))
        ending_solved(search, id);
}

/* Returns false if memory runs out. */
static ALWAYS_INLINE bool push(Search *search, NodeId id, const Child *child) {
    const Plan *plan = &search->plan;
    if (search->frontier.kind != FRONTIER_PRIORITY)
        return frontier_push(&search->frontier, &search->budget, id);
    const double priority = plan->algorithm->priority(&plan->config, child->g, child->h);
    return frontier_push_ranked(&search->frontier, &search->budget, id, priority, child->h);
}

/* A cheaper path to a known board has joined the frontier, and from now on it stands for that
 * board. If the costlier node still waits, it no longer counts: taking it out of the heap would be
 * slow, so it is marked, and `pop` passes over it. If it has been expanded, the board is thereby
 * reopened. */
static void supersede(Search *search, Lookup known, NodeId cheaper) {
    Node *costlier = engine_node(search, known.node);
    if (!costlier->expanded) {
        costlier->superseded = true;
        search->counters.frontier--;
        engine_notify(search, EVENT_SUPERSEDED, known.node);
    }
    search->counters.stored--;
    pool_index(&search->pool, known, cheaper);
}

/* ---- For the algorithms ---- */

void loop_begin_round(Search *search, double bound) {
    assert(search->frontier.count == 0);
    assert(search->counters.round == 0 || bound > search->counters.bound);
    pool_clear(&search->pool);
    search->current = search->reached.path_end = NO_NODE;
    search->counters.stored = 0;
    search->counters.round++;
    search->counters.bound = bound;
    search->next_bound = INFINITY;
    loop_add_root(search, &search->plan.start);
}

void loop_add_root(Search *search, const Board *board) {
    const Plan *plan = &search->plan;
    const Child root = {
        .state = state_from_board(plan->shape, board),
        .parent = NO_NODE,
        .move = MOVE_NONE,
        .h = plan->heuristic ? estimator_value(&plan->estimator, board->tiles) : 0,
    };
    consider(search, &root);
}

NodeId loop_pop(Search *search) {
    return pop(search);
}

bool loop_gives_turn(Search *search, NodeId id) {
    return gets_its_turn(search, id);
}

void loop_keep_best(Search *search, size_t most) {
    Frontier *frontier = &search->frontier;
    if (!frontier_set_aside(frontier, &search->budget, most)) {
        ending_out_of_memory(search);
        return;
    }
    for (size_t i = 0; i < frontier->count; i++)
        engine_let_go(search, EVENT_DISCARDED, frontier_node_at(frontier, i));
    frontier->count = 0;
    search->counters.frontier = frontier->kept_count;
}
