/* A* on boards that fit one 64-bit word, in less time and memory. It takes over from the general
 * loop once a search has proved long, and from then on keeps no nodes. A closed table has each
 * board's g and last move, and the frontier is a bucket queue, with a stack of boards for each f
 * and h. Every move costs 1 here, so g is also the depth.
 *
 * The solution is found by following the last moves back from the goal. That gives the path that
 * parents would, since it is a shortest one and so none of its boards was reached more cheaply
 * later. A weight would spoil this. */
#include "search/custom/estimate.h"
#include "search/fast/fast_path.h"

#include "search/ending.h"
#include "search/fast/bucket_queue.h"
#include "search/fast/closed_table.h"
#include "tilescope/puzzle/parity.h"

/* No packed board lies more than 140 moves from its goal (the 2x8), and the heuristic is
 * admissible. That bounds h, and the g of every board expanded on the way to a goal within reach.
 */
enum { COSTS = 144 };

/* It takes over when the node pool reaches this size, and leaves two nodes in it: the start and the
 * current node, for those who read them. */
enum { TAKEOVER_NODES = 1 << 14, CURRENT = 1 };

_Static_assert(BUCKET_COUNT == 2 * COSTS * COSTS, "a rank for each f and h");

typedef struct {
    ClosedTable closed;
    int8_t tile_costs[PACKED_MAX_CELLS][PACKED_MAX_CELLS]; /* by tile and cell */
    BucketQueue frontier;
} PackedAstar;

typedef struct {
    Packed board;
    Move move;
    unsigned g;
    unsigned h;
} PoppedNode;

static ALWAYS_INLINE PackedAstar *state_of(const Search *search) {
    return search->fast_state;
}

static ALWAYS_INLINE uint32_t rank_of(unsigned g, unsigned h) {
    assert(g < COSTS && h < COSTS);
    return (g + h) * COSTS + h;
}

static ALWAYS_INLINE unsigned g_of_rank(uint32_t rank) {
    return rank / COSTS - rank % COSTS;
}

/* ---- Taking over ---- */

static bool applies(const Search *search) {
    const Plan *plan = &search->plan;
    return plan->shape.words == 1 && config_weight(&plan->config) == 1 &&
           config_ties(&plan->config) == TIES_LOW_H && plan->duplicates == DUPLICATES_REACHED &&
           plan->goal_test == GOAL_TEST_EXPAND &&
           !(plan->observer.events & ~(unsigned)(EVENT_EXPANDED | EVENT_GOAL)) &&
           plan->heuristic->is_admissible && plan->heuristic->has_whole_values &&
           parity_can_reach(&plan->start, &plan->goal);
}

static ALWAYS_INLINE bool ensure_room(Search *search) {
    ClosedTable *closed = &state_of(search)->closed;
    while (search->counters.reached + MOVE_COUNT > closed->room) {
        if (!closed_table_grow(closed, &search->budget, ending_cancel_token(search)))
            return false;
    }
    return true;
}

/* Oldest first, which leaves the newest on top of each stack. */
static bool copy_nodes(Search *search) {
    PackedAstar *astar = state_of(search);
    for (NodeId id = 0; id < search->pool.count; id++) {
        const Node *node = pool_node(&search->pool, id);
        if (!node->indexed)
            continue;
        const Entry entry = closed_table_find(&astar->closed, node->state[0]);
        entry_set_path(entry, node->state[0], (Move)node->move, node->depth);
        if (node->expanded)
            entry_set_expanded(entry);
        else if (!bucket_queue_push(&astar->frontier, &search->budget,
                                    rank_of(node->depth, (unsigned)engine_estimate(search, id)),
                                    node->state[0]))
            return false;
    }
    return true;
}

static ALWAYS_INLINE void make_current(Search *search, PoppedNode node) {
    search->pool.count = CURRENT;
    search->current = pool_append(&search->pool, &node.board, 0, node.move, node.g, node.g);
}

static bool shrink_pool(Search *search) {
    NodePool small = pool_empty(search->plan.shape, false, false);
    for (NodeId id = 0; id <= CURRENT; id++) {
        const Node *node = pool_node(&search->pool, id == CURRENT ? search->current : id);
        if (!pool_make_room(&small, &search->budget, ending_cancel_token(search))) {
            pool_free(&small, &search->budget);
            return false;
        }
        pool_append(&small, node->state, id == CURRENT ? 0 : NO_NODE, (Move)node->move, node->depth,
                    node->depth);
    }
    pool_free(&search->pool, &search->budget);
    frontier_free(&search->frontier, &search->budget);
    search->pool = small;
    search->current = CURRENT;
    return true;
}

