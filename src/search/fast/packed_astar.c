/* A quicker and smaller way through a long A* search of packed boards. It takes over from the
 * engine's loop once the search has proved long, and keeps no nodes: a closed table has each
 * board's g and last move, and the frontier is a stack of boards for each f and h. The counters and
 * the path come out as they do in engine.c.
 *
 * Following last moves back gives the path that parents would, since that path is a shortest one
 * and so none of its boards was reached more cheaply later. A weight would spoil this. */
#include "search/engine.h"

#include "search/fast/bucket_queue.h"
#include "search/fast/closed_table.h"
#include "tilescope/puzzle/parity.h"

/* No packed board lies more than 140 moves from its goal (the 2x8), and the heuristic is
 * admissible. That bounds h, and the g of every board expanded on the way to a goal within reach.
 */
enum { COSTS = 144, CURRENT = 1 };

_Static_assert(BUCKET_COUNT == 2 * COSTS * COSTS, "a rank for each f and h");

struct PackedAstar {
    ClosedTable closed;
    int8_t tile_costs[PACKED_MAX_CELLS][PACKED_MAX_CELLS]; /* by tile and cell */
    BucketQueue waiting;
};

typedef struct {
    Packed board;
    Move move;
    unsigned g;
    unsigned h;
} Visit;

static ALWAYS_INLINE uint32_t rank_of(unsigned g, unsigned h) {
    return (g + h) * COSTS + h;
}

static ALWAYS_INLINE unsigned g_of_rank(uint32_t rank) {
    return rank / COSTS - rank % COSTS;
}

/* ---- Taking over ---- */

bool packed_astar_applies(const Plan *plan) {
    return plan->algorithm->fast_path == FAST_PATH_PACKED_ASTAR && plan->shape.words == 1 &&
           config_weight(&plan->config) == 1 && config_ties(&plan->config) == TIES_LOW_H &&
           plan->duplicates == DUPLICATES_REACHED && plan->goal_test == GOAL_TEST_EXPAND &&
           !(plan->observer.events & ~(unsigned)(EVENT_EXPANDED | EVENT_GOAL)) &&
           plan->config.heuristic->is_admissible && plan->config.heuristic->has_whole_values &&
           parity_can_reach(&plan->start, &plan->goal);
}

static ALWAYS_INLINE bool ensure_room(Search *search) {
    ClosedTable *closed = &search->astar->closed;
    while (search->counters.reached + MOVE_COUNT > closed->room) {
        if (!closed_table_grow(closed, &search->budget, ending_cancel_token(search)))
            return false;
    }
    return true;
}

/* Oldest first, which leaves the newest on top of each stack. */
static bool copy_nodes(Search *search) {
    PackedAstar *astar = search->astar;
    for (NodeId id = 0; id < search->pool.count; id++) {
        const Node *node = pool_node(&search->pool, id);
        if (!node->indexed)
            continue;
        const Entry entry = closed_table_find(&astar->closed, node->state[0]);
        entry_set_path(entry, node->state[0], (Move)node->move, node->g);
        if (node->expanded)
            entry_set_expanded(entry);
        else if (!bucket_queue_push(&astar->waiting, &search->budget,
                                    rank_of(node->g, (unsigned)engine_estimate(search, id)),
                                    node->state[0]))
            return false;
    }
    return true;
}

/* The store is left with two nodes, the start and the current one, for those who read them. */
static ALWAYS_INLINE void make_current(Search *search, Visit visit) {
    search->pool.count = CURRENT;
    search->current = pool_append(&search->pool, &visit.board, 0, visit.move, visit.g);
}

static bool shrink_pool(Search *search) {
    NodePool small = pool_empty(search->plan.shape, false);
    for (NodeId id = 0; id <= CURRENT; id++) {
        const Node *node = pool_node(&search->pool, id == CURRENT ? search->current : id);
        if (!pool_make_room(&small, &search->budget, ending_cancel_token(search))) {
            pool_free(&small, &search->budget);
            return false;
        }
        pool_append(&small, node->state, id == CURRENT ? 0 : NO_NODE, (Move)node->move, node->g);
    }
    pool_free(&search->pool, &search->budget);
    frontier_free(&search->frontier, &search->budget);
    search->pool = small;
    search->current = CURRENT;
    return true;
}

void packed_astar_take_over(Search *search) {
    const Plan *plan = &search->plan;
    search->astar = budget_allocate(&search->budget, sizeof(PackedAstar));
    if (!search->astar || !ensure_room(search) || !copy_nodes(search) || !shrink_pool(search)) {
        packed_astar_free(search);
        ending_out_of_memory(search);
        return;
    }
    for (int tile = 0; tile < plan->shape.cells; tile++) {
        for (int cell = 0; cell < plan->shape.cells; cell++)
            search->astar->tile_costs[tile][cell] =
                (int8_t)estimator_tile_cost(&plan->estimator, tile, cell);
    }
}

void packed_astar_free(Search *search) {
    if (!search->astar)
        return;
    closed_table_free(&search->astar->closed, &search->budget);
    bucket_queue_free(&search->astar->waiting, &search->budget);
    budget_free(&search->budget, search->astar, sizeof(PackedAstar));
    search->astar = NULL;
}

/* ---- The steps ---- */

