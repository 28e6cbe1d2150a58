/* The one loop that every algorithm runs: take the next node; if it is the goal, stop; otherwise
 * generate its children, drop the duplicates and add the rest. */
#include "search/engine.h"

#include <math.h>

/* A child that has been generated but not yet added. */
typedef struct {
    State state;
    NodeId parent;
    Move move;
    uint32_t g;
    double h;
} Child;

/* The node being expanded, copied because adding a child may move the store. */
typedef struct {
    State state;
    int blank;
    uint8_t tiles[MAX_CELLS]; /* this and the sum only in an informed search */
    double tile_sum;
} Parent;

static ALWAYS_INLINE void notify_of_child(const Search *search, SearchEventKind kind, NodeId node,
                                          const Child *child) {
    const SearchObserver *observer = &search->plan.observer;
    if (observer->events & kind) {
        const SearchEvent event = {
            kind,          node,        child->g, child->state.words, &search->counters,
            child->parent, child->move, child->h};
        observer->on_event(observer->context, search, &event);
    }
}

static ALWAYS_INLINE bool ensure_room(Search *search, NodePool *pool) {
    if (pool->count < pool->room ||
        pool_make_room(pool, &search->budget, ending_cancel_token(search)))
        return true;
    ending_out_of_memory(search);
    return false;
}

/* The start is always the first node. */
bool engine_is_from_goal(const Search *search, NodeId node) {
    if (!search->plan.algorithm->from_both_ends)
        return false;
    while (pool_node(&search->pool, node)->parent != NO_NODE)
        node = pool_node(&search->pool, node)->parent;
    return node != 0;
}

static ALWAYS_INLINE bool is_goal(const Search *search, NodeId node) {
    const Plan *plan = &search->plan;
    return state_equal(plan->shape, pool_node(&search->pool, node)->state,
                       plan->goal_state.words) &&
           !engine_is_from_goal(search, node);
}

double engine_estimate(const Search *search, NodeId node) {
    if (!search->plan.informed)
        return 0;
    uint8_t tiles[MAX_CELLS];
    state_to_tiles(search->plan.shape, pool_node(&search->pool, node)->state, tiles);
    return estimator_value(&search->plan.estimator, tiles);
}

/* ---- Adding a node ---- */

static bool is_on_own_path(Search *search, const Child *child) {
    const NodePool *pool = &search->pool;
    if (search->plan.indexes_path)
        return pool_find(pool, child->state.words).node != NO_NODE;
    search->until_poll -= child->g / 8;
    for (NodeId id = child->parent; id != NO_NODE; id = pool_node(pool, id)->parent) {
        if (state_equal(pool->shape, pool_node(pool, id)->state, child->state.words))
            return true;
    }
    return false;
}

/* Whether the rule drops a child whose board the index already holds as `known`. */
static ALWAYS_INLINE bool drops_known_board(const Search *search, const Child *child,
                                            const Node *known) {
    if (search->plan.duplicates == DUPLICATES_EXPANDED)
        return known->expanded;
    return !search->plan.algorithm->takes_cheaper_paths || child->g >= known->g;
}

/* Each round has an index of its own, so it takes a second one to count distinct boards. */
static bool is_new_to_all_rounds(Search *search, const uint64_t *state) {
    NodePool *seen = &search->earlier_rounds;
    if (!ensure_room(search, seen))
        return false;
    const Lookup lookup = pool_find(seen, state);
    if (lookup.node == NO_NODE)
        pool_index(seen, lookup, pool_append(seen, state, NO_NODE, MOVE_NONE, 0));
    return lookup.node == NO_NODE;
}

static ALWAYS_INLINE void record_board(Search *search, Lookup lookup, NodeId node,
                                       const Child *child) {
    if (lookup.node == NO_NODE) {
        pool_index(&search->pool, lookup, node);
        search->counters.reached +=
            !search->plan.algorithm->deepens || is_new_to_all_rounds(search, child->state.words);
    } else if (search->plan.duplicates == DUPLICATES_REACHED) {
        Node *costlier = pool_node(&search->pool, lookup.node);
        costlier->superseded = !costlier->expanded;
        search->counters.frontier -= costlier->superseded;
        if (costlier->superseded)
            engine_notify(search, EVENT_SUPERSEDED, lookup.node);
        pool_index(&search->pool, lookup, node);
    }
}

