/* Fills the pattern database of one group of tiles, on several threads. */
#ifndef TILESCOPE_PDB_TABLE_BUILDER_H
#define TILESCOPE_PDB_TABLE_BUILDER_H

#include "tilescope/pdb/partition.h"

typedef struct {
    TableKind kind;
    const TileGroup *group;
    uint8_t *entries; /* all 0 to begin with */
    const TableRequest *request;
    /* Told now and then, on the calling thread, how many more placements have their entry. */
    void (*advance)(void *context, uint64_t placements);
    void *context;
} TableJob;

TablesOutcome table_build(const TableJob *job);

#endif
