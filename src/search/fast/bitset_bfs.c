/* Breadth-first search over an enumerable space, with a bit for each board reached. It works on
 * the loop's own nodes and queue, and takes only the ordinary steps: the root, the goal, growing
 * the node pool and polling are left to the loop.
 *
 * The processor cannot predict whether a child is new. So every child is written after the last
 * node, and the count of nodes is raised only for a new one, which needs no branch. */
#include "search/fast/fast_path.h"

#include "search/reached.h"

enum { PACKED_NODE_BYTES = sizeof(Node) + sizeof(Packed) };

static bool applies(const Search *search) {
    const Plan *plan = &search->plan;
    return plan->reached == REACHED_IN_BIT_SET && plan->goal_test == GOAL_TEST_EXPAND &&
           !(plan->observer.events & (EVENT_ADDED | EVENT_DROPPED));
}

/* Returns how many children were kept. The node is not the root, and the pool has room. */
static ALWAYS_INLINE uint32_t add_new_children(Search *search, NodeId id,
                                               const LegalMoves *legal_moves, int blank) {
    const Space space = search->plan.space;
    const Node *parent = pool_node(&search->pool, id);
    const Packed packed = parent->state[0];
    const unsigned depth = (parent->depth + 1U) & NODE_MAX_DEPTH;
    uint8_t *bit_set = search->reached.bit_set;
    unsigned char *free_nodes = (unsigned char *)pool_node(&search->pool, search->pool.count);
    const int reverse_move = legal_moves->place_of[move_opposite((Move)parent->move)];
    uint32_t kept = 0;
    for (int i = 0, count = legal_moves->count - 1; i < count; i++) {
        const int place = i + (i >= reverse_move);
        const int cell = legal_moves->moves[place].cell;
        const Packed child = packed_slide(packed, blank, cell);
        Node *node = (Node *)(void *)(free_nodes + kept * PACKED_NODE_BYTES);
        *node = (Node){.parent = id,
                       .depth = depth & NODE_MAX_DEPTH,
                       .move = legal_moves->moves[place].move & 3U};
        node->state[0] = child;
        kept += bit_set_add(bit_set, space_rank_with_blank(&space, child, cell));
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
    counters->popped++;
    counters->expanded++;
    counters->generated += legal_moves->count;
    counters->stored = counters->max_stored = counters->reached += kept;
    counters->frontier = search->frontier.count;
    counters->max_frontier = max_u64(counters->max_frontier, counters->frontier);
    counters->max_depth = pool_node(&search->pool, search->pool.count - 1)->depth;
    engine_notify(search, EVENT_EXPANDED, id);
}

static ALWAYS_INLINE bool next_step_is_ordinary(const Search *search) {
    const NodePool *pool = &search->pool;
    return search->frontier.count > 0 && pool->count + MOVE_COUNT < pool->room &&
           pool_node(pool, search->frontier.oldest)->state[0] != search->plan.goal_state.words[0];
}

static uint64_t run(Search *search, uint64_t steps) {
    if (search->counters.steps == 0)
        return 0;
    const uint64_t allowed = search->plan.config.limits.expansions - search->counters.expanded;
    const uint64_t most = min_u64(min_u64(steps, allowed), (uint64_t)search->until_poll);
    uint64_t done = 0;
    for (; done < most && next_step_is_ordinary(search); done++)
        expand_oldest(search);
    search->until_poll -= (int64_t)done;
    return done;
}

const FastPath fast_path_bitset_bfs = {.applies = applies, .run = run};
