/* Lists the frontier by popping a copy of it. The order is therefore the search's own, even where
 * ties are left to the shape of a heap. */
#include "tilescope/search/waiting.h"

#include "search/algorithms/shared.h"

#include <stdlib.h>
#include <string.h>

static WaitingNode waiting_node(const Search *search, NodeId id) {
    const NodeView node = search_node(search, id);
    return (WaitingNode){id, config_rank(&search->plan.config, node.g, node.h)};
}

/* The search stays where it is while it may, so among equals the deepest goes first. */
static void list_recursion(const Search *search, WaitingNode *nodes) {
    const size_t count = recursion_list_waiting(search, nodes);
    assert(count == search->counters.frontier);
    for (size_t i = 1; i < count; i++) {
        const WaitingNode next = nodes[i];
        size_t at = i;
        for (; at > 0 && nodes[at - 1].rank > next.rank; at--)
            nodes[at] = nodes[at - 1];
        nodes[at] = next;
    }
}

bool search_list_waiting(const Search *search, WaitingNode *nodes) {
    Frontier copy = search->frontier;
    if (copy.kind == FRONTIER_RECURSION) {
        list_recursion(search, nodes);
        return true;
    }
    /* Only a heap is written to by a pop. */
    HeapEntry *heap = NULL;
    if (copy.kind == FRONTIER_PRIORITY && copy.count > 0) {
        heap = malloc(copy.count * sizeof *heap);
        if (!heap)
            return false;
        copy.heap = memcpy(heap, copy.heap, copy.count * sizeof *heap);
    }
    for (size_t count = 0; count < search->counters.frontier;) {
        const NodeId id = frontier_pop(&copy);
        if (!engine_node(search, id)->superseded)
            nodes[count++] = waiting_node(search, id);
    }
    free(heap);
    return true;
}
