/* Chooses the tables for a goal, and looks boards up in them. Large tables are used if they are
 * in the disk cache and fit the memory limit. Otherwise the standard ones are taken from memory,
 * loaded from disk or built, in that order. */
#include "tilescope/pdb/pdb.h"

#include "pdb/memory_cache.h"
#include "tilescope/base/numbers.h"
#include "tilescope/pdb/disk_cache.h"

#include <string.h>

/* A cache that cannot be written to only costs the time to build them again. */
static TablesOutcome load_or_build(TableKind kind, const TableRequest *request, TableSet **set) {
    if (kind_is_tiny(kind))
        return table_set_build(kind, request, set);
    TablesOutcome outcome = disk_cache_load(kind, request, set);
    if (outcome != TABLES_ABSENT || request->never_builds)
        return outcome;
    outcome = table_set_build(kind, request, set);
    Text ignored;
    if (outcome == TABLES_READY)
        (void)disk_cache_save(*set, request->cancel, &ignored);
    return outcome;
}

static bool fits(TableKind kind, uint64_t copies, const TableRequest *request) {
    const Partition partition = partition_of(kind);
    return request->memory_limit == 0 ||
           copies * table_set_bytes(&partition) <= request->memory_limit;
}

/* A mapped set may have been in the memory cache for hours, and is only as sound as its file. */
static TablesOutcome borrow_large(TableKind kind, const TableRequest *request, TableSet **set) {
    for (int attempt = 0; attempt < 2; attempt++) {
        const TablesOutcome outcome = memory_cache_borrow(kind, request, disk_cache_load, set);
        if (outcome != TABLES_READY || disk_cache_is_unchanged(*set))
            return outcome;
        memory_cache_return(*set);
        memory_cache_clear();
        *set = NULL;
    }
    return TABLES_ABSENT;
}

/* The large tables, if they are cached and leave half of the memory to the search. */
static TablesOutcome borrow_best(TableKind standard, const TableRequest *request, TableSet **set) {
    TableKind large = standard;
    large.is_large = true;
    if (kind_can_be_large(standard) && fits(large, 2, request)) {
        const TablesOutcome outcome = borrow_large(large, request, set);
        if (outcome == TABLES_READY || outcome == TABLES_CANCELLED)
            return outcome;
    }
    return fits(standard, 1, request) ? memory_cache_borrow(standard, request, load_or_build, set)
                                      : TABLES_OVER_LIMIT;
}

TablesOutcome pdb_open(Pdb *pdb, const Board *goal, const TableRequest *request) {
    *pdb = (Pdb){0};
    const TablesOutcome outcome = borrow_best(kind_for_goal(goal), request, &pdb->set);
    if (outcome != TABLES_READY)
        return outcome;
    const Partition *partition = &pdb->set->partition;
    pdb->cells = size_cells(goal->size);
    pdb->bytes = pdb->set->bytes;
    pdb->group_count = partition->group_count;
    pdb->view_count = partition_views(partition, goal, pdb->views);
    for (int group = 0; group < partition->group_count; group++)
        pdb->tables[group] = table_set_table(pdb->set, group);
    return TABLES_READY;
}

void pdb_close(Pdb *pdb) {
    if (pdb->set)
        memory_cache_return(pdb->set);
    *pdb = (Pdb){0};
}

void pdb_keys(const Pdb *pdb, const PatternView *view, const uint8_t *tiles,
              uint32_t keys[PATTERN_MAX_GROUPS]) {
    memset(keys, 0, PATTERN_MAX_GROUPS * sizeof *keys);
    for (int cell = 0; cell < pdb->cells; cell++) {
        const int tile = tiles[cell];
        const uint32_t part = tile == BLANK ? 0 : view->cell_of[cell];
        keys[view->group_of[tile]] += part << view->shift_of[tile];
    }
}

int pdb_view_detours(const Pdb *pdb, const PatternView *view, const uint8_t *tiles) {
    uint32_t keys[PATTERN_MAX_GROUPS];
    pdb_keys(pdb, view, tiles, keys);
    int detours = 0;
    for (int group = 0; group < pdb->group_count; group++)
        detours += pattern_detours(&pdb->tables[group], keys[group]);
    return detours;
}

int pdb_detours(const Pdb *pdb, const uint8_t *tiles) {
    int most = 0;
    for (int view = 0; view < pdb->view_count; view++)
        most = max_int(most, pdb_view_detours(pdb, &pdb->views[view], tiles));
    return most;
}
