#include "search/frontier.h"

#include <string.h>

void frontier_free(Frontier *frontier, Budget *budget) {
    budget_free_pages(budget, frontier->stack, frontier->capacity * sizeof *frontier->stack);
    budget_free_pages(budget, frontier->heap, frontier->capacity * sizeof *frontier->heap);
    *frontier = (Frontier){.kind = frontier->kind, .ties = frontier->ties};
}

bool frontier_grow_stack(Frontier *frontier, Budget *budget) {
    NodeId *stack = budget_grow(budget, frontier->stack, &frontier->capacity, sizeof *stack);
    if (stack)
        frontier->stack = stack;
    return stack != NULL;
}

/* The high half is h, whose bits sort as its value does. The low half is the node's number,
 * inverted if the newest goes first. */
static uint64_t tie_break(Ties ties, NodeId node, double h) {
    const float rounded = ties == TIES_LOW_H ? (float)h : 0;
    uint32_t h_bits = 0;
    memcpy(&h_bits, &rounded, sizeof h_bits);
    return (uint64_t)h_bits << 32 | (ties == TIES_FIFO ? node : (NodeId)~node);
}

static NodeId node_of(const Frontier *frontier, HeapEntry entry) {
    return (NodeId)(frontier->ties == TIES_FIFO ? entry.tie_break : ~entry.tie_break);
}

static bool goes_before(HeapEntry a, HeapEntry b) {
    return a.priority < b.priority || (a.priority == b.priority && a.tie_break < b.tie_break);
}

bool frontier_push_ranked(Frontier *frontier, Budget *budget, NodeId node, double priority,
                          double h) {
    if (frontier->count == frontier->capacity) {
        HeapEntry *heap = budget_grow(budget, frontier->heap, &frontier->capacity, sizeof *heap);
        if (!heap)
            return false;
        frontier->heap = heap;
    }
    const HeapEntry entry = {priority, tie_break(frontier->ties, node, h)};
    size_t hole = frontier->count++;
    for (; hole > 0 && goes_before(entry, frontier->heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        frontier->heap[hole] = frontier->heap[(hole - 1) / 2];
    frontier->heap[hole] = entry;
    return true;
}

NodeId frontier_pop_ranked(Frontier *frontier) {
    HeapEntry *heap = frontier->heap;
    const NodeId first = node_of(frontier, heap[0]);
    const HeapEntry last = heap[--frontier->count];
    size_t hole = 0;
    for (size_t child = 1; child < frontier->count; child = 2 * hole + 1) {
        child += child + 1 < frontier->count && goes_before(heap[child + 1], heap[child]);
        if (!goes_before(heap[child], last))
            break;
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = last;
    return first;
}

static void reverse(HeapEntry *entries, size_t count) {
    for (size_t i = 0; i < count / 2; i++) {
        const HeapEntry early = entries[i];
        entries[i] = entries[count - 1 - i];
        entries[count - 1 - i] = early;
    }
}

/* As in heapsort, each entry taken goes to the place that the heap gives up. Reversing the array
 * brings them to the front in order, and what is in order is a heap. */
void frontier_keep_first(Frontier *frontier, size_t most) {
    const size_t count = frontier->count;
    const size_t kept = most < count ? most : count;
    for (size_t left = kept; left > 0; left--) {
        const HeapEntry first = {-(double)left, frontier->heap[0].tie_break};
        frontier_pop_ranked(frontier);
        frontier->heap[frontier->count] = first;
    }
    reverse(frontier->heap, count);
    frontier->count = kept;
}

NodeId frontier_node_at(const Frontier *frontier, size_t index) {
    if (frontier->kind == FRONTIER_PRIORITY)
        return node_of(frontier, frontier->heap[index]);
    return frontier->kind == FRONTIER_STACK ? frontier->stack[frontier->count - 1 - index]
                                            : frontier->oldest + (NodeId)index;
}
