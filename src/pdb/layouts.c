#include "pdb/layouts.h"

#include <stdlib.h>

/* What it takes to move a whole mask of cells by one step. */
typedef struct {
    int columns;
    CellMask all;
    CellMask first_column;
    CellMask last_column;
} LayoutGrid;

static LayoutGrid grid_of(BoardSize size) {
    LayoutGrid grid = {.columns = size.columns, .all = (1U << size_cells(size)) - 1};
    for (int row = 0; row < size.rows; row++)
        grid.first_column |= 1U << row * size.columns;
    grid.last_column = grid.first_column << (size.columns - 1);
    return grid;
}

static CellMask beside(const LayoutGrid *grid, CellMask cells) {
    return ((cells & ~grid->first_column) >> 1 | (cells & ~grid->last_column) << 1 |
            cells >> grid->columns | cells << grid->columns) &
           grid->all;
}

static CellMask flood_fill(const LayoutGrid *grid, CellMask open, CellMask region) {
    for (CellMask before = 0; region != before;) {
        before = region;
        region |= beside(grid, region) & open;
    }
    return region;
}

uint32_t layouts_set_count(int cells, int tile_count) {
    uint32_t count = 1;
    for (int i = 0; i < tile_count; i++)
        count = count * (uint32_t)(cells - i) / (uint32_t)(i + 1);
    return count;
}

uint32_t layouts_order_count(int tile_count) {
    uint32_t count = 1;
    for (int i = 2; i <= tile_count; i++)
        count *= (uint32_t)i;
    return count;
}

CellMask layouts_next_set(CellMask set) {
    const CellMask carried = set + (set & -set);
    return carried | (set ^ carried) >> 2 >> mask_first_cell(set);
}

uint32_t layouts_find(const Layouts *layouts, CellMask set, int blank) {
    uint32_t number = 0;
    for (int place = 1; set; set &= set - 1, place++)
        number += layouts->choices[mask_first_cell(set)][place];
    uint32_t layout = layouts->first_layout[number];
    while (!(layouts->regions[layout] >> blank & 1U))
        layout++;
    return layout;
}

static void list_regions(Layouts *layouts, const LayoutGrid *grid) {
    CellMask set = (1U << layouts->tile_count) - 1;
    for (uint32_t number = 0; number < layouts->set_count; number++) {
        layouts->sets[number] = set;
        for (CellMask open = grid->all & ~set; open;) {
            const CellMask region = flood_fill(grid, open, open & -open);
            layouts->regions[layouts->layout_count++] = region;
            open &= ~region;
        }
        layouts->first_layout[number + 1] = layouts->layout_count;
        set = layouts_next_set(set);
    }
}

/* A tile that has just moved lies beside the blank's region, and came out of it. */
static void list_arrivals(Layouts *layouts, const LayoutGrid *grid, CellMask set, uint32_t layout) {
    uint32_t count = layouts->first_arrival[layout];
    int place = 0;
    for (CellMask tiles = set; tiles; tiles &= tiles - 1, place++) {
        const int to = mask_first_cell(tiles);
        CellMask origins = beside(grid, 1U << to) & layouts->regions[layout];
        for (; origins; origins &= origins - 1) {
            const int from = mask_first_cell(origins);
            const CellMask before = set ^ 1U << to ^ 1U << from;
            layouts->arrivals[count++] =
                (Arrival){layouts_find(layouts, before, to),
                          (uint8_t)mask_cells_before(before, from), (uint8_t)place};
        }
    }
    layouts->first_arrival[layout + 1] = count;
}

/* Each pair of neighbouring cells, in either direction, with the other tiles anywhere else. */
static size_t arrival_count(BoardSize size, int tile_count) {
    const size_t pairs = 2 * size_cells(size) - size.columns - size.rows;
    return 2 * pairs * layouts_set_count(size_cells(size) - 2, tile_count - 1);
}

bool layouts_list(Layouts *layouts, BoardSize size, int tile_count) {
    const int cells = size_cells(size);
    const size_t sets = layouts_set_count(cells, tile_count);
    *layouts = (Layouts){
        .size = size,
        .tile_count = tile_count,
        .set_count = (uint32_t)sets,
        .sets = calloc(sets, sizeof(CellMask)),
        .first_layout = calloc(sets + 1, sizeof(uint32_t)),
        .regions = calloc(sets * (tile_count + 1), sizeof(CellMask)), /* no set cuts off more */
        .first_arrival = calloc(sets * (tile_count + 1) + 1, sizeof(uint32_t)),
        .arrivals = calloc(arrival_count(size, tile_count), sizeof(Arrival)),
    };
    if (!layouts->sets || !layouts->first_layout || !layouts->regions || !layouts->first_arrival ||
        !layouts->arrivals)
        return false;
    for (int cell = 0; cell < cells; cell++) {
        for (int count = 0; count <= tile_count; count++)
            layouts->choices[cell][count] = layouts_set_count(cell, count);
    }
    const LayoutGrid grid = grid_of(size);
    list_regions(layouts, &grid);
    for (uint32_t set = 0; set < sets; set++) {
        for (uint32_t i = layouts->first_layout[set]; i < layouts->first_layout[set + 1]; i++)
            list_arrivals(layouts, &grid, layouts->sets[set], i);
    }
    return true;
}

void layouts_free(Layouts *layouts) {
    free(layouts->sets);
    free(layouts->first_layout);
    free(layouts->regions);
    free(layouts->first_arrival);
    free(layouts->arrivals);
    *layouts = (Layouts){0};
}
