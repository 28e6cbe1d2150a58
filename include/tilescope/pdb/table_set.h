/* The tables of one partition, one after another in one block of memory. */
#ifndef TILESCOPE_PDB_TABLE_SET_H
#define TILESCOPE_PDB_TABLE_SET_H

#include "tilescope/base/plain_file.h"
#include "tilescope/pdb/partition.h"

struct TableSet {
    Partition partition;
    uint8_t *block;
    size_t bytes;
    uint8_t *map;   /* the file that `block` is the end of; NULL if that is memory of its own */
    uint64_t stamp; /* of the file that it was loaded from */
    Ranking rankings[PATTERN_MAX_GROUPS]; /* of those tables that are ranked */
};

size_t table_set_bytes(const Partition *partition);

/* All its entries are 0. NULL if memory runs out. */
TableSet *table_set_create(const Partition *partition);

/* The tables that stand `offset` bytes into a file, and fill the rest of it. */
TableSet *table_set_map(const Partition *partition, const PlainFile *file, size_t offset);
void table_set_destroy(TableSet *set);

/* Keeps tables_progress up to date meanwhile. */
TablesOutcome table_set_build(TableKind kind, const TableRequest *request, TableSet **built);

PatternTable table_set_table(const TableSet *set, int group);

#endif