static ALWAYS_INLINE bool enqueue(Search *search, NodeId node, const Child *child) {
    const Plan *plan = &search->plan;
    if (search->frontier.kind != FRONTIER_PRIORITY)
        return frontier_push(&search->frontier, &search->budget, node);
    const double priority = plan->algorithm->priority(&plan->config, child->g, child->h);
    return frontier_push_ranked(&search->frontier, &search->budget, node, priority, child->h);
}

static ALWAYS_INLINE void add(Search *search, const Child *child, Lookup lookup) {
    const NodeId node =
        pool_append(&search->pool, child->state.words, child->parent, child->move, child->g);
    if (!enqueue(search, node, child)) {
        ending_out_of_memory(search);
        return;
    }
    if (search->plan.indexes_boards)
        record_board(search, lookup, node, child);
    SearchCounters *counters = &search->counters;
    counters->reached += search->plan.uses_bit_set;
    counters->max_frontier = max_u64(counters->max_frontier, ++counters->frontier);
    if (child->g > counters->max_depth)
        counters->max_depth = child->g;
    notify_of_child(search, EVENT_ADDED, node, child);
    if (search->plan.goal_test == GOAL_TEST_GENERATE && is_goal(search, node))
        ending_solved(search, node);
}

static ALWAYS_INLINE void note_cut_off(Search *search, double needed_bound) {
    if (needed_bound < search->next_bound)
        search->next_bound = needed_bound;
}

/* Leaves in `lookup` where the index has the child's board, if it has it. */
static ALWAYS_INLINE bool is_duplicate(Search *search, const Child *child, Lookup *lookup) {
    const Plan *plan = &search->plan;
    if (plan->uses_bit_set)
        return !visit_if_new(search->visited,
                             space_rank_packed(&plan->space, child->state.words[0]));
    if (!plan->indexes_boards)
        return plan->duplicates == DUPLICATES_PATH && is_on_own_path(search, child);
    *lookup = pool_find(&search->pool, child->state.words);
    return lookup->node != NO_NODE &&
           drops_known_board(search, child, pool_node(&search->pool, lookup->node));
}

/* Adds the child, unless it is a duplicate or lies beyond the bound on f. */
static ALWAYS_INLINE void offer(Search *search, const Child *child) {
    const Algorithm *algorithm = search->plan.algorithm;
    if (!ensure_room(search, &search->pool))
        return;
    Lookup lookup = {.node = NO_NODE};
    if (is_duplicate(search, child, &lookup)) {
        notify_of_child(search, EVENT_DROPPED, lookup.node, child);
        if (algorithm->on_duplicate && lookup.node != NO_NODE)
            algorithm->on_duplicate(search, child->parent, child->move, lookup.node);
    } else if (algorithm->bound == BOUND_COST && child->g + child->h > search->counters.bound) {
        notify_of_child(search, EVENT_OVER_BOUND, NO_NODE, child);
        note_cut_off(search, child->g + child->h);
    } else {
        add(search, child, lookup);
    }
}

void engine_add_root(Search *search, const Board *board) {
    const Plan *plan = &search->plan;
    const Child root = {
        .state = state_from_board(plan->shape, board),
        .parent = NO_NODE,
        .move = MOVE_NONE,
        .h = plan->informed ? estimator_value(&plan->estimator, board->tiles) : 0,
    };
    offer(search, &root);
}

NodeId engine_store_child(Search *search, NodeId parent, Move move) {
    const Plan *plan = &search->plan;
    if (!ensure_room(search, &search->pool))
        return NO_NODE;
    const Node *node = pool_node(&search->pool, parent);
    const int blank = state_blank(plan->shape, node->state);
    State state;
    state_slide(plan->shape, node->state, blank, size_neighbour(plan->start.size, blank, move),
                state.words);
    return pool_append(&search->pool, state.words, parent, move, node->g + 1U);
}

/* ---- Expanding a node ---- */

