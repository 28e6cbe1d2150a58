/* A group's moves with the tiles' names left out: the small graph that a table is built on.
 *
 * A *set* is the cells that the group takes. It cuts the other cells into regions, within which the
 * blank moves free of charge, and a *layout* is a set with the blank in one of them. The tiles'
 * names are then an *order*: which of them comes first, second and so on in reading order. */
#ifndef TILESCOPE_PDB_LAYOUTS_H
#define TILESCOPE_PDB_LAYOUTS_H

#include "tilescope/pdb/pattern.h"
#include "tilescope/puzzle/board.h"

typedef uint32_t CellMask;

/* A move that ends in a layout. Its tile goes from one place in reading order to another. */
typedef struct {
    uint32_t source; /* the layout that it starts from */
    uint8_t from_place;
    uint8_t to_place;
} Arrival;

typedef struct {
    BoardSize size;
    int tile_count;
    uint32_t set_count;
    uint32_t layout_count;
    CellMask *sets;          /* in rising order */
    uint32_t *first_layout;  /* by set, and one more for the end */
    CellMask *regions;       /* by layout */
    uint32_t *first_arrival; /* by layout, and one more for the end */
    Arrival *arrivals;
    uint32_t choices[PATTERN_MAX_CELLS][PATTERN_MAX_TILES + 1]; /* binomial coefficients */
} Layouts;

uint32_t layouts_set_count(int cells, int tile_count);
uint32_t layouts_order_count(int tile_count);

/* The next larger mask with as many cells. */
CellMask layouts_next_set(CellMask set);

/* Returns false if memory runs out. Either way, layouts_free must follow. */
bool layouts_list(Layouts *layouts, BoardSize size, int tile_count);
void layouts_free(Layouts *layouts);

uint32_t layouts_find(const Layouts *layouts, CellMask set, int blank);

static inline int mask_first_cell(CellMask mask) {
    return __builtin_ctz(mask);
}

/* The place in reading order that a tile on `cell` has. */
static inline int mask_cells_before(CellMask mask, int cell) {
    return __builtin_popcount(mask & ((1U << cell) - 1));
}

#endif
