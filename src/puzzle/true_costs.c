/* Dijkstra's algorithm, backwards from the goal. Under unit costs breadth-first search does the
 * same more quickly. */
#include "tilescope/puzzle/true_costs.h"

#include "tilescope/puzzle/parity.h"

#include <stdlib.h>
#include <string.h>

enum { UNREACHED = UINT16_MAX, BOARD_BITS = 4 * SPACE_MAX_CELLS, POPS_BETWEEN_POLLS = 1 << 14 };

_Static_assert(SPACE_MAX_DISTANCE *MAX_MOVE_COST + MAX_MOVE_COST < UNREACHED, "costs must fit");

/* A binary min-heap. An entry has a cost in its high bits and a packed board in its low bits. */
typedef struct {
    uint64_t *entries;
    size_t count;
} Heap;

static void heap_push(Heap *heap, uint64_t entry) {
    size_t hole = heap->count++;
    for (; hole > 0 && entry < heap->entries[(hole - 1) / 2]; hole = (hole - 1) / 2)
        heap->entries[hole] = heap->entries[(hole - 1) / 2];
    heap->entries[hole] = entry;
}

static uint64_t heap_pop(Heap *heap) {
    uint64_t *entries = heap->entries;
    const uint64_t first = entries[0];
    const uint64_t last = entries[--heap->count];
    size_t hole = 0;
    for (size_t child = 1; child < heap->count; child = 2 * hole + 1) {
        child += child + 1 < heap->count && entries[child + 1] < entries[child];
        if (entries[child] >= last)
            break;
        entries[hole] = entries[child];
        hole = child;
    }
    entries[hole] = last;
    return first;
}

static void relax(TrueCosts *table, Heap *heap, Packed board, uint32_t cost) {
    uint16_t *known = &table->by_rank[space_rank_packed(&table->space, board)];
    if (cost < *known) {
        *known = (uint16_t)cost;
        heap_push(heap, (uint64_t)cost << BOARD_BITS | board);
    }
}

/* The move that leads from a neighbour to `board` is the reverse of the one that makes it. */
static void relax_neighbours(TrueCosts *table, Heap *heap, const Costs *costs, Packed board,
                             uint32_t cost) {
    const int blank = packed_blank(board);
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        const int cell = size_neighbour(table->space.size, blank, move);
        if (cell != NO_CELL)
            relax(table, heap, packed_slide(board, blank, cell),
                  cost + move_cost(costs, packed_tile(board, cell), move_opposite(move)));
    }
}

static bool search_from_goal(TrueCosts *table, const Costs *costs, CancelToken cancel) {
    /* A board is pushed at most once from each neighbour. Only the part in use gets pages. */
    Heap heap = {.entries = malloc((size_t)table->space.count * MOVE_COUNT * sizeof(uint64_t))};
    if (!heap.entries)
        return false;
    memset(table->by_rank, 0xff, table->space.count * sizeof *table->by_rank);
    relax(table, &heap, packed_from_tiles(table->goal.tiles, size_cells(table->goal.size)), 0);
    for (uint32_t pops = 0; heap.count > 0; pops++) {
        if (pops % POPS_BETWEEN_POLLS == 0 && cancel_requested(cancel))
            break;
        const uint64_t entry = heap_pop(&heap);
        const Packed board = entry & (((Packed)1 << BOARD_BITS) - 1);
        const uint32_t cost = (uint32_t)(entry >> BOARD_BITS);
        if (cost == table->by_rank[space_rank_packed(&table->space, board)]) {
            table->greatest = cost;
            relax_neighbours(table, &heap, costs, board, cost);
        }
    }
    free(heap.entries);
    return heap.count == 0;
}

static bool copy_distances(TrueCosts *table, CancelToken cancel) {
    Distances distances;
    if (!distances_measure_until(&distances, &table->goal, cancel))
        return false;
    for (Rank rank = 0; rank < table->space.count; rank++)
        table->by_rank[rank] = distances.by_rank[rank];
    table->greatest = (uint32_t)distances.farthest;
    distances_free(&distances);
    return true;
}

bool true_costs_measure(TrueCosts *table, const Board *goal, const Costs *costs,
                        CancelToken cancel) {
    *table = (TrueCosts){.space = space_of(goal), .goal = *goal};
    table->by_rank = malloc(table->space.count * sizeof *table->by_rank);
    if (table->by_rank && (costs_are_unit(costs) ? copy_distances(table, cancel)
                                                 : search_from_goal(table, costs, cancel)))
        return true;
    true_costs_free(table);
    return false;
}

void true_costs_free(TrueCosts *table) {
    free(table->by_rank);
    *table = (TrueCosts){0};
}

int true_cost_of(const TrueCosts *table, const Board *board) {
    return parity_can_reach(board, &table->goal) ? table->by_rank[space_rank(&table->space, board)]
                                                 : -1;
}
