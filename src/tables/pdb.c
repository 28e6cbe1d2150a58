#include "tilescope/tables/pdb.h"

#include "tilescope/base/numbers.h"
#include "tilescope/tables/shelf.h"

#include <string.h>

static TablesOutcome build(TableKind kind, const TableRequest *request, TableSet **built) {
    if (request->never_builds && !kind_is_tiny(kind))
        return TABLES_ABSENT;
    const Partition partition = partition_of(kind);
    TableSet *set = table_set_create(&partition);
    const TablesOutcome outcome = set ? table_set_build(set, request) : TABLES_NO_MEMORY;
    if (outcome == TABLES_READY)
        *built = set;
    else
        table_set_destroy(set);
    return outcome;
}

TablesOutcome pdb_open(Pdb *pdb, const Board *goal, const TableRequest *request) {
    *pdb = (Pdb){0};
    const Partition wanted = partition_of(kind_for_goal(goal));
    if (request->memory_limit > 0 && table_set_bytes(&wanted) > request->memory_limit)
        return TABLES_OVER_LIMIT;
    const TablesOutcome outcome = shelf_borrow(wanted.kind, request, build, &pdb->set);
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
        shelf_return(pdb->set);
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