static void take_over(Search *search) {
    const Plan *plan = &search->plan;
    search->fast_path = &fast_path_packed_astar;
    search->fast_state = budget_allocate(&search->budget, sizeof(PackedAstar));
    if (!state_of(search) || !ensure_room(search) || !copy_nodes(search) || !shrink_pool(search)) {
        fast_path_free(search);
        ending_out_of_memory(search);
        return;
    }
    for (int tile = 0; tile < plan->shape.cells; tile++) {
        for (int cell = 0; cell < plan->shape.cells; cell++)
            state_of(search)->tile_costs[tile][cell] =
                (int8_t)estimator_tile_cost(&plan->estimator, tile, cell);
    }
}

static void free_state(Search *search) {
    closed_table_free(&state_of(search)->closed, &search->budget);
    bucket_queue_free(&state_of(search)->frontier, &search->budget);
    budget_free(&search->budget, state_of(search), sizeof(PackedAstar));
}

/* ---- The steps ---- */

static ALWAYS_INLINE int change_in_tile_sum(const PackedAstar *astar, Packed board, int blank,
                                            int cell) {
    const int8_t *costs = astar->tile_costs[packed_tile(board, cell)];
    return costs[blank] - costs[cell];
}

static ALWAYS_INLINE unsigned estimate_child(const Search *search, PoppedNode parent, int blank,
                                             int cell) {
    const Estimator *estimator = &search->plan.estimator;
    const unsigned h = parent.h + change_in_tile_sum(state_of(search), parent.board, blank, cell);
    if (!estimator->heuristic->board_cost)
        return h;
    if (estimator->custom)
        return custom_checked_value(estimator->custom, packed_slide(parent.board, blank, cell),
                                    cell);
    uint8_t tiles[PACKED_MAX_CELLS];
    if (estimator->heuristic->board_cost_change) {
        packed_to_tiles(parent.board, PACKED_MAX_CELLS, tiles);
        return h + estimator->heuristic->board_cost_change(estimator, tiles, cell, blank);
    }
    packed_to_tiles(packed_slide(parent.board, blank, cell), PACKED_MAX_CELLS, tiles);
    return (unsigned)estimator_value(estimator, tiles);
}

static ALWAYS_INLINE void prefetch_children(const Search *search, Packed board, int blank) {
    const LegalMoves *legal_moves = &search->plan.legal_moves[blank];
    for (int i = 0; i < legal_moves->count; i++)
        closed_table_prefetch(&state_of(search)->closed,
                              packed_slide(board, blank, legal_moves->moves[i].cell));
}

/* Most of the time goes in waiting for the closed table, so its lines are prefetched: for a child,
 * and for its children too if it is closer to the goal and so will be expanded soon. */
static ALWAYS_INLINE void prefetch_child(const Search *search, Packed board, int blank, int cell) {
    const Packed child = packed_slide(board, blank, cell);
    closed_table_prefetch(&state_of(search)->closed, child);
    if (change_in_tile_sum(state_of(search), board, blank, cell) < 0)
        prefetch_children(search, child, cell);
}

/* The same for the board that waits under the one just popped. */
static ALWAYS_INLINE void prefetch_next_in_stack(const Search *search) {
    const BucketQueue *frontier = &state_of(search)->frontier;
    const uint32_t next = frontier->tops[frontier->lowest];
    if (next != 0) {
        const Packed board = frontier->pool[next];
        __builtin_prefetch(&frontier->pool[next > 16 ? next - 16 : 0]);
        closed_table_prefetch(&state_of(search)->closed, board);
        prefetch_children(search, board, packed_blank(board));
    }
}

/* The start was expanded before the takeover, so the parent has a reverse move, whose child is
 * never new. Returns false if memory runs out. */
static ALWAYS_INLINE bool add_children(Search *search, PoppedNode parent) {
    const Plan *plan = &search->plan;
    PackedAstar *astar = state_of(search);
    SearchCounters *counters = &search->counters;
    const int blank = packed_blank(parent.board);
    const LegalMoves *legal_moves = &plan->legal_moves[blank];
    const int reverse_move = legal_moves->place_of[move_opposite(parent.move)];
    const unsigned g = parent.g + 1;
    counters->generated += legal_moves->count;
    for (int i = 0; i < legal_moves->count - 1; i++)
        prefetch_child(search, parent.board, blank,
                       legal_moves->moves[i + (i >= reverse_move)].cell);
    for (int i = 0; i < legal_moves->count - 1; i++) {
        const int place = i + (i >= reverse_move);
        const int cell = legal_moves->moves[place].cell;
        const Packed child = packed_slide(parent.board, blank, cell);
        const Entry entry = closed_table_find(&astar->closed, child);
        const bool is_new = entry_is_free(entry);
        if (!is_new && entry_g(entry) <= g)
            continue;
        const unsigned h = estimate_child(search, parent, blank, cell);
        if (!bucket_queue_push(&astar->frontier, &search->budget, rank_of(g, h), child))
            return false;
        counters->reached += is_new;
        counters->frontier += is_new || entry_is_expanded(entry);
        counters->max_frontier = max_u64(counters->max_frontier, counters->frontier);
        counters->max_depth = g > counters->max_depth ? g : counters->max_depth;
        entry_set_path(entry, child, legal_moves->moves[place].move, g);
    }
    return true;
}

