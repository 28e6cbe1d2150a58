#include "search/frontier.h"

#include <string.h>

void frontier_free(Frontier *frontier, Budget *budget) {
    budget_free_pages(budget, frontier->stack, frontier->capacity * sizeof *frontier->stack);
    budget_free_pages(budget, frontier->heap, frontier->capacity * sizeof *frontier->heap);
    budget_free_pages(budget, frontier->kept, frontier->kept_capacity * sizeof *frontier->kept);
    *frontier = (Frontier){.kind = frontier->kind, .ties = frontier->ties, .pool = frontier->pool};
}

bool frontier_grow_stack(Frontier *frontier, Budget *budget) {
    NodeId *stack = budget_grow(budget, frontier->stack, &frontier->capacity, sizeof *stack);
    if (stack)
        frontier->stack = stack;
    return stack != NULL;
}

/* ---- The order of a priority queue ---- */

/* Under these rules `tie_break` alone settles a tie, which is quicker than reading the nodes. */
static bool is_settled_by_key(Ties ties) {
    return ties == TIES_LOW_H || ties == TIES_FIFO || ties == TIES_LIFO;
}

static bool newest_goes_first(Ties ties) {
    return ties == TIES_LOW_H || ties == TIES_LIFO;
}

/* The high half is h, whose bits sort as its value does. */
static uint64_t tie_break(Ties ties, NodeId node, double h) {
    const float rounded = ties == TIES_LOW_H ? (float)h : 0;
    uint32_t h_bits = 0;
    memcpy(&h_bits, &rounded, sizeof h_bits);
    return (uint64_t)h_bits << 32 | (newest_goes_first(ties) ? (NodeId)~node : node);
}

static NodeId node_of(const Frontier *frontier, HeapEntry entry) {
    return (NodeId)(newest_goes_first(frontier->ties) ? ~entry.tie_break : entry.tie_break);
}

/* A library's heap that compares only the priority sees no difference between equals. */
static bool wins_tie(const Frontier *frontier, NodeId a, NodeId b) {
    if (frontier->ties == TIES_HEAPQ || frontier->ties == TIES_JAVA)
        return false;
    const NodePool *pool = frontier->pool;
    const PathCost g_of_a = pool_path_cost(pool, pool_node(pool, a));
    const PathCost g_of_b = pool_path_cost(pool, pool_node(pool, b));
    if (frontier->ties == TIES_LOW_G && g_of_a != g_of_b)
        return g_of_a < g_of_b;
    const int order =
        state_compare(pool->shape, pool_node(pool, a)->state, pool_node(pool, b)->state);
    return order != 0 ? order < 0 : a < b;
}

static ALWAYS_INLINE bool goes_before(const Frontier *frontier, HeapEntry a, HeapEntry b,
                                      bool by_key) {
    return a.priority < b.priority ||
           (a.priority == b.priority &&
            (by_key ? a.tie_break < b.tie_break
                    : wins_tie(frontier, (NodeId)a.tie_break, (NodeId)b.tie_break)));
}

/* ---- The heap ---- */

static ALWAYS_INLINE void sift_up(Frontier *frontier, size_t hole, HeapEntry entry, bool by_key) {
    HeapEntry *heap = frontier->heap;
    for (; hole > 0 && goes_before(frontier, entry, heap[(hole - 1) / 2], by_key);
         hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = entry;
}

/* From the top, while a child goes before it; of equal children, the left one. This is also how
 * java.util.PriorityQueue pops. */
static ALWAYS_INLINE void sift_down(Frontier *frontier, HeapEntry entry, bool by_key) {
    HeapEntry *heap = frontier->heap;
    size_t hole = 0;
    for (size_t child = 1; child < frontier->count; child = 2 * hole + 1) {
        child += child + 1 < frontier->count &&
                 goes_before(frontier, heap[child + 1], heap[child], by_key);
        if (!goes_before(frontier, heap[child], entry, by_key))
            break;
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = entry;
}

/* How Python's heapq and GCC's std::priority_queue pop. The smaller child moves up, or of equal
 * children the right one, all the way to a leaf; the entry then rises from there. */
static void sift_down_to_leaf_and_up(Frontier *frontier, HeapEntry entry) {
    HeapEntry *heap = frontier->heap;
    size_t hole = 0;
    for (size_t child = 1; child < frontier->count; child = 2 * hole + 1) {
        child += child + 1 < frontier->count && heap[child + 1].priority <= heap[child].priority;
        heap[hole] = heap[child];
        hole = child;
    }
    sift_up(frontier, hole, entry, false);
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
    if (is_settled_by_key(frontier->ties))
        sift_up(frontier, frontier->count++, entry, true);
    else
        sift_up(frontier, frontier->count++, entry, false);
    return true;
}

NodeId frontier_pop_ranked(Frontier *frontier) {
    const NodeId first = node_of(frontier, frontier->heap[0]);
    const HeapEntry last = frontier->heap[--frontier->count];
    if (is_settled_by_key(frontier->ties))
        sift_down(frontier, last, true);
    else if (frontier->ties == TIES_HEAPQ)
        sift_down_to_leaf_and_up(frontier, last);
    else
        sift_down(frontier, last, false);
    return first;
}

bool frontier_set_aside(Frontier *frontier, Budget *budget, size_t most) {
    assert(frontier->kept_count == 0);
    const size_t count = min_u64(most, frontier->count);
    while (frontier->kept_capacity < count) {
        NodeId *kept = budget_grow(budget, frontier->kept, &frontier->kept_capacity, sizeof *kept);
        if (!kept)
            return false;
        frontier->kept = kept;
    }
    for (size_t left = count; left > 0; left--)
        frontier->kept[left - 1] = frontier_pop_ranked(frontier);
    frontier->kept_count = count;
    return true;
}

NodeId frontier_node_at(const Frontier *frontier, size_t index) {
    if (index >= frontier->count)
        return frontier->kept[index - frontier->count];
    if (frontier->kind == FRONTIER_PRIORITY)
        return node_of(frontier, frontier->heap[index]);
    return frontier->kind == FRONTIER_STACK ? frontier->stack[frontier->count - 1 - index]
                                            : frontier->oldest + (NodeId)index;
}
