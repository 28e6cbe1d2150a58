/* A quicker way through the commonest long search: breadth-first over an enumerable space, with
 * nothing to do when a child is added. Whether a child is new cannot be predicted, so each is
 * written down regardless and kept by counting it, with no branch. The counters come out as they
 * do in engine.c. */
#include "search/engine.h"

enum { PACKED_NODE_BYTES = sizeof(Node) + sizeof(Packed) };

bool bitset_bfs_applies(const Plan *plan) {
    return plan->algorithm->fast_path == FAST_PATH_BITSET_BFS && plan->uses_bit_set &&
           plan->goal_test == GOAL_TEST_EXPAND &&
           !(plan->observer.events & (EVENT_ADDED | EVENT_DROPPED));
}

/* Returns how many children were kept. The node is not the root, and the store has room. */
static ALWAYS_INLINE uint32_t add_new_children(Search *search, NodeId id,
                                               const LegalMoves *legal_moves, int blank) {
    const Space space = search->plan.space;
    const Node *parent = pool_node(&search->pool, id);
    const Packed packed = parent->state[0];
    const unsigned g = (parent->g + 1U) & NODE_MAX_DEPTH;
    uint8_t *visited = search->visited;
    unsigned char *free_nodes = (unsigned char *)pool_node(&search->pool, search->pool.count);
    const int reverse_move = legal_moves->place_of[move_opposite((Move)parent->move)];
    uint32_t kept = 0;
    for (int i = 0, count = legal_moves->count - 1; i < count; i++) {
        const int way = i + (i >= reverse_move);
        const int cell = legal_moves->moves[way].cell;
        const Packed child = packed_slide(packed, blank, cell);
        Node *node = (Node *)(void *)(free_nodes + kept * PACKED_NODE_BYTES);
        *node = (Node){
            .parent = id, .g = g & NODE_MAX_DEPTH, .move = legal_moves->moves[way].move & 3U};
        node->state[0] = child;
        kept += visit_if_new(visited, space_rank_with_blank(&space, child, cell));
    }
    return kept;
}

static ALWAYS_INLINE void expand_oldest(Search *search) {
    const NodeId id = search->current = search->frontier.oldest++;
    const Node *node = pool_node(&search->pool, id);
    const int blank = packed_blank(node->state[0]);
    const LegalMoves *legal_moves = &search->plan.legal_moves[blank];
    const uint32_t kept = add_new_children(search, id, legal_moves, blank);
    search->pool.count += kept;
    search->frontier.count = search->pool.count - search->frontier.oldest;

    SearchCounters *counters = &search->counters;
    counters->steps++;
    counters->expanded++;
    counters->generated += legal_moves->count;
    counters->reached += kept;
    counters->frontier = search->frontier.count;
    counters->max_frontier = max_u64(counters->max_frontier, counters->frontier);
    counters->max_depth = pool_node(&search->pool, search->pool.count - 1)->g;
    engine_notify(search, EVENT_EXPANDED, id);
}

static ALWAYS_INLINE bool next_step_is_plain(const Search *search) {
    const NodePool *pool = &search->pool;
    return search->frontier.count > 0 && pool->count + MOVE_COUNT < pool->room &&
           pool_node(pool, search->frontier.oldest)->state[0] != search->plan.goal_state.words[0];
}

uint64_t bitset_bfs_run(Search *search, uint64_t steps) {
    const uint64_t allowed = search->plan.config.limits.expansions - search->counters.expanded;
    const uint64_t most = min_u64(min_u64(steps, allowed), (uint64_t)search->until_poll);
    uint64_t done = 0;
    for (; done < most && next_step_is_plain(search); done++)
        expand_oldest(search);
    search->until_poll -= (int64_t)done;
    return done;
}
