/* Pattern databases. A lookup mostly misses the cache, so a batch asks for all of its entries
 * before it reads any. Each view is asked only about the children that are still within the bound.
 */
#include "search/fast/batch/kernel.h"

#include <stdlib.h>
#include <string.h>

enum { EDGES = PATTERN_MAX_CELLS * MOVE_COUNT, TILES = 32 };

/* After the tiles come the detours and the key of each group in each view, where a Seat says. */
typedef struct {
    Twig twig;
    uint8_t spare[PDB_MAX_VIEWS]; /* the detours that each view could add within the bound */
    uint8_t tiles[];              /* by cell; that of the blank holds anything */
} PatternNode;

/* What concerns one tile in one view. */
typedef struct {
    PatternTable table;
    uint8_t detours_at; /* in bytes from the start of a node */
    uint8_t key_at;
    uint8_t shift; /* within the key */
} Seat;

typedef struct {
    Seat seats[TILES][PDB_MAX_VIEWS];
    uint8_t losses[EDGES * TILES];            /* in detours */
    uint32_t key_steps[EDGES][PDB_MAX_VIEWS]; /* the change of the cell, as a view numbers it */
} Tables;

/* A child that has not been made yet. */
typedef struct {
    const unsigned char *parent;
    const Seat *seats;    /* of the tile that moves */
    const uint8_t *entry; /* the byte that is on its way */
    Shoot shoot;
    uint32_t keys[PDB_MAX_VIEWS];
    uint8_t most[PDB_MAX_VIEWS]; /* the detours that the tile's group may have */
    uint8_t detours[PDB_MAX_VIEWS];
    uint8_t entry_shift;
} Bud;

typedef struct {
    Bud all[GAUGE_MOST_SHOOTS];
    Bud *living[GAUGE_MOST_SHOOTS];
    size_t count; /* of the living */
} Buds;

static bool suits(const Estimator *estimator) {
    return estimator->heuristic == heuristic_named("pdb");
}

/* Returns the bytes of a node. */
static size_t assign_seats(const Pdb *pdb, Tables *tables) {
    const size_t slots = (size_t)pdb->group_count * PDB_MAX_VIEWS;
    const size_t detours_at = offsetof(PatternNode, tiles) + pdb->cells;
    const size_t keys_at = (detours_at + slots + 3) / 4 * 4;
    for (int tile = 1; tile < pdb->cells; tile++) {
        for (int view = 0; view < PDB_MAX_VIEWS; view++) {
            const int group = pdb->views[view].group_of[tile];
            const size_t slot = group * PDB_MAX_VIEWS + view;
            tables->seats[tile][view] = (Seat){.table = pdb->tables[group],
                                               .detours_at = (uint8_t)(detours_at + slot),
                                               .key_at = (uint8_t)(keys_at + 4 * slot),
                                               .shift = pdb->views[view].shift_of[tile]};
        }
    }
    return gauge_node_bytes(keys_at + 4 * slots);
}

static bool open_tables(Gauge *gauge) {
    const Pdb *pdb = &gauge->estimator->pdb;
    Tables *tables = calloc(1, sizeof *tables);
    if (!tables)
        return false;
    for (int view = 0; view < pdb->view_count; view++) {
        const uint8_t *cell_of = pdb->views[view].cell_of;
        for (int edge = 0; edge < pdb->cells * MOVE_COUNT; edge++)
            tables->key_steps[edge][view] =
                (uint32_t)cell_of[edge / MOVE_COUNT] - cell_of[gauge->target[edge]];
    }
    gauge->keeps_parity = gauge_list_losses(gauge, tables->losses, TILES);
    for (int i = 0; i < COUNT_OF(tables->losses); i++)
        tables->losses[i] /= MOVES_PER_DETOUR;
    gauge->node_bytes = assign_seats(pdb, tables);
    gauge->tables = tables;
    return true;
}

static void plant(const Gauge *gauge, const uint8_t *tiles, void *room) {
    const Pdb *pdb = &gauge->estimator->pdb;
    const Tables *tables = gauge->tables;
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
            const Seat *seat = &tables->seats[tile][view];
            const int group = pdb->views[view].group_of[tile];
            bytes[seat->detours_at] = detours[group];
            memcpy(bytes + seat->key_at, &keys[group], sizeof *keys);
        }
    }
    const int allowed = max_int(totals[0], totals[1]) + node->twig.slack / MOVES_PER_DETOUR;
    for (int view = 0; view < PDB_MAX_VIEWS; view++)
        node->spare[view] = (uint8_t)(allowed - totals[view]);
}