static ALWAYS_INLINE int change_in_tile_sum(const PackedAstar *astar, Packed board, int blank,
                                            int cell) {
    const int8_t *costs = astar->tile_costs[packed_tile(board, cell)];
    return costs[blank] - costs[cell];
}

static ALWAYS_INLINE unsigned estimate_child(const Search *search, Visit parent, int blank,
                                             int cell) {
    const Estimator *estimator = &search->plan.estimator;
    const unsigned h = parent.h + change_in_tile_sum(search->astar, parent.board, blank, cell);
    if (!estimator->heuristic->board_cost)
        return h;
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
        closed_table_prefetch(&search->astar->closed,
                              packed_slide(board, blank, legal_moves->moves[i].cell));
}

/* Most of the time goes in waiting for the closed table, so it is asked early: for a child, and for
 * its children too if it is closer to the goal and so will be expanded soon. */
static ALWAYS_INLINE void prefetch_child(const Search *search, Packed board, int blank, int cell) {
    const Packed child = packed_slide(board, blank, cell);
    closed_table_prefetch(&search->astar->closed, child);
    if (change_in_tile_sum(search->astar, board, blank, cell) < 0)
        prefetch_children(search, child, cell);
}

/* And for the board that waits under the one just taken. */
static ALWAYS_INLINE void prefetch_next_in_stack(const Search *search) {
    const BucketQueue *waiting = &search->astar->waiting;
    const uint32_t next = waiting->tops[waiting->lowest];
    if (next != 0) {
        const Packed board = waiting->pool[next];
        __builtin_prefetch(&waiting->pool[next > 16 ? next - 16 : 0]);
        closed_table_prefetch(&search->astar->closed, board);
        prefetch_children(search, board, packed_blank(board));
    }
}

/* The start was expanded before the takeover, so the parent has a way back, which is never new.
 * Returns false if memory runs out. */
static ALWAYS_INLINE bool add_children(Search *search, Visit parent) {
    const Plan *plan = &search->plan;
    PackedAstar *astar = search->astar;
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
        const int way = i + (i >= reverse_move);
        const int cell = legal_moves->moves[way].cell;
        const Packed child = packed_slide(parent.board, blank, cell);
        const Entry entry = closed_table_find(&astar->closed, child);
        const bool is_new = entry_is_free(entry);
        if (!is_new && entry_g(entry) <= g)
            continue;
        const unsigned h = estimate_child(search, parent, blank, cell);
        if (!bucket_queue_push(&astar->waiting, &search->budget, rank_of(g, h), child))
            return false;
        counters->reached += is_new;
        counters->frontier += is_new || entry_is_expanded(entry);
        counters->max_frontier = max_u64(counters->max_frontier, counters->frontier);
        counters->max_depth = g > counters->max_depth ? g : counters->max_depth;
        entry_set_path(entry, child, legal_moves->moves[way].move, g);
    }
    return true;
}

/* A board that was reached more cheaply since it was pushed no longer counts. */
static ALWAYS_INLINE Visit take(Search *search) {
    PackedAstar *astar = search->astar;
    for (;;) {
        const Packed board = bucket_queue_pop(&astar->waiting);
        const uint32_t rank = astar->waiting.lowest;
        prefetch_next_in_stack(search);
        const Entry entry = closed_table_find(&astar->closed, board);
        if (entry_g(entry) == g_of_rank(rank)) {
            entry_set_expanded(entry);
            return (Visit){board, entry_move(entry), entry_g(entry), rank % COSTS};
        }
    }
}

static void end_at_goal(Search *search, Visit goal) {
    const Plan *plan = &search->plan;
    Path path;
    if (!path_allocate(&path, goal.g)) {
        ending_memory_refused(search);
        return;
    }
    Packed board = goal.board;
    for (unsigned g = goal.g; g > 0; g--) {
        const Move move = entry_move(closed_table_find(&search->astar->closed, board));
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
    if (engine_is_stopped(search))
        return;
    if (!ensure_room(search)) {
        ending_out_of_memory(search);
        return;
    }
    const Visit visit = take(search);
    make_current(search, visit);
    if (visit.board == search->plan.goal_state.words[0]) {
        counters->frontier--;
        end_at_goal(search, visit);
    } else if (counters->expanded >= search->plan.config.limits.expansions) {
        ending_expansion_limit(search);
    } else {
        counters->frontier--;
        counters->expanded++;
        if (!add_children(search, visit))
            ending_out_of_memory(search);
        engine_account_for_memory(search);
        engine_notify(search, EVENT_EXPANDED, CURRENT);
    }
}

void packed_astar_run(Search *search, uint64_t steps) {
    for (; steps > 0 && search->status == SEARCH_RUNNING; steps--)
        step(search);
}

void packed_astar_visit_frontier(const Search *search, size_t most,
                                 void (*visit)(void *context, const uint64_t *state),
                                 void *context) {
    const BucketQueue *waiting = &search->astar->waiting;
    for (uint32_t rank = waiting->lowest; rank < BUCKET_COUNT; rank++) {
        for (uint32_t place = waiting->tops[rank]; place != 0 && most > 0;
             place = bucket_queue_below(waiting, place), most--) {
            if (entry_g(closed_table_find(&search->astar->closed, waiting->pool[place])) ==
                g_of_rank(rank))
                visit(context, &waiting->pool[place]);
        }
    }
}