/* A board that was reached more cheaply since it was pushed no longer counts. */
static ALWAYS_INLINE PoppedNode pop(Search *search) {
    PackedAstar *astar = state_of(search);
    for (;;) {
        const Packed board = bucket_queue_pop(&astar->frontier);
        const uint32_t rank = astar->frontier.lowest;
        prefetch_next_in_stack(search);
        const Entry entry = closed_table_find(&astar->closed, board);
        if (entry_g(entry) == g_of_rank(rank)) {
            entry_set_expanded(entry);
            return (PoppedNode){board, entry_move(entry), entry_g(entry), rank % COSTS};
        }
    }
}

static void end_at_goal(Search *search, PoppedNode goal) {
    const Plan *plan = &search->plan;
    Path path;
    if (!path_allocate(&path, goal.g)) {
        ending_memory_refused(search);
        return;
    }
    Packed board = goal.board;
    for (unsigned g = goal.g; g > 0; g--) {
        const Move move = entry_move(closed_table_find(&state_of(search)->closed, board));
        const int blank = packed_blank(board);
        path.moves[g - 1] = (uint8_t)move;
        board = packed_slide(board, blank,
                             size_neighbour(plan->start.size, blank, move_opposite(move)));
    }
    ending_solved_by(search, path, config_finds_shortest(&plan->config));
    if (search->status == SEARCH_SOLVED)
        engine_notify(search, EVENT_GOAL, CURRENT);
}

static ALWAYS_INLINE void step(Search *search) {
    SearchCounters *counters = &search->counters;
    counters->steps++;
    if (ending_poll_if_due(search))
        return;
    if (!ensure_room(search)) {
        ending_out_of_memory(search);
        return;
    }
    const PoppedNode node = pop(search);
    make_current(search, node);
    if (node.board == search->plan.goal_state.words[0]) {
        counters->frontier--;
        counters->popped++;
        end_at_goal(search, node);
    } else if (counters->expanded >= search->plan.config.limits.expansions) {
        ending_expansion_limit(search);
    } else {
        counters->frontier--;
        counters->popped++;
        counters->expanded++;
        if (!add_children(search, node))
            ending_out_of_memory(search);
        counters->stored = counters->max_stored = counters->reached;
        engine_count_memory(search);
        engine_notify(search, EVENT_EXPANDED, CURRENT);
    }
}

/* Only at the moment when the pool gets there: copying a far larger one could not be interrupted.
 */
static bool is_time_to_take_over(const Search *search) {
    return search->pool.count >= TAKEOVER_NODES && search->pool.count < TAKEOVER_NODES + MOVE_COUNT;
}

static uint64_t run(Search *search, uint64_t steps) {
    if (!state_of(search)) {
        if (!is_time_to_take_over(search))
            return 0;
        take_over(search);
    }
    uint64_t taken = 0;
    for (; taken < steps && search->status == SEARCH_RUNNING; taken++)
        step(search);
    engine_count_memory(search);
    return taken;
}

/* It stops short at an ancestor that has since been reached more cheaply, whose old path is lost.
 */
static void trace_back(const Search *search, Branch *branch) {
    Board board = branch->board;
    while (branch->known < BRANCH_MOST_MOVES && (uint32_t)branch->known < branch->depth) {
        const Packed packed = packed_from_tiles(board.tiles, search->plan.shape.cells);
        const Entry entry = closed_table_find(&state_of(search)->closed, packed);
        if (entry_is_free(entry) || entry_g(entry) != branch->depth - branch->known)
            return;
        branch->moves[branch->known++] = (uint8_t)entry_move(entry);
        board_move(&board, move_opposite(entry_move(entry)));
    }
}

static void visit_frontier(const Search *search, size_t most,
                           void (*visit)(void *context, const uint64_t *state), void *context) {
    const BucketQueue *frontier = &state_of(search)->frontier;
    for (uint32_t rank = frontier->lowest; rank < BUCKET_COUNT; rank++) {
        for (uint32_t place = frontier->tops[rank]; place != 0 && most > 0;
             place = bucket_queue_below(frontier, place), most--) {
            if (entry_g(closed_table_find(&state_of(search)->closed, frontier->pool[place])) ==
                g_of_rank(rank))
                visit(context, &frontier->pool[place]);
        }
    }
}

const FastPath fast_path_packed_astar = {.applies = applies,
                                         .run = run,
                                         .free_state = free_state,
                                         .trace_back = trace_back,
                                         .visit_frontier = visit_frontier};
