/* The tables of one partition, one after another in one block of memory. */
#ifndef TILESCOPE_TABLES_TABLE_SET_H
#define TILESCOPE_TABLES_TABLE_SET_H

#include "tilescope/tables/partition.h"

struct TableSet {
    Partition partition;
    uint8_t *block;
    size_t bytes;
    uint16_t *set_numbers; /* for all of its ranked tables */
};

size_t table_set_bytes(const Partition *partition);

/* All its entries are 0. NULL if memory runs out. */
TableSet *table_set_create(const Partition *partition);
void table_set_destroy(TableSet *set);

/* Keeps tables_progress up to date meanwhile. */
TablesOutcome table_set_build(TableKind kind, const TableRequest *request, TableSet **built);

PatternTable table_set_table(const TableSet *set, int group);

#endif
