/* A heuristic in the form that a comb wants: it makes many children at a time, updates h by what
 * each move changes, and keeps only the children within the bound. */
#ifndef TILESCOPE_SEARCH_FAST_BATCH_KERNEL_H
#define TILESCOPE_SEARCH_FAST_BATCH_KERNEL_H

#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/packed.h"
#include "tilescope/search/heuristic.h"

#include <string.h>

enum {
    GAUGE_BATCH = 64, /* parents at a time */
    GAUGE_MOST_SHOOTS = GAUGE_BATCH * MOVE_COUNT,
    GAUGE_CHUNK = 16, /* nodes are copied in pieces of a fixed size, which need no call */
    GAUGE_MOST_NODE_BYTES = 128,
    GAUGE_MOST_SLACK = INT8_MAX,
};

/* How every node begins. What follows is the gauge's own record of the board. */
typedef struct {
    uint16_t g;
    uint16_t mark;  /* handed down from parent to child; see comb.h */
    uint16_t state; /* of the pruner */
    uint8_t blank;
    uint8_t slack; /* the bound, less f */
} Twig;

/* Room for a node of any gauge. */
typedef union {
    Twig twig;
    uint64_t words[GAUGE_MOST_NODE_BYTES / sizeof(uint64_t)];
} NodeRoom;

/* A move to try. */
typedef struct {
    uint16_t parent; /* in bytes from the first of the batch */
    uint16_t edge;   /* the blank's cell * MOVE_COUNT + the Move */
} Shoot;

typedef struct Gauge Gauge;

typedef struct {
    /* Asked only about a heuristic whose tile costs suit every kind. */
    bool (*suits)(const Estimator *estimator);
    /* Sets `node_bytes`, `tables` and `keeps_parity`. Returns false if memory runs out. */
    bool (*open)(Gauge *gauge);
    /* Writes the rest of a node whose Twig is filled in. */
    void (*plant)(const Gauge *gauge, const uint8_t *tiles, void *node);
    /* Drops the shoots that lead over the bound, keeping the order of the rest, and returns how
     * many are left. For each it writes a child, though of the Twig only the slack. `children`
     * must have room for all `count`. */
    size_t (*sprout)(const Gauge *gauge, const void *parents, Shoot *shoots, size_t count,
                     void *children);
} GaugeKind;

struct Gauge {
    const GaugeKind *kind;
    const Estimator *estimator;
    size_t node_bytes;        /* a multiple of GAUGE_CHUNK */
    void *tables;             /* one block from malloc */
    bool keeps_parity;        /* every move changes f by an even number */
    uint8_t exits[MAX_CELLS]; /* by cell: a bit for each Move that stays on the board */
    uint8_t target[MAX_CELLS * MOVE_COUNT]; /* by edge: the cell that it leads to */
};

extern const GaugeKind gauge_packed;
extern const GaugeKind gauge_patterns;
extern const GaugeKind gauge_wide;

/* A node of gauge_packed. */
typedef struct {
    Twig twig;
    Packed tiles;
} PackedNode;

/* True of `misplaced`, `manhattan`, `conflict` and `pdb`: their values are whole numbers that a
 * move can update, and 0 only at the goal. */
bool gauge_suits(const Estimator *estimator);

/* The estimator must suit, and outlive the gauge. Returns false if memory runs out. */
bool gauge_open(Gauge *gauge, const Estimator *estimator);
void gauge_close(Gauge *gauge);

/* False, too, if the heuristic has no tile costs. */
bool gauge_has_whole_tile_costs(const Estimator *estimator);

/* Fills losses[edge * stride + tile] with what that tile's move adds to g plus the sum of tile
 * costs, and returns whether all of those are even. */
bool gauge_list_losses(const Gauge *gauge, uint8_t *losses, int stride);

static inline size_t gauge_node_bytes(size_t needed) {
    return (needed + GAUGE_CHUNK - 1) / GAUGE_CHUNK * GAUGE_CHUNK;
}

static ALWAYS_INLINE void gauge_copy_node(const Gauge *gauge, void *to, const void *from) {
    const size_t node_bytes = gauge->node_bytes;
    for (size_t at = 0; at < node_bytes; at += GAUGE_CHUNK)
        memcpy((unsigned char *)to + at, (const unsigned char *)from + at, GAUGE_CHUNK);
}

static inline const void *shoot_parent(const void *parents, Shoot shoot) {
    return (const unsigned char *)parents + shoot.parent;
}

#endif
