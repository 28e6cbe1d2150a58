/* Pattern databases. A lookup mostly misses the cache, so a batch asks for all of its entries
 * before it reads any. Each view is asked only about the children that are still within the bound.
 */
#include "search/fast/batch/kernel.h"

#include <stdlib.h>
#include <string.h>

enum { EDGES = PATTERN_MAX_CELLS * MOVE_COUNT, TILES = 32 };

/* After the tiles come the detours and the key of each group in each view, where a TileSlot says.
 */
typedef struct {
    BatchNode head;
    uint8_t spare[PDB_MAX_VIEWS]; /* the detours that each view could add within the bound */
    uint8_t tiles[];              /* by cell; that of the blank holds anything */
} PatternNode;

/* What concerns one tile in one view. */
typedef struct {
    PatternTable table;
    uint8_t detours_at; /* in bytes from the start of a node */
    uint8_t key_at;
    uint8_t shift; /* within the key */
} TileSlot;

typedef struct {
    TileSlot slots[TILES][PDB_MAX_VIEWS];
    uint8_t losses[EDGES * TILES];            /* in detours */
    uint32_t key_steps[EDGES][PDB_MAX_VIEWS]; /* the change of the cell, as a view numbers it */
} PdbKernelTables;

/* A child that has not been made yet. */
typedef struct {
    const unsigned char *parent;
    const TileSlot *slots; /* of the tile that moves */
    const uint8_t *entry;  /* the byte being prefetched */
    CandidateMove candidate;
    uint32_t keys[PDB_MAX_VIEWS];
    uint8_t most[PDB_MAX_VIEWS]; /* the detours that the tile's group may have */
    uint8_t detours[PDB_MAX_VIEWS];
    uint8_t entry_shift;
} PendingChild;

typedef struct {
    PendingChild all[BATCH_MOST_CHILDREN];
    PendingChild *kept[BATCH_MOST_CHILDREN];
    size_t count; /* of those still within the bound */
} PendingChildren;

static bool suits(const Estimator *estimator) {
    return estimator->heuristic == heuristic_named("pdb");
}

/* Returns the bytes of a node. */
static size_t assign_slots(const Pdb *pdb, PdbKernelTables *tables) {
    const size_t slots = (size_t)pdb->group_count * PDB_MAX_VIEWS;
    const size_t detours_at = offsetof(PatternNode, tiles) + pdb->cells;
    const size_t keys_at = (detours_at + slots + 3) / 4 * 4;
    for (int tile = 1; tile < pdb->cells; tile++) {
        for (int view = 0; view < PDB_MAX_VIEWS; view++) {
            const int group = pdb->views[view].group_of[tile];
            const size_t slot = group * PDB_MAX_VIEWS + view;
            tables->slots[tile][view] = (TileSlot){.table = pdb->tables[group],
                                                   .detours_at = (uint8_t)(detours_at + slot),
                                                   .key_at = (uint8_t)(keys_at + 4 * slot),
                                                   .shift = pdb->views[view].shift_of[tile]};
        }
    }
    return kernel_node_bytes(keys_at + 4 * slots);
}

static bool open_tables(Kernel *kernel) {
    const Pdb *pdb = &kernel->estimator->pdb;
    PdbKernelTables *tables = calloc(1, sizeof *tables);
    if (!tables)
        return false;
    for (int view = 0; view < pdb->view_count; view++) {
        const uint8_t *cell_of = pdb->views[view].cell_of;
        for (int edge = 0; edge < pdb->cells * MOVE_COUNT; edge++)
            tables->key_steps[edge][view] =
                (uint32_t)cell_of[edge / MOVE_COUNT] - cell_of[kernel->target[edge]];
    }
    kernel->keeps_parity = kernel_list_losses(kernel, tables->losses, TILES);
    for (int i = 0; i < COUNT_OF(tables->losses); i++)
        tables->losses[i] /= MOVES_PER_DETOUR;
    kernel->node_bytes = assign_slots(pdb, tables);
    kernel->tables = tables;
    return true;
}

static void make_root(const Kernel *kernel, const uint8_t *tiles, void *room) {
    const Pdb *pdb = &kernel->estimator->pdb;
    const PdbKernelTables *tables = kernel->tables;
    unsigned char *bytes = room;
    PatternNode *node = room;
    memcpy(node->tiles, tiles, pdb->cells);
    int totals[PDB_MAX_VIEWS] = {0};
    for (int view = 0; view < pdb->view_count; view++) {
        uint32_t keys[PATTERN_MAX_GROUPS];
        uint8_t detours[PATTERN_MAX_GROUPS];
        pdb_keys(pdb, &pdb->views[view], tiles, keys);
        for (int group = 0; group < pdb->group_count; group++) {
            detours[group] = (uint8_t)pattern_detours(&pdb->tables[group], keys[group]);
            totals[view] += detours[group];
        }
        for (int tile = 1; tile < pdb->cells; tile++) {
            const TileSlot *slot = &tables->slots[tile][view];
            const int group = pdb->views[view].group_of[tile];
            bytes[slot->detours_at] = detours[group];
            memcpy(bytes + slot->key_at, &keys[group], sizeof *keys);
        }
    }
    const int allowed = max_int(totals[0], totals[1]) + node->head.slack / MOVES_PER_DETOUR;
    for (int view = 0; view < PDB_MAX_VIEWS; view++)
        node->spare[view] = (uint8_t)(allowed - totals[view]);
}