/* Many a child is over the bound by the groups that its move leaves alone, and needs no lookup. */
static ALWAYS_INLINE void list_buds(const Gauge *gauge, const void *parents, const Shoot *shoots,
                                    size_t count, int views, Buds *restrict buds) {
    const Tables *tables = gauge->tables;
    size_t living = 0;
    for (size_t i = 0; i < count; i++) {
        const PatternNode *parent = shoot_parent(parents, shoots[i]);
        const size_t edge = shoots[i].edge;
        const size_t tile = parent->tiles[gauge->target[edge]];
        const int loss = tables->losses[edge * TILES + tile];
        Bud *bud = &buds->all[i];
        bud->parent = (const unsigned char *)parent;
        bud->seats = tables->seats[tile];
        bud->shoot = shoots[i];
        int signs = 0;
        for (int view = 0; view < views; view++) {
            const int most = parent->spare[view] + bud->parent[bud->seats[view].detours_at] - loss;
            bud->most[view] = (uint8_t)most;
            signs |= most;
        }
        buds->living[living] = bud;
        living += signs >= 0;
    }
    buds->count = living;
}

static ALWAYS_INLINE void ask_view(const Tables *tables, int view, Buds *restrict buds) {
    for (size_t i = 0, count = buds->count; i < count; i++) {
        Bud *bud = buds->living[i];
        const Seat *seat = &bud->seats[view];
        uint32_t key = 0;
        memcpy(&key, bud->parent + seat->key_at, sizeof key);
        key += tables->key_steps[bud->shoot.edge][view] << seat->shift;
        const uint32_t entry = pattern_entry(&seat->table, key);
        const uint8_t *byte = &seat->table.entries[entry / 2];
        __builtin_prefetch(byte);
        bud->keys[view] = key;
        bud->entry = byte;
        bud->entry_shift = (uint8_t)(entry % 2 * 4);
    }
}

static ALWAYS_INLINE void read_view(int view, Buds *restrict buds) {
    size_t living = 0;
    for (size_t i = 0, count = buds->count; i < count; i++) {
        Bud *bud = buds->living[i];
        const unsigned detours = *bud->entry >> bud->entry_shift & PATTERN_MAX_DETOURS;
        bud->detours[view] = (uint8_t)detours;
        buds->living[living] = bud;
        living += detours <= bud->most[view];
    }
    buds->count = living;
}

static ALWAYS_INLINE void make_child(const Gauge *gauge, const Bud *bud, int views,
                                     unsigned char *restrict bytes) {
    const PatternNode *parent = (const void *)bud->parent;
    PatternNode *child = (void *)bytes;
    gauge_copy_node(gauge, child, parent);
    int least = UINT8_MAX;
    for (int view = 0; view < views; view++) {
        const int spare = bud->most[view] - bud->detours[view];
        bytes[bud->seats[view].detours_at] = bud->detours[view];
        memcpy(bytes + bud->seats[view].key_at, &bud->keys[view], sizeof *bud->keys);
        child->spare[view] = (uint8_t)spare;
        least = min_int(least, spare);
    }
    child->tiles[parent->twig.blank] = parent->tiles[gauge->target[bud->shoot.edge]];
    child->twig.slack = (uint8_t)(least * MOVES_PER_DETOUR);
}

static ALWAYS_INLINE size_t sprout_in_views(const Gauge *gauge, const void *parents, Shoot *shoots,
                                            size_t count, unsigned char *children, int views) {
    Buds buds;
    list_buds(gauge, parents, shoots, count, views, &buds);
#pragma GCC unroll 2
    for (int view = 0; view < views; view++) {
        ask_view(gauge->tables, view, &buds);
        read_view(view, &buds);
    }
    for (size_t i = 0; i < buds.count; i++, children += gauge->node_bytes) {
        shoots[i] = buds.living[i]->shoot;
        make_child(gauge, buds.living[i], views, children);
    }
    return buds.count;
}

static size_t sprout(const Gauge *gauge, const void *parents, Shoot *shoots, size_t count,
                     void *children) {
    return gauge->estimator->pdb.view_count == 1
               ? sprout_in_views(gauge, parents, shoots, count, children, 1)
               : sprout_in_views(gauge, parents, shoots, count, children, PDB_MAX_VIEWS);
}

const GaugeKind gauge_patterns = {suits, open_tables, plant, sprout};
