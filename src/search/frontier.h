/* The frontier: the nodes that have been generated and wait to be expanded. It is a queue, a
 * stack or a priority queue, which is a binary heap. */
#ifndef TILESCOPE_SEARCH_FRONTIER_H
#define TILESCOPE_SEARCH_FRONTIER_H

#include "search/node_pool.h"
#include "tilescope/search/algorithm.h"

/* The lowest priority goes first, and among equals the lowest tie_break, unless the rule on ties
 * says otherwise. The low half of `tie_break` is the node's number, or its inverse. */
typedef struct {
    double priority;
    uint64_t tie_break;
} HeapEntry;

/* Nodes are numbered as they are added, so a queue is a range of numbers and needs no memory,
 * and a node's number tells its age. */
typedef struct {
    FrontierKind kind;
    Ties ties;
    size_t count;
    size_t capacity;
    NodeId oldest;        /* of a queue */
    NodeId *stack;        /* of a stack */
    HeapEntry *heap;      /* of a priority queue */
    const NodePool *pool; /* for the rules on ties that look at the nodes */

    /* Nodes that were taken out of the heap and go before all in it, the last of them first. They
     * are not in `count`. */
    NodeId *kept;
    size_t kept_count;
    size_t kept_capacity;
} Frontier;

void frontier_free(Frontier *frontier, Budget *budget);

bool frontier_grow_stack(Frontier *frontier, Budget *budget);
bool frontier_push_ranked(Frontier *frontier, Budget *budget, NodeId node, double priority,
                          double h);
NodeId frontier_pop_ranked(Frontier *frontier);

/* Moves the first `most` of a priority queue to `kept`, which must be empty. Returns false if
 * memory runs out. */
bool frontier_set_aside(Frontier *frontier, Budget *budget, size_t most);

/* Any waiting node, by an index below `count` plus `kept_count`. Only a queue and a stack give them
 * in order. */
NodeId frontier_node_at(const Frontier *frontier, size_t index);

/* For all but a priority queue. A recursion's new children wait in a queue until it takes them.
 * Returns false if memory runs out. */
static inline bool frontier_push(Frontier *frontier, Budget *budget, NodeId node) {
    if (frontier->kind != FRONTIER_STACK) {
        frontier->oldest = node - (NodeId)frontier->count++;
        return true;
    }
    if (frontier->count == frontier->capacity && !frontier_grow_stack(frontier, budget))
        return false;
    frontier->stack[frontier->count++] = node;
    return true;
}

/* NO_NODE if none waits. */
static inline NodeId frontier_pop(Frontier *frontier) {
    if (frontier->kept_count > 0)
        return frontier->kept[--frontier->kept_count];
    if (frontier->count == 0)
        return NO_NODE;
    if (frontier->kind == FRONTIER_PRIORITY)
        return frontier_pop_ranked(frontier);
    frontier->count--;
    return frontier->kind == FRONTIER_STACK ? frontier->stack[frontier->count] : frontier->oldest++;
}

#endif
