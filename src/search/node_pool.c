#include "tilescope/search/node_pool.h"

enum { FIRST_SLOTS = 32, NODES_BETWEEN_POLLS = 1 << 14, PREFETCH_AHEAD = 16 };

#define MAX_SLOTS ((uint64_t)1 << 32)
#define MAX_NODES (MAX_SLOTS / 4 * 3)

Store store_empty(StateShape shape, bool has_index) {
    return (Store){.shape = shape,
                   .node_bytes = sizeof(Node) + shape.words * sizeof(uint64_t),
                   .has_index = has_index};
}

static uint64_t slot_count(const Store *store) {
    return store->slots ? (uint64_t)store->mask + 1 : 0;
}

static void free_index(Store *store, Budget *budget) {
    budget_free_pages(budget, store->slots, slot_count(store) * sizeof *store->slots);
    store->slots = NULL;
}

void store_free(Store *store, Budget *budget) {
    free_index(store, budget);
    budget_free_pages(budget, store->nodes, store->capacity * store->node_bytes);
    *store = store_empty(store->shape, store->has_index);
}

void store_clear(Store *store) {
    store->count = 0;
    if (store->slots)
        memset(store->slots, 0, slot_count(store) * sizeof *store->slots);
}

static void prefetch_slot(const Store *store, NodeId node) {
    if (node < store->count) {
        const Lookup lookup = store_first_probe(store, store_node(store, node)->state);
        __builtin_prefetch(&store->slots[lookup.slot]);
    }
}

/* With a hundred million nodes this takes seconds, which is why it can be interrupted. */
static bool index_again(Store *store, Interruption interruption) {
    for (NodeId id = 0; id < store->count; id++) {
        if ((id + 1) % NODES_BETWEEN_POLLS == 0 && interruption_is_due(interruption))
            return false;
        prefetch_slot(store, id + PREFETCH_AHEAD);
        const Node *node = store_node(store, id);
        if (!node->indexed)
            continue;
        Lookup lookup = store_first_probe(store, node->state);
        while (store->slots[lookup.slot] != 0)
            lookup.slot = (lookup.slot + 1) & store->mask;
        store->slots[lookup.slot] = lookup.tag | (id + 1);
    }
    return true;
}

/* The nodes say which of them are indexed, so the old table can go before the new one comes. */
static bool double_index(Store *store, Budget *budget, Interruption interruption) {
    const uint64_t slots = max_u64(slot_count(store) * 2, FIRST_SLOTS);
    if (slots > SIZE_MAX / sizeof *store->slots)
        return false;
    free_index(store, budget);
    store->slots = budget_grow_pages(budget, NULL, 0, slots * sizeof *store->slots);
    store->mask = (uint32_t)(slots - 1);
    return store->slots && index_again(store, interruption);
}

/* Counting all nodes, indexed or not, keeps every node's number within the mask. */
static uint64_t index_room(const Store *store) {
    return store->has_index ? slot_count(store) / 4 * 3 : MAX_NODES;
}

bool store_make_room(Store *store, Budget *budget, Interruption interruption) {
    if (store->count >= MAX_NODES)
        return false;
    if (store->count >= index_room(store) && !double_index(store, budget, interruption))
        return false;
    if (store->count == store->capacity) {
        unsigned char *nodes =
            budget_grow(budget, store->nodes, &store->capacity, store->node_bytes);
        if (!nodes)
            return false;
        store->nodes = nodes;
    }
    store->room = (uint32_t)min_u64(store->capacity, index_room(store));
    return true;
}

void store_unindex_newest(Store *store, NodeId node) {
    store->slots[store_find(store, store_node(store, node)->state).slot] = 0;
    store_node(store, node)->indexed = false;
}