static ALWAYS_INLINE double estimate_child(const Estimator *estimator, Parent *parent, int cell) {
    const uint8_t tile = parent->tiles[cell];
    double h = parent->tile_sum - estimator_tile_cost(estimator, tile, cell) +
               estimator_tile_cost(estimator, tile, parent->blank);
    parent->tiles[parent->blank] = tile;
    parent->tiles[cell] = BLANK;
    h += estimator_board_cost(estimator, parent->tiles);
    parent->tiles[cell] = tile;
    parent->tiles[parent->blank] = BLANK;
    return h;
}

static ALWAYS_INLINE void read_parent(const Plan *plan, const Node *node, Parent *parent) {
    state_copy(plan->shape, parent->state.words, node->state);
    parent->blank = state_blank(plan->shape, node->state);
    parent->tile_sum = 0;
    if (plan->informed) {
        state_to_tiles(plan->shape, node->state, parent->tiles);
        parent->tile_sum = estimator_tile_sum(&plan->estimator, parent->tiles);
    }
}

static bool is_on_route(const Search *search, const Child *child) {
    return child->g <= search->route.length && search->route.moves[child->g - 1] == child->move;
}

static ALWAYS_INLINE void generate_children(Search *search, NodeId id) {
    const Plan *plan = &search->plan;
    const Node *node = pool_node(&search->pool, id);
    const Move undoing = node->parent == NO_NODE ? MOVE_NONE : move_opposite((Move)node->move);
    Parent parent;
    read_parent(plan, node, &parent);
    Child child;
    child.parent = id;
    child.g = node->g + 1U;
    /* Every rule but `none` drops the way back, so it is made only for one who wants to see it. */
    const bool skips_reverse_move =
        plan->duplicates == DUPLICATES_PARENT ||
        (plan->duplicates != DUPLICATES_NONE && !(plan->observer.events & EVENT_DROPPED));
    const LegalMoves *legal_moves = &plan->legal_moves[parent.blank];
    for (int i = 0; i < legal_moves->count && search->status == SEARCH_RUNNING; i++) {
        const int cell = legal_moves->moves[i].cell;
        child.move = legal_moves->moves[i].move;
        if (plan->algorithm->follows_route && !is_on_route(search, &child))
            continue;
        if (child.move == undoing && skips_reverse_move) {
            search->counters.generated += plan->duplicates != DUPLICATES_PARENT;
            continue;
        }
        search->counters.generated++;
        state_slide(plan->shape, parent.state.words, parent.blank, cell, child.state.words);
        child.h = plan->informed ? estimate_child(&plan->estimator, &parent, cell) : 0;
        offer(search, &child);
    }
}

/* The node that keeps the record for this node's board. */
static ALWAYS_INLINE Node *record_of(const Search *search, NodeId id) {
    Node *node = pool_node(&search->pool, id);
    if (node->indexed || search->plan.duplicates != DUPLICATES_EXPANDED)
        return node;
    return pool_node(&search->pool, pool_find(&search->pool, node->state).node);
}

static ALWAYS_INLINE void expand(Search *search, NodeId id) {
    NodePool *pool = &search->pool;
    record_of(search, id)->expanded = true;
    if (search->plan.indexes_path) {
        pool_index(pool, pool_find(pool, pool_node(pool, id)->state), id);
        search->path_end = id;
    }
    search->counters.expanded++;
    generate_children(search, id);
    engine_account_for_memory(search);
    engine_notify(search, EVENT_EXPANDED, id);
}

/* ---- Taking a node ---- */

/* Depth-first is done with every node added after the one it takes. */
static ALWAYS_INLINE void backtrack_to(Search *search, NodeId id) {
    NodePool *pool = &search->pool;
    while (search->path_end != NO_NODE && search->path_end > id) {
        pool_unindex_newest(pool, search->path_end);
        search->path_end = pool_node(pool, search->path_end)->parent;
    }
    pool->count = id + 1;
}

static ALWAYS_INLINE NodeId take(Search *search) {
    for (;;) {
        if (engine_is_stopped(search))
            return NO_NODE;
        const NodeId id = frontier_pop(&search->frontier);
        if (id == NO_NODE)
            return NO_NODE;
        if (pool_node(&search->pool, id)->superseded)
            continue;
        search->counters.frontier--;
        if (search->plan.recycles_nodes)
            backtrack_to(search, id);
        if (!record_of(search, id)->expanded)
            return id;
        engine_notify(search, EVENT_SKIPPED, id);
    }
}