/* Many a child is over the bound by the groups that its move leaves alone, and needs no lookup. */
static ALWAYS_INLINE void list_pending(const Kernel *kernel, const void *parents,
                                       const CandidateMove *candidates, size_t count, int views,
                                       PendingChildren *restrict batch) {
    const PdbKernelTables *tables = kernel->tables;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const PatternNode *parent = candidate_parent(parents, candidates[i]);
        const size_t edge = candidates[i].edge;
        const size_t tile = parent->tiles[kernel->target[edge]];
        const int loss = tables->losses[edge * TILES + tile];
        PendingChild *pending = &batch->all[i];
        pending->parent = (const unsigned char *)parent;
        pending->slots = tables->slots[tile];
        pending->candidate = candidates[i];
        int signs = 0;
        for (int view = 0; view < views; view++) {
            const int most =
                parent->spare[view] + pending->parent[pending->slots[view].detours_at] - loss;
            pending->most[view] = (uint8_t)most;
            signs |= most;
        }
        batch->kept[kept] = pending;
        kept += signs >= 0;
    }
    batch->count = kept;
}

static ALWAYS_INLINE void ask_view(const PdbKernelTables *tables, int view,
                                   PendingChildren *restrict batch) {
    for (size_t i = 0, count = batch->count; i < count; i++) {
        PendingChild *pending = batch->kept[i];
        const TileSlot *slot = &pending->slots[view];
        uint32_t key = 0;
        memcpy(&key, pending->parent + slot->key_at, sizeof key);
        key += tables->key_steps[pending->candidate.edge][view] << slot->shift;
        const uint32_t entry = pattern_entry(&slot->table, key);
        const uint8_t *byte = &slot->table.entries[entry / 2];
        __builtin_prefetch(byte);
        pending->keys[view] = key;
        pending->entry = byte;
        pending->entry_shift = (uint8_t)(entry % 2 * 4);
    }
}

static ALWAYS_INLINE void read_view(int view, PendingChildren *restrict batch) {
    size_t kept = 0;
    for (size_t i = 0, count = batch->count; i < count; i++) {
        PendingChild *pending = batch->kept[i];
        const unsigned detours = *pending->entry >> pending->entry_shift & PATTERN_MAX_DETOURS;
        pending->detours[view] = (uint8_t)detours;
        batch->kept[kept] = pending;
        kept += detours <= pending->most[view];
    }
    batch->count = kept;
}

static ALWAYS_INLINE void make_child(const Kernel *kernel, const PendingChild *pending, int views,
                                     unsigned char *restrict bytes) {
    const PatternNode *parent = (const void *)pending->parent;
    PatternNode *child = (void *)bytes;
    kernel_copy_node(kernel, child, parent);
    int least = UINT8_MAX;
    for (int view = 0; view < views; view++) {
        const int spare = pending->most[view] - pending->detours[view];
        bytes[pending->slots[view].detours_at] = pending->detours[view];
        memcpy(bytes + pending->slots[view].key_at, &pending->keys[view], sizeof *pending->keys);
        child->spare[view] = (uint8_t)spare;
        least = min_int(least, spare);
    }
    child->tiles[parent->head.blank] = parent->tiles[kernel->target[pending->candidate.edge]];
    child->head.slack = (uint8_t)(least * MOVES_PER_DETOUR);
}

static ALWAYS_INLINE size_t expand_in_views(const Kernel *kernel, const void *parents,
                                            CandidateMove *candidates, size_t count,
                                            unsigned char *children, int views) {
    PendingChildren batch;
    list_pending(kernel, parents, candidates, count, views, &batch);
#pragma GCC unroll 2
    for (int view = 0; view < views; view++) {
        ask_view(kernel->tables, view, &batch);
        read_view(view, &batch);
    }
    for (size_t i = 0; i < batch.count; i++, children += kernel->node_bytes) {
        candidates[i] = batch.kept[i]->candidate;
        make_child(kernel, batch.kept[i], views, children);
    }
    return batch.count;
}

static size_t expand(const Kernel *kernel, const void *parents, CandidateMove *candidates,
                     size_t count, void *children) {
    return kernel->estimator->pdb.view_count == 1
               ? expand_in_views(kernel, parents, candidates, count, children, 1)
               : expand_in_views(kernel, parents, candidates, count, children, PDB_MAX_VIEWS);
}

const KernelKind kernel_pdb = {suits, open_tables, make_root, expand};
