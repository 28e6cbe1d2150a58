/* A sum over tiles, plus any cost of the whole board that a move can update, on a board of any
 * size at a byte a cell. Copying such a board is costly, so only the children that stay are made.
 */
#include "search/fast/batch/kernel.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    BatchNode head;
    uint8_t tiles[];
} WideNode;

_Static_assert(sizeof(WideNode) + MAX_CELLS + KERNEL_CHUNK <= KERNEL_MOST_NODE_BYTES,
               "a node must fit");

static bool suits(const Estimator *estimator) {
    const Heuristic *heuristic = estimator->heuristic;
    return !heuristic->board_cost || heuristic->board_cost_change;
}

static bool open_tables(Kernel *kernel) {
    const int cells = size_cells(kernel->estimator->size);
    kernel->tables = calloc((size_t)cells * MOVE_COUNT, cells);
    kernel->node_bytes = kernel_node_bytes(sizeof(WideNode) + cells);
    kernel->keeps_parity = kernel->tables && kernel_list_losses(kernel, kernel->tables, cells);
    return kernel->tables != NULL;
}

static void make_root(const Kernel *kernel, const uint8_t *tiles, void *node) {
    memcpy(((WideNode *)node)->tiles, tiles, size_cells(kernel->estimator->size));
}

static size_t keep_within_bound(const Kernel *kernel, const void *parents,
                                CandidateMove *candidates, size_t count, uint8_t *slacks) {
    const Estimator *estimator = kernel->estimator;
    const BoardCostChange change = estimator->heuristic->board_cost_change;
    const uint8_t *losses = kernel->tables;
    const int cells = size_cells(estimator->size);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const CandidateMove candidate = candidates[i];
        const WideNode *parent = candidate_parent(parents, candidate);
        const int cell = kernel->target[candidate.edge];
        int slack = parent->head.slack - losses[candidate.edge * cells + parent->tiles[cell]];
        if (change)
            slack -= change(estimator, parent->tiles, cell, parent->head.blank);
        slacks[kept] = (uint8_t)slack;
        candidates[kept] = candidate;
        kept += slack >= 0;
    }
    return kept;
}

static size_t expand(const Kernel *kernel, const void *parents, CandidateMove *candidates,
                     size_t count, void *children) {
    const size_t node_bytes = kernel->node_bytes;
    uint8_t slacks[BATCH_MOST_CHILDREN];
    const size_t kept = keep_within_bound(kernel, parents, candidates, count, slacks);
    for (size_t i = 0; i < kept; i++) {
        const WideNode *parent = candidate_parent(parents, candidates[i]);
        WideNode *child = (void *)((unsigned char *)children + i * node_bytes);
        kernel_copy_node(kernel, child, parent);
        const int cell = kernel->target[candidates[i].edge];
        child->tiles[parent->head.blank] = parent->tiles[cell];
        child->tiles[cell] = BLANK;
        child->head.slack = slacks[i];
    }
    return kept;
}

const KernelKind kernel_wide = {suits, open_tables, make_root, expand};