NodeId engine_take(Search *search) {
    return take(search);
}

void engine_narrow_frontier(Search *search, size_t most) {
    const size_t before = search->frontier.count;
    frontier_keep_first(&search->frontier, most);
    for (size_t i = search->frontier.count; i < before; i++)
        engine_notify(search, EVENT_DISCARDED, frontier_node_at(&search->frontier, i));
    search->counters.frontier = search->frontier.count;
}

static void begin_round(Search *search, double bound) {
    pool_clear(&search->pool);
    search->current = search->path_end = NO_NODE;
    search->counters.round++;
    search->counters.bound = bound;
    search->next_bound = INFINITY;
    engine_add_root(search, &search->plan.start);
}

static void frontier_ran_out(Search *search) {
    if (search->status != SEARCH_RUNNING)
        return;
    if (search->plan.algorithm->deepens && isfinite(search->next_bound))
        begin_round(search, search->next_bound);
    else
        ending_frontier_empty(search);
}

static ALWAYS_INLINE bool may_expand(Search *search, uint32_t g) {
    if (search->plan.algorithm->bound == BOUND_DEPTH && g >= search->counters.bound) {
        engine_notify(search, EVENT_AT_LIMIT, search->current);
        note_cut_off(search, g + 1.0);
        return false;
    }
    if (search->counters.expanded >= search->plan.config.limits.expansions) {
        search->counters.frontier++; /* the node just taken still waits for its turn */
        ending_expansion_limit(search);
    } else if (g == NODE_MAX_DEPTH) {
        ending_too_deep(search);
    }
    return search->status == SEARCH_RUNNING;
}

/* Takes nodes until one has been expanded or the search is over. */
static ALWAYS_INLINE void step(Search *search) {
    const Algorithm *algorithm = search->plan.algorithm;
    search->counters.steps++;
    while (search->status == SEARCH_RUNNING) {
        const NodeId id = algorithm->take ? algorithm->take(search) : take(search);
        if (id == NO_NODE) {
            frontier_ran_out(search);
            continue;
        }
        search->current = id;
        if (is_goal(search, id)) {
            ending_solved(search, id);
        } else if (may_expand(search, pool_node(&search->pool, id)->g)) {
            expand(search, id);
            return;
        }
    }
}

void engine_begin(Search *search) {
    const Plan *plan = &search->plan;
    const double h = plan->informed ? estimator_value(&plan->estimator, plan->start.tiles) : 0;
    if (plan->uses_bit_set) {
        search->visited = budget_allocate(&search->budget, plan->space.count / 8 + 1);
        if (!search->visited) {
            ending_out_of_memory(search);
            return;
        }
    }
    begin_round(search,
                plan->algorithm->first_bound ? plan->algorithm->first_bound(&plan->config, h) : 0);
    if (plan->algorithm->begin && search->status == SEARCH_RUNNING)
        plan->algorithm->begin(search);
    engine_account_for_memory(search);
}

void engine_run(Search *search, uint64_t steps) {
    const bool uses_bitset_bfs = bitset_bfs_applies(&search->plan);
    const bool batches = exact_idastar_applies(&search->plan);
    while (steps > 0 && search->status == SEARCH_RUNNING && !search->astar) {
        const uint32_t nodes_before = search->pool.count;
        step(search);
        steps--;
        if (nodes_before < PACKED_ASTAR_FROM_NODES &&
            search->pool.count >= PACKED_ASTAR_FROM_NODES && search->status == SEARCH_RUNNING &&
            packed_astar_applies(&search->plan))
            packed_astar_take_over(search);
        if (uses_bitset_bfs && search->status == SEARCH_RUNNING)
            steps -= bitset_bfs_run(search, steps);
        if (batches && search->status == SEARCH_RUNNING)
            steps -= exact_idastar_run(search, steps);
    }
    if (search->astar)
        packed_astar_run(search, steps);
    engine_account_for_memory(search);
}
