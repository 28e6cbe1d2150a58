/* Splits the tiles into the groups that get a table each. The common sizes have a fixed
 * partition, and the others are cut into bands. A goal is first turned or flipped into a
 * standard position, so that symmetric goals share their tables. */
#include "tilescope/pdb/partition.h"

#include "tilescope/base/numbers.h"

enum { TINY_CELLS = 10, SMALL_CELLS = 16, FEWEST_CELLS_FOR_LARGE = 14 };

/* A symmetry is any sum of these. */
enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4, SYMMETRY_COUNT = 8 };

/* A letter for each cell, row by row: the group of the tile that belongs there. Of the partitions
 * tried, these made IDA* expand the fewest nodes. Any change needs a new TABLE_FILE_VERSION. */
static const struct {
    TableKind kind;
    const char *groups;
} chosen[] = {
    {{{4, 4}, 0, false}, ".abb/aabb/aabb/accc"},
    {{{4, 4}, 1, false}, "a.aa/aaac/bbbc/bbbc"},
    {{{4, 4}, 5, false}, "ccbb/c.bb/aabb/aaaa"},
    {{{5, 5}, 0, false}, ".eebb/eebbb/aaadd/aacdd/ccccd"},
};

const char *pdb_why_not(BoardSize size) {
    return size_cells(size) <= SMALL_CELLS || size_equal(size, (BoardSize){5, 5})
               ? NULL
               : "There are pattern databases only for boards of up to 16 cells, and for 5×5.";
}

static BoardSize upright(BoardSize size) {
    return size.columns <= size.rows ? size : (BoardSize){size.rows, size.columns};
}

static bool leaves_upright(BoardSize size, int symmetry) {
    return symmetry & TRANSPOSE ? size.columns >= size.rows : size.columns <= size.rows;
}

static uint8_t image_of(BoardSize size, int symmetry, int cell) {
    int column = cell % size.columns;
    int row = cell / size.columns;
    if (symmetry & FLIP_COLUMNS)
        column = size.columns - 1 - column;
    if (symmetry & FLIP_ROWS)
        row = size.rows - 1 - row;
    return (uint8_t)(symmetry & TRANSPOSE ? column * size.rows + row : row * size.columns + column);
}

TableKind kind_for_goal(const Board *goal) {
    int blank = MAX_CELLS;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        if (leaves_upright(goal->size, symmetry))
            blank = min_int(blank, image_of(goal->size, symmetry, goal->blank));
    }
    return (TableKind){.size = upright(goal->size), .blank = (uint8_t)blank};
}

bool kind_equal(TableKind a, TableKind b) {
    return size_equal(a.size, b.size) && a.blank == b.blank && a.is_large == b.is_large;
}

bool kind_is_tiny(TableKind kind) {
    return size_cells(kind.size) <= TINY_CELLS;
}

bool kind_can_be_large(TableKind kind) {
    return size_cells(kind.size) >= FEWEST_CELLS_FOR_LARGE && size_cells(kind.size) <= SMALL_CELLS;
}

static void add_tile(Partition *partition, int group, int home) {
    TileGroup *tiles = &partition->groups[group];
    tiles->homes[tiles->tile_count++] = (uint8_t)home;
    partition->group_count = max_int(partition->group_count, group + 1);
}

static void divide_by_letters(Partition *partition, const char *letters) {
    for (int cell = 0; *letters; letters++) {
        if (*letters >= 'a')
            add_tile(partition, *letters - 'a', cell);
        cell += *letters != '/';
    }
}

/* Tiny and large tables take half of the tiles each. */
static int largest_group(TableKind kind) {
    const int cells = size_cells(kind.size);
    if (kind.is_large || kind_is_tiny(kind))
        return cells / 2;
    return cells <= SMALL_CELLS ? PATTERN_MAX_PACKED_TILES : 5;
}

/* Bands across the board, with what is left over at the blank's end. */
static void divide_into_bands(Partition *partition) {
    const int most = largest_group(partition->kind);
    const int cells = size_cells(partition->kind.size);
    int tiles_left = cells - 1;
    const int last_group = (tiles_left - 1) / most;
    for (int cell = 0; cell < cells; cell++) {
        if (cell == partition->kind.blank)
            continue;
        const int from_far_end = --tiles_left / most;
        add_tile(partition, partition->kind.is_large ? last_group - from_far_end : from_far_end,
                 cell);
    }
}

Partition partition_of(TableKind kind) {
    Partition partition = {.kind = kind};
    for (int i = 0; i < COUNT_OF(chosen); i++) {
        if (kind_equal(chosen[i].kind, kind))
            divide_by_letters(&partition, chosen[i].groups);
    }
    if (partition.group_count == 0)
        divide_into_bands(&partition);
    return partition;
}

Figure partition_text(const Partition *partition) {
    Figure sizes = {{0}};
    char *end = sizes.text;
    for (int group = 0; group < partition->group_count; group++) {
        if (group > 0)
            *end++ = '-';
        *end++ = (char)('0' + partition->groups[group].tile_count);
    }
    return sizes;
}

static PatternView view_through(const Partition *partition, const Board *goal, int symmetry) {
    const int cells = size_cells(goal->size);
    PatternView view = {{0}, {0}, {0}};
    uint8_t tile_at[PATTERN_MAX_CELLS] = {0};
    for (int cell = 0; cell < cells; cell++) {
        view.cell_of[cell] = image_of(goal->size, symmetry, cell);
        tile_at[view.cell_of[cell]] = goal->tiles[cell];
    }
    for (int group = 0; group < partition->group_count; group++) {
        for (int slot = 0; slot < partition->groups[group].tile_count; slot++) {
            const int tile = tile_at[partition->groups[group].homes[slot]];
            view.group_of[tile] = (uint8_t)group;
            view.shift_of[tile] = (uint8_t)(slot * pattern_cell_bits(cells));
        }
    }
    return view;
}

int partition_views(const Partition *partition, const Board *goal,
                    PatternView views[PDB_MAX_VIEWS]) {
    int count = 0;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT && count < PDB_MAX_VIEWS; symmetry++) {
        if (leaves_upright(goal->size, symmetry) &&
            image_of(goal->size, symmetry, goal->blank) == partition->kind.blank)
            views[count++] = view_through(partition, goal, symmetry);
    }
    return count;
}
