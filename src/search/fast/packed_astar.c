/* A quicker and smaller way through a long A* search of packed boards. It takes over from the
 * engine's loop once the search has proved long, and keeps no nodes: a ledger has each board's g
 * and last move, and the frontier is a stack of boards for each f and h. The counters and the
 * path come out as they do in engine.c.
 *
 * Following last moves back gives the path that parents would, since that path is a shortest one
 * and so none of its boards was reached more cheaply later. A weight would spoil this. */
#include "search/engine.h"

#include "search/fast/batch/kernel.h"
#include "search/fast/bucket_queue.h"
#include "search/fast/closed_table.h"
#include "tilescope/puzzle/parity.h"

/* No packed board lies more than 140 moves from its goal (the 2x8), and no heuristic overestimates.
 * That bounds h, and the g of every board expanded on the way to a goal within reach. */
enum { COSTS = 144, CURRENT = 1 };

_Static_assert(BUCKET_COUNT == 2 * COSTS * COSTS, "a rank for each f and h");

struct Lean {
    Ledger ledger;
    int8_t tile_costs[PACKED_MAX_CELLS][PACKED_MAX_CELLS]; /* by tile and cell */
    Buckets waiting;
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

static bool has_whole_costs(const Estimator *estimator) {
    return !estimator->heuristic->tile_cost || gauge_has_whole_tile_costs(estimator);
}

bool lean_applies(const Plan *plan) {
    return plan->algorithm->fast_path == FAST_PATH_LEAN && plan->shape.words == 1 &&
           config_weight(&plan->config) == 1 && config_ties(&plan->config) == TIES_LOW_H &&
           plan->duplicates == DUPLICATES_REACHED && plan->goal_test == GOAL_TEST_EXPAND &&
           !(plan->observer.events & ~(unsigned)(EVENT_EXPANDED | EVENT_GOAL)) &&
           has_whole_costs(&plan->estimator) && parity_can_reach(&plan->start, &plan->goal);
}

static ALWAYS_INLINE bool ensure_room(Search *search) {
    Ledger *ledger = &search->lean->ledger;
    while (search->counters.reached + MOVE_COUNT > ledger->room) {
        if (!ledger_grow(ledger, &search->budget, ending_poller(search)))
            return false;
    }
    return true;
}

/* Oldest first, which leaves the newest on top of each stack. */
static bool copy_nodes(Search *search) {
    Lean *lean = search->lean;
    for (NodeId id = 0; id < search->store.count; id++) {
        const Node *node = store_node(&search->store, id);
        if (!node->indexed)
            continue;
        const Entry entry = ledger_find(&lean->ledger, node->state[0]);
        entry_set_way(entry, node->state[0], (Move)node->move, node->g);
        if (node->expanded)
            entry_set_expanded(entry);
        else if (!buckets_push(&lean->waiting, &search->budget,
                               rank_of(node->g, (unsigned)engine_estimate(search, id)),
                               node->state[0]))
            return false;
    }
    return true;
}

/* The store is left with two nodes, the start and the current one, for those who read them. */
static ALWAYS_INLINE void make_current(Search *search, Visit visit) {
    search->store.count = CURRENT;
    search->current = store_append(&search->store, &visit.board, 0, visit.move, visit.g);
}

static bool shrink_store(Search *search) {
    Store small = store_empty(search->plan.shape, false);
    for (NodeId id = 0; id <= CURRENT; id++) {
        const Node *node = store_node(&search->store, id == CURRENT ? search->current : id);
        if (!store_make_room(&small, &search->budget, ending_poller(search))) {
            store_free(&small, &search->budget);
            return false;
        }
        store_append(&small, node->state, id == CURRENT ? 0 : NO_NODE, (Move)node->move, node->g);
    }
    store_free(&search->store, &search->budget);
    frontier_free(&search->frontier, &search->budget);
    search->store = small;
    search->current = CURRENT;
    return true;
}

void lean_take_over(Search *search) {
    const Plan *plan = &search->plan;
    search->lean = budget_allocate(&search->budget, sizeof(Lean));
    if (!search->lean || !ensure_room(search) || !copy_nodes(search) || !shrink_store(search)) {
        lean_free(search);
        ending_out_of_memory(search);
        return;
    }
    for (int tile = 0; tile < plan->shape.cells; tile++) {
        for (int cell = 0; cell < plan->shape.cells; cell++)
            search->lean->tile_costs[tile][cell] =
                (int8_t)estimator_tile_cost(&plan->estimator, tile, cell);
    }
}

void lean_free(Search *search) {
    if (!search->lean)
        return;
    ledger_free(&search->lean->ledger, &search->budget);
    buckets_free(&search->lean->waiting, &search->budget);
    budget_free(&search->budget, search->lean, sizeof(Lean));
    search->lean = NULL;
}

/* ---- The steps ---- */

static ALWAYS_INLINE int change_in_tile_sum(const Lean *lean, Packed board, int blank, int cell) {
    const int8_t *costs = lean->tile_costs[packed_tile(board, cell)];
    return costs[blank] - costs[cell];
}

static ALWAYS_INLINE unsigned estimate_child(const Search *search, Visit parent, int blank,
                                             int cell) {
    const Estimator *estimator = &search->plan.estimator;
    const unsigned h = parent.h + change_in_tile_sum(search->lean, parent.board, blank, cell);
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
    const Exits *exits = &search->plan.exits[blank];
    for (int i = 0; i < exits->count; i++)
        ledger_prefetch(&search->lean->ledger, packed_slide(board, blank, exits->ways[i].cell));
}

/* Most of the time goes in waiting for the ledger, so it is asked early: for a child, and for its
 * children too if it is closer to the goal and so will be expanded soon. */
static ALWAYS_INLINE void prefetch_child(const Search *search, Packed board, int blank, int cell) {
    const Packed child = packed_slide(board, blank, cell);
    ledger_prefetch(&search->lean->ledger, child);
    if (change_in_tile_sum(search->lean, board, blank, cell) < 0)
        prefetch_children(search, child, cell);
}

/* And for the board that waits under the one just taken. */
static ALWAYS_INLINE void prefetch_next_in_stack(const Search *search) {
    const Buckets *waiting = &search->lean->waiting;
    const uint32_t next = waiting->tops[waiting->lowest];
    if (next != 0) {
        const Packed board = waiting->pool[next];
        __builtin_prefetch(&waiting->pool[next > 16 ? next - 16 : 0]);
        ledger_prefetch(&search->lean->ledger, board);
        prefetch_children(search, board, packed_blank(board));
    }
}

/* The start was expanded before the takeover, so the parent has a way back, which is never new.
 * Returns false if memory runs out. */
static ALWAYS_INLINE bool add_children(Search *search, Visit parent) {
    const Plan *plan = &search->plan;
    Lean *lean = search->lean;
    SearchCounters *counters = &search->counters;
    const int blank = packed_blank(parent.board);
    const Exits *exits = &plan->exits[blank];
    const int way_back = exits->place_of[move_opposite(parent.move)];
    const unsigned g = parent.g + 1;
    counters->generated += exits->count;
    for (int i = 0; i < exits->count - 1; i++)
        prefetch_child(search, parent.board, blank, exits->ways[i + (i >= way_back)].cell);
    for (int i = 0; i < exits->count - 1; i++) {
        const int way = i + (i >= way_back);
        const int cell = exits->ways[way].cell;
        const Packed child = packed_slide(parent.board, blank, cell);
        const Entry entry = ledger_find(&lean->ledger, child);
        const bool is_new = entry_is_free(entry);
        if (!is_new && entry_g(entry) <= g)
            continue;
        const unsigned h = estimate_child(search, parent, blank, cell);
        if (!buckets_push(&lean->waiting, &search->budget, rank_of(g, h), child))
            return false;
        counters->reached += is_new;
        counters->frontier += is_new || entry_is_expanded(entry);
        counters->max_frontier = max_u64(counters->max_frontier, counters->frontier);
        counters->max_depth = g > counters->max_depth ? g : counters->max_depth;
        entry_set_way(entry, child, exits->ways[way].move, g);
    }
    return true;
}

/* A board that was reached more cheaply since it was pushed no longer counts. */
static ALWAYS_INLINE Visit take(Search *search) {
    Lean *lean = search->lean;
    for (;;) {
        const Packed board = buckets_pop(&lean->waiting);
        const uint32_t rank = lean->waiting.lowest;
        prefetch_next_in_stack(search);
        const Entry entry = ledger_find(&lean->ledger, board);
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
        const Move move = entry_move(ledger_find(&search->lean->ledger, board));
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

void lean_run(Search *search, uint64_t steps) {
    for (; steps > 0 && search->status == SEARCH_RUNNING; steps--)
        step(search);
}

void lean_visit_frontier(const Search *search, size_t most,
                         void (*visit)(void *context, const uint64_t *state), void *context) {
    const Buckets *waiting = &search->lean->waiting;
    for (uint32_t rank = waiting->lowest; rank < BUCKET_COUNT; rank++) {
        for (uint32_t place = waiting->tops[rank]; place != 0 && most > 0;
             place = buckets_below(waiting, place), most--) {
            if (entry_g(ledger_find(&search->lean->ledger, waiting->pool[place])) ==
                g_of_rank(rank))
                visit(context, &waiting->pool[place]);
        }
    }
}
