#include "tilescope/pdb/table_set.h"

#include "pdb/layouts.h"
#include "pdb/table_builder.h"
#include "tilescope/base/cache_files.h"
#include "tilescope/base/pages.h"
#include "tilescope/base/thread.h"

#include <stdlib.h>

static bool is_ranked(const Partition *partition, int group) {
    return partition->groups[group].tile_count > PATTERN_MAX_PACKED_TILES;
}

static uint64_t placement_count(const Partition *partition, int group) {
    const int tiles = partition->groups[group].tile_count;
    return (uint64_t)layouts_set_count(size_cells(partition->kind.size), tiles) *
           layouts_order_count(tiles);
}

static size_t table_bytes(const Partition *partition, int group) {
    if (is_ranked(partition, group))
        return placement_count(partition, group) / 2;
    const int cells = size_cells(partition->kind.size);
    const int lower_bits = (partition->groups[group].tile_count - 1) * pattern_cell_bits(cells);
    return (((size_t)cells << lower_bits) + 1) / 2;
}

static size_t table_offset(const Partition *partition, int group) {
    size_t offset = 0;
    for (int earlier = 0; earlier < group; earlier++)
        offset += table_bytes(partition, earlier);
    return offset;
}

size_t table_set_bytes(const Partition *partition) {
    return table_offset(partition, partition->group_count);
}

static TableSet *create_without_block(const Partition *partition) {
    TableSet *set = calloc(1, sizeof *set);
    if (set)
        *set = (TableSet){.partition = *partition, .bytes = table_set_bytes(partition)};
    return set;
}

static TableSet *complete(TableSet *set) {
    if (!set || !set->block) {
        free(set);
        return NULL;
    }
    for (int group = 0; group < set->partition.group_count; group++) {
        if (is_ranked(&set->partition, group))
            set->rankings[group] = ranking_for(set->partition.groups[group].tile_count);
    }
    return set;
}

TableSet *table_set_create(const Partition *partition) {
    TableSet *set = create_without_block(partition);
    if (set)
        set->block = pages_grow(NULL, 0, set->bytes);
    return complete(set);
}

TableSet *table_set_map(const Partition *partition, const PlainFile *file, size_t offset) {
    TableSet *set = create_without_block(partition);
    if (set) {
        set->map = cached_file_map(file, offset + set->bytes);
        set->block = set->map ? set->map + offset : NULL;
    }
    return complete(set);
}

void table_set_destroy(TableSet *set) {
    if (!set)
        return;
    if (set->map)
        cached_file_unmap(set->map, (size_t)(set->block - set->map) + set->bytes);
    else
        pages_free(set->block, set->bytes);

    free(set);
}

PatternTable table_set_table(const TableSet *set, int group) {
    return (PatternTable){
        .entries = set->block + table_offset(&set->partition, group),
        .tile_count = set->partition.groups[group].tile_count,
        .ranking = is_ranked(&set->partition, group) ? &set->rankings[group] : NULL,
    };
}

/* ---- Building ---- */

/* In placements, over all the builds since there last was none. */
static struct {
    Lock lock;
    int builds;
    uint64_t done;
    uint64_t total;
} progress = {.lock = LOCK_INITIALIZER};

static void note_progress(int builds, uint64_t done, uint64_t total) {
    lock_acquire(&progress.lock);
    progress.builds += builds;
    progress.done = progress.builds > 0 ? progress.done + done : 0;
    progress.total = progress.builds > 0 ? progress.total + total : 0;
    lock_release(&progress.lock);
}

bool tables_progress(double *share) {
    lock_acquire(&progress.lock);
    const bool is_building = progress.builds > 0;
    *share = is_building ? (double)progress.done / (double)progress.total : 0;
    lock_release(&progress.lock);
    return is_building;
}

static void advance(void *placements_left, uint64_t placements) {
    *(uint64_t *)placements_left -= placements;
    note_progress(0, placements, 0);
}

static TablesOutcome fill_tables(TableSet *set, const TableRequest *request) {
    const Partition *partition = &set->partition;
    uint64_t left = 0;
    for (int group = 0; group < partition->group_count; group++)
        left += placement_count(partition, group);
    note_progress(1, 0, left);
    TablesOutcome outcome = TABLES_READY;
    for (int group = 0; group < partition->group_count && outcome == TABLES_READY; group++) {
        outcome = table_build(&(TableJob){partition->kind, &partition->groups[group],
                                          set->block + table_offset(partition, group), request,
                                          advance, &left});
    }
    note_progress(-1, left, 0);
    return outcome;
}

TablesOutcome table_set_build(TableKind kind, const TableRequest *request, TableSet **built) {
    const Partition partition = partition_of(kind);
    TableSet *set = table_set_create(&partition);
    const TablesOutcome outcome = set ? fill_tables(set, request) : TABLES_NO_MEMORY;
    if (outcome == TABLES_READY)
        *built = set;
    else
        table_set_destroy(set);
    return outcome;
}
