/* A sum over tiles, on a board that fits one word. Whether a child is within the bound cannot be
 * predicted, so each is written down regardless and kept by counting it, with no branch. */
#include "search/fast/batch/kernel.h"

#include <stdlib.h>

enum { EDGES = PACKED_MAX_CELLS * MOVE_COUNT };

typedef struct {
    Packed both_cells[EDGES]; /* a 1 in the two cells of the edge */
    uint8_t shifts[EDGES];    /* to the cell of the tile that moves */
    uint8_t losses[EDGES * PACKED_MAX_CELLS];
} Tables;

static bool suits(const Estimator *estimator) {
    return size_cells(estimator->size) <= PACKED_MAX_CELLS && !estimator->heuristic->board_cost;
}

static bool open_tables(Gauge *gauge) {
    Tables *tables = calloc(1, sizeof *tables);
    if (!tables)
        return false;
    for (int edge = 0; edge < EDGES; edge++) {
        tables->shifts[edge] = (uint8_t)(4 * gauge->target[edge]);
        tables->both_cells[edge] =
            (Packed)1 << tables->shifts[edge] | (Packed)1 << 4 * (edge / MOVE_COUNT);
    }
    gauge->keeps_parity = gauge_list_losses(gauge, tables->losses, PACKED_MAX_CELLS);
    gauge->node_bytes = sizeof(PackedNode);
    gauge->tables = tables;
    return true;
}

static void plant(const Gauge *gauge, const uint8_t *tiles, void *node) {
    ((PackedNode *)node)->tiles = packed_from_tiles(tiles, size_cells(gauge->estimator->size));
}

static size_t sprout(const Gauge *gauge, const void *parents, Shoot *shoots, size_t count,
                     void *children) {
    const Tables *tables = gauge->tables;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Shoot shoot = shoots[i];
        const size_t edge = shoot.edge;
        const PackedNode *parent = shoot_parent(parents, shoot);
        const Packed tile = parent->tiles >> tables->shifts[edge] & 0xfU;
        const int slack = parent->twig.slack - tables->losses[edge * PACKED_MAX_CELLS + tile];
        PackedNode *child = (PackedNode *)children + kept;
        child->tiles = parent->tiles ^ tile * tables->both_cells[edge];
        child->twig.slack = (uint8_t)slack;
        shoots[kept] = shoot;
        kept += slack >= 0;
    }
    return kept;
}

const GaugeKind gauge_packed = {suits, open_tables, plant, sprout};
