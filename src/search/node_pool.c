#include "search/node_pool.h"

enum { FIRST_SLOTS = 32, NODES_BETWEEN_POLLS = 1 << 14, PREFETCH_AHEAD = 16 };

#define MAX_SLOTS ((uint64_t)1 << 32)
#define MAX_NODES (MAX_SLOTS / 4 * 3)

NodePool pool_empty(StateShape shape, bool has_index, bool has_costs) {
    return (NodePool){.shape = shape,
                      .node_bytes = sizeof(Node) + (shape.words + has_costs) * sizeof(uint64_t),
                      .has_index = has_index,
                      .has_costs = has_costs};
}

static uint64_t slot_count(const NodePool *pool) {
    return pool->slots ? (uint64_t)pool->mask + 1 : 0;
}

static void free_index(NodePool *pool, Budget *budget) {
    budget_free_pages(budget, pool->slots, slot_count(pool) * sizeof *pool->slots);
    pool->slots = NULL;
}

void pool_free(NodePool *pool, Budget *budget) {
    free_index(pool, budget);
    budget_free_pages(budget, pool->nodes, pool->capacity * pool->node_bytes);
    *pool = pool_empty(pool->shape, pool->has_index, pool->has_costs);
}

void pool_clear(NodePool *pool) {
    pool->count = 0;
    if (pool->slots)
        memset(pool->slots, 0, slot_count(pool) * sizeof *pool->slots);
}

static void prefetch_slot(const NodePool *pool, NodeId node) {
    if (node < pool->count) {
        const Lookup lookup = pool_first_probe(pool, pool_node(pool, node)->state);
        __builtin_prefetch(&pool->slots[lookup.slot]);
    }
}

/* With a hundred million nodes this takes seconds, which is why it can be interrupted. */
static bool index_again(NodePool *pool, CancelToken cancel) {
    for (NodeId id = 0; id < pool->count; id++) {
        if ((id + 1) % NODES_BETWEEN_POLLS == 0 && cancel_requested(cancel))
            return false;
        prefetch_slot(pool, id + PREFETCH_AHEAD);
        const Node *node = pool_node(pool, id);
        if (!node->indexed)
            continue;
        Lookup lookup = pool_first_probe(pool, node->state);
        while (pool->slots[lookup.slot] != 0)
            lookup.slot = (lookup.slot + 1) & pool->mask;
        pool->slots[lookup.slot] = lookup.tag | (id + 1);
    }
    return true;
}

/* The nodes say which of them are indexed, so the old table can go before the new one comes. */
static bool double_index(NodePool *pool, Budget *budget, CancelToken cancel) {
    const uint64_t slots = max_u64(slot_count(pool) * 2, FIRST_SLOTS);
    if (slots > SIZE_MAX / sizeof *pool->slots)
        return false;
    free_index(pool, budget);
    pool->slots = budget_grow_pages(budget, NULL, 0, slots * sizeof *pool->slots);
    pool->mask = (uint32_t)(slots - 1);
    return pool->slots && index_again(pool, cancel);
}

/* Counting all nodes, indexed or not, keeps every node's number within the mask. */
static uint64_t index_room(const NodePool *pool) {
    return pool->has_index ? slot_count(pool) / 4 * 3 : MAX_NODES;
}

bool pool_make_room(NodePool *pool, Budget *budget, CancelToken cancel) {
    if (pool->count >= MAX_NODES)
        return false;
    if (pool->count >= index_room(pool) && !double_index(pool, budget, cancel))
        return false;
    if (pool->count == pool->capacity) {
        unsigned char *nodes = budget_grow(budget, pool->nodes, &pool->capacity, pool->node_bytes);
        if (!nodes)
            return false;
        pool->nodes = nodes;
    }
    pool->room = (uint32_t)min_u64(pool->capacity, index_room(pool));
    return true;
}

void pool_unindex_newest(NodePool *pool, NodeId node) {
    pool->slots[pool_find(pool, pool_node(pool, node)->state).slot] = 0;
    pool_node(pool, node)->indexed = false;
}
