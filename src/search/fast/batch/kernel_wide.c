/* A sum over tiles, plus any cost of the whole board that a move can update, on a board of any
 * size at a byte a cell. Copying such a board is dear, so only the children that stay are made. */
#include "search/fast/batch/kernel.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Twig twig;
    uint8_t tiles[];
} WideNode;

_Static_assert(sizeof(WideNode) + MAX_CELLS + GAUGE_CHUNK <= GAUGE_MOST_NODE_BYTES,
               "a node must fit");

static bool suits(const Estimator *estimator) {
    const Heuristic *heuristic = estimator->heuristic;
    return !heuristic->board_cost || heuristic->board_cost_change;
}

static bool open_tables(Gauge *gauge) {
    const int cells = size_cells(gauge->estimator->size);
    gauge->tables = calloc((size_t)cells * MOVE_COUNT, cells);
    gauge->node_bytes = gauge_node_bytes(sizeof(WideNode) + cells);
    gauge->keeps_parity = gauge->tables && gauge_list_losses(gauge, gauge->tables, cells);
    return gauge->tables != NULL;
}

static void plant(const Gauge *gauge, const uint8_t *tiles, void *node) {
    memcpy(((WideNode *)node)->tiles, tiles, size_cells(gauge->estimator->size));
}

static size_t keep_within_bound(const Gauge *gauge, const void *parents, Shoot *shoots,
                                size_t count, uint8_t *slacks) {
    const Estimator *estimator = gauge->estimator;
    const BoardCostChange change = estimator->heuristic->board_cost_change;
    const uint8_t *losses = gauge->tables;
    const int cells = size_cells(estimator->size);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Shoot shoot = shoots[i];
        const WideNode *parent = shoot_parent(parents, shoot);
        const int cell = gauge->target[shoot.edge];
        int slack = parent->twig.slack - losses[shoot.edge * cells + parent->tiles[cell]];
        if (change)
            slack -= change(estimator, parent->tiles, cell, parent->twig.blank);
        slacks[kept] = (uint8_t)slack;
        shoots[kept] = shoot;
        kept += slack >= 0;
    }
    return kept;
}

static size_t sprout(const Gauge *gauge, const void *parents, Shoot *shoots, size_t count,
                     void *children) {
    const size_t node_bytes = gauge->node_bytes;
    uint8_t slacks[GAUGE_MOST_SHOOTS];
    const size_t kept = keep_within_bound(gauge, parents, shoots, count, slacks);
    for (size_t i = 0; i < kept; i++) {
        const WideNode *parent = shoot_parent(parents, shoots[i]);
        WideNode *child = (void *)((unsigned char *)children + i * node_bytes);
        gauge_copy_node(gauge, child, parent);
        const int cell = gauge->target[shoots[i].edge];
        child->tiles[parent->twig.blank] = parent->tiles[cell];
        child->tiles[cell] = BLANK;
        child->twig.slack = slacks[i];
    }
    return kept;
}

const GaugeKind gauge_wide = {suits, open_tables, plant, sprout};
