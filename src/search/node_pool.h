/* The nodes of a search tree, in one array in the order in which they were added, and a hash
 * index that finds a node by its board. A node names its parent by its place in the array. */
#ifndef TILESCOPE_SEARCH_NODE_POOL_H
#define TILESCOPE_SEARCH_NODE_POOL_H

#include "search/budget.h"
#include "tilescope/base/cancel.h"
#include "tilescope/search/algorithm.h"
#include "tilescope/search/state.h"

#include <assert.h>

enum { NODE_DEPTH_BITS = 27, NODE_MAX_DEPTH = (1 << NODE_DEPTH_BITS) - 1 };

/* Sixteen bytes with a packed state. Under unit costs g is the depth; otherwise it follows the
 * state, as one more word. */
typedef struct {
    NodeId parent;
    unsigned depth : NODE_DEPTH_BITS;
    unsigned move : 2;       /* unused at the root */
    unsigned indexed : 1;    /* the index gives this node for its board */
    unsigned expanded : 1;   /* on an indexed node: some node with its board was expanded */
    unsigned superseded : 1; /* a cheaper path replaced it while it waited */
    uint64_t state[];
} Node;

/* The index is an open-addressed table. A slot holds a node's number plus one in the bits under
 * `mask`, and part of the hash in the bits left over, so that a probe seldom has to read a node
 * with another board. */
typedef struct {
    StateShape shape;
    size_t node_bytes;
    unsigned char *nodes;
    size_t capacity;
    uint32_t count;
    uint32_t room; /* pool_make_room is due when `count` gets here */
    bool has_index;
    bool has_costs;
    uint32_t *slots;
    uint32_t mask;
} NodePool;

/* Where a board is in the index, or where it would go. Valid until the index changes. */
typedef struct {
    NodeId node; /* or NO_NODE */
    uint32_t slot;
    uint32_t tag;
} Lookup;

NodePool pool_empty(StateShape shape, bool has_index, bool has_costs);
void pool_free(NodePool *pool, Budget *budget);

/* Forgets every node, and keeps the memory. */
void pool_clear(NodePool *pool);

/* Makes room for one more node. After a failure the index is unusable, but the nodes remain. */
bool pool_make_room(NodePool *pool, Budget *budget, CancelToken cancel);

/* Takes out the node that was indexed last. Removing any other could break a run of probes. */
void pool_unindex_newest(NodePool *pool, NodeId node);

static inline Node *pool_node(const NodePool *pool, NodeId node) {
    return (Node *)(void *)(pool->nodes + (size_t)node * pool->node_bytes);
}

static inline NodeId pool_append(NodePool *pool, const uint64_t *state, NodeId parent, Move move,
                                 uint32_t depth, PathCost g) {
    assert(pool->count < pool->capacity && depth <= NODE_MAX_DEPTH);
    Node *node = pool_node(pool, pool->count);
    *node = (Node){.parent = parent, .depth = depth & NODE_MAX_DEPTH, .move = move & 3U};
    state_copy(pool->shape, node->state, state);
    if (pool->has_costs)
        node->state[pool->shape.words] = g;
    return pool->count++;
}

static inline PathCost pool_path_cost(const NodePool *pool, const Node *node) {
    return pool->has_costs ? node->state[pool->shape.words] : node->depth;
}

static inline Lookup pool_first_probe(const NodePool *pool, const uint64_t *state) {
    const uint64_t hash = state_hash(pool->shape, state);
    return (Lookup){NO_NODE, (uint32_t)(hash >> 32) & pool->mask, (uint32_t)hash & ~pool->mask};
}

static inline Lookup pool_find(const NodePool *pool, const uint64_t *state) {
    Lookup lookup = pool_first_probe(pool, state);
    for (; pool->slots[lookup.slot] != 0; lookup.slot = (lookup.slot + 1) & pool->mask) {
        const uint32_t held = pool->slots[lookup.slot] ^ lookup.tag;
        if (held <= pool->mask &&
            state_equal(pool->shape, pool_node(pool, held - 1)->state, state)) {
            lookup.node = held - 1;
            break;
        }
    }
    return lookup;
}

/* Makes `node` the one for the board of `lookup`, in place of any other. */
static inline void pool_index(NodePool *pool, Lookup lookup, NodeId node) {
    if (lookup.node != NO_NODE)
        pool_node(pool, lookup.node)->indexed = false;
    pool->slots[lookup.slot] = lookup.tag | (node + 1);
    pool_node(pool, node)->indexed = true;
}

#endif
