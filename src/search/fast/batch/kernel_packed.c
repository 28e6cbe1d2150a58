/* A sum over tiles, on a board that fits one word. Whether a child is within the bound cannot be
 * predicted, so each is written down regardless and kept by counting it, with no branch. */
#include "search/fast/batch/kernel.h"

#include <stdlib.h>

enum { EDGES = PACKED_MAX_CELLS * MOVE_COUNT };

typedef struct {
    Packed both_cells[EDGES]; /* a 1 in the two cells of the edge */
    uint8_t shifts[EDGES];    /* to the cell of the tile that moves */
    uint8_t losses[EDGES * PACKED_MAX_CELLS];
} PackedTables;

static bool suits(const Estimator *estimator) {
    return size_cells(estimator->size) <= PACKED_MAX_CELLS && !estimator->heuristic->board_cost;
}

static bool open_tables(Kernel *kernel) {
    PackedTables *tables = calloc(1, sizeof *tables);
    if (!tables)
        return false;
    for (int edge = 0; edge < EDGES; edge++) {
        tables->shifts[edge] = (uint8_t)(4 * kernel->target[edge]);
        tables->both_cells[edge] =
            (Packed)1 << tables->shifts[edge] | (Packed)1 << 4 * (edge / MOVE_COUNT);
    }
    kernel->keeps_parity = kernel_list_losses(kernel, tables->losses, PACKED_MAX_CELLS);
    kernel->node_bytes = sizeof(PackedNode);
    kernel->tables = tables;
    return true;
}

static void make_root(const Kernel *kernel, const uint8_t *tiles, void *node) {
    ((PackedNode *)node)->tiles = packed_from_tiles(tiles, size_cells(kernel->estimator->size));
}

static size_t expand(const Kernel *kernel, const void *parents, CandidateMove *candidates,
                     size_t count, void *children) {
    const PackedTables *tables = kernel->tables;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const CandidateMove candidate = candidates[i];
        const size_t edge = candidate.edge;
        const PackedNode *parent = candidate_parent(parents, candidate);
        const Packed tile = parent->tiles >> tables->shifts[edge] & 0xfU;
        const int slack = parent->head.slack - tables->losses[edge * PACKED_MAX_CELLS + tile];
        PackedNode *child = (PackedNode *)children + kept;
        child->tiles = parent->tiles ^ tile * tables->both_cells[edge];
        child->head.slack = (uint8_t)slack;
        candidates[kept] = candidate;
        kept += slack >= 0;
    }
    return kept;
}

const KernelKind kernel_packed = {suits, open_tables, make_root, expand};
