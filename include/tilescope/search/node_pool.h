/* The nodes of a search tree in the order they were added, and an index of them by board. */
#ifndef TILESCOPE_SEARCH_NODE_POOL_H
#define TILESCOPE_SEARCH_NODE_POOL_H

#include "tilescope/base/cancel.h"
#include "tilescope/search/algorithm.h"
#include "tilescope/search/budget.h"
#include "tilescope/search/state.h"

enum { NODE_DEPTH_BITS = 27, NODE_MAX_DEPTH = (1 << NODE_DEPTH_BITS) - 1 };

/* Sixteen bytes with a packed state. */
typedef struct {
    NodeId parent;
    unsigned g : NODE_DEPTH_BITS;
    unsigned move : 2;       /* unused at the root */
    unsigned indexed : 1;    /* the index gives this node for its board */
    unsigned expanded : 1;   /* on an indexed node: some node with its board was expanded */
    unsigned superseded : 1; /* a cheaper path replaced it while it waited */
    uint64_t state[];
} Node;

/* The index is an open-addressed table. A slot holds a node's number plus one in the bits under
 * `mask`, and part of the hash in the bits left over, which spares most looks at a wrong node. */
typedef struct {
    StateShape shape;
    size_t node_bytes;
    unsigned char *nodes;
    size_t capacity;
    uint32_t count;
    uint32_t room; /* store_make_room is due when `count` gets here */
    bool has_index;
    uint32_t *slots;
    uint32_t mask;
} Store;

/* Where a board is in the index, or where it would go. Valid until the index changes. */
typedef struct {
    NodeId node; /* or NO_NODE */
    uint32_t slot;
    uint32_t tag;
} Lookup;

Store store_empty(StateShape shape, bool has_index);
void store_free(Store *store, Budget *budget);

/* Forgets every node, and keeps the memory. */
void store_clear(Store *store);

/* Makes room for one more node. After a failure the index is unusable, but the nodes remain. */
bool store_make_room(Store *store, Budget *budget, Interruption interruption);

/* Takes out the node that was indexed last. No other order would keep the probe runs whole. */
void store_unindex_newest(Store *store, NodeId node);

static inline Node *store_node(const Store *store, NodeId node) {
    return (Node *)(void *)(store->nodes + (size_t)node * store->node_bytes);
}

static inline NodeId store_append(Store *store, const uint64_t *state, NodeId parent, Move move,
                                  uint32_t g) {
    Node *node = store_node(store, store->count);
    *node = (Node){.parent = parent, .g = g & NODE_MAX_DEPTH, .move = move & 3U};
    state_copy(store->shape, node->state, state);
    return store->count++;
}

static inline Lookup store_first_probe(const Store *store, const uint64_t *state) {
    const uint64_t hash = state_hash(store->shape, state);
    return (Lookup){NO_NODE, (uint32_t)(hash >> 32) & store->mask, (uint32_t)hash & ~store->mask};
}

static inline Lookup store_find(const Store *store, const uint64_t *state) {
    Lookup lookup = store_first_probe(store, state);
    for (; store->slots[lookup.slot] != 0; lookup.slot = (lookup.slot + 1) & store->mask) {
        const uint32_t held = store->slots[lookup.slot] ^ lookup.tag;
        if (held <= store->mask &&
            state_equal(store->shape, store_node(store, held - 1)->state, state)) {
            lookup.node = held - 1;
            break;
        }
    }
    return lookup;
}

/* Makes `node` the one for the board of `lookup`, in place of any other. */
static inline void store_index(Store *store, Lookup lookup, NodeId node) {
    if (lookup.node != NO_NODE)
        store_node(store, lookup.node)->indexed = false;
    store->slots[lookup.slot] = lookup.tag | (node + 1);
    store_node(store, node)->indexed = true;
}

#endif
