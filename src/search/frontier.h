/* The frontier: the nodes that have been generated and wait to be expanded. It is a queue, a
 * stack or a priority queue, which is a binary heap. */
#ifndef TILESCOPE_SEARCH_FRONTIER_H
#define TILESCOPE_SEARCH_FRONTIER_H

#include "search/budget.h"
#include "tilescope/search/algorithm.h"

/* The lowest priority goes first, and among equals the lowest tie_break. */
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
    NodeId oldest;   /* of a queue */
    NodeId *stack;   /* of a stack */
    HeapEntry *heap; /* of a priority queue */
} Frontier;

void frontier_free(Frontier *frontier, Budget *budget);

bool frontier_grow_stack(Frontier *frontier, Budget *budget);
bool frontier_push_ranked(Frontier *frontier, Budget *budget, NodeId node, double priority,
                          double h);
NodeId frontier_pop_ranked(Frontier *frontier);

/* Drops all but the first `most` of a priority queue. Those keep their order, and go before any
 * node that is added later with a priority of 0 or more. Until the next push, frontier_node_at
 * gives the dropped ones beyond `count`. */
void frontier_keep_first(Frontier *frontier, size_t most);

/* Any waiting node, by an index below `count`. Only a queue and a stack give them in order. */
NodeId frontier_node_at(const Frontier *frontier, size_t index);

/* For a queue or a stack. Returns false if memory runs out. */
static inline bool frontier_push(Frontier *frontier, Budget *budget, NodeId node) {
    if (frontier->kind == FRONTIER_QUEUE) {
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
    if (frontier->count == 0)
        return NO_NODE;
    if (frontier->kind == FRONTIER_PRIORITY)
        return frontier_pop_ranked(frontier);
    frontier->count--;
    return frontier->kind == FRONTIER_STACK ? frontier->stack[frontier->count] : frontier->oldest++;
}

#endif
