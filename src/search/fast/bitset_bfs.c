/* A quicker way through the commonest long search: breadth-first over a listable space, with
 * nothing to do when a child is added. Whether a child is new cannot be predicted, so each is
 * written down regardless and kept by counting it, with no branch. The counters come out as they
 * do in engine.c. */
#include "search/engine.h"

enum { PACKED_NODE_BYTES = sizeof(Node) + sizeof(Packed) };

bool flood_applies(const Plan *plan) {
    return plan->algorithm->fast_path == FAST_PATH_FLOOD && plan->ticks_boards &&
           plan->goal_test == GOAL_TEST_EXPAND &&
           !(plan->observer.events & (EVENT_ADDED | EVENT_DROPPED));
}

/* Returns how many children were kept. The node is not the root, and the store has room. */
static ALWAYS_INLINE uint32_t add_new_children(Search *search, NodeId id, const Exits *exits,
                                               int blank) {
    const Space space = search->plan.space;
    const Node *parent = store_node(&search->store, id);
    const Packed packed = parent->state[0];
    const unsigned g = (parent->g + 1U) & NODE_MAX_DEPTH;
    uint8_t *ticked = search->ticked;
    unsigned char *free_nodes = (unsigned char *)store_node(&search->store, search->store.count);
    const int way_back = exits->place_of[move_opposite((Move)parent->move)];
    uint32_t kept = 0;
    for (int i = 0, count = exits->count - 1; i < count; i++) {
        const int way = i + (i >= way_back);
        const int cell = exits->ways[way].cell;
        const Packed child = packed_slide(packed, blank, cell);
        Node *node = (Node *)(void *)(free_nodes + kept * PACKED_NODE_BYTES);
        *node = (Node){.parent = id, .g = g & NODE_MAX_DEPTH, .move = exits->ways[way].move & 3U};
        node->state[0] = child;
        kept += tick_if_new(ticked, space_rank_with_blank(&space, child, cell));
    }
    return kept;
}

static ALWAYS_INLINE void expand_oldest(Search *search) {
    const NodeId id = search->current = search->frontier.oldest++;
    const Node *node = store_node(&search->store, id);
    const int blank = packed_blank(node->state[0]);
    const Exits *exits = &search->plan.exits[blank];
    const uint32_t kept = add_new_children(search, id, exits, blank);
    search->store.count += kept;
    search->frontier.count = search->store.count - search->frontier.oldest;

    SearchCounters *counters = &search->counters;
    counters->steps++;
    counters->expanded++;
    counters->generated += exits->count;
    counters->reached += kept;
    counters->frontier = search->frontier.count;
    counters->max_frontier = max_u64(counters->max_frontier, counters->frontier);
    counters->max_depth = store_node(&search->store, search->store.count - 1)->g;
    engine_notify(search, EVENT_EXPANDED, id);
}

static ALWAYS_INLINE bool next_step_is_plain(const Search *search) {
    const Store *store = &search->store;
    return search->frontier.count > 0 && store->count + MOVE_COUNT < store->room &&
           store_node(store, search->frontier.oldest)->state[0] != search->plan.goal_state.words[0];
}

uint64_t flood_run(Search *search, uint64_t steps) {
    const uint64_t allowed = search->plan.config.limits.expansions - search->counters.expanded;
    const uint64_t most = min_u64(min_u64(steps, allowed), (uint64_t)search->until_poll);
    uint64_t done = 0;
    for (; done < most && next_step_is_plain(search); done++)
        expand_oldest(search);
    search->until_poll -= (int64_t)done;
    return done;
}
