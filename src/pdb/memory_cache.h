/* The tables that this process has in memory. Each set is made once, whoever asks and on whichever
 * thread, and stays for a while after its last user has left. */
#ifndef TILESCOPE_PDB_MEMORY_CACHE_H
#define TILESCOPE_PDB_MEMORY_CACHE_H

#include "tilescope/pdb/table_set.h"

typedef TablesOutcome (*TableSource)(TableKind kind, const TableRequest *request, TableSet **set);

/* Calls `source` unless the set is there or on its way. In that case it waits, and takes over if
 * the other gives up. */
TablesOutcome memory_cache_borrow(TableKind kind, const TableRequest *request, TableSource source,
                                  TableSet **set);
void memory_cache_return(const TableSet *set);

/* Frees every set that is not in use. */
void memory_cache_clear(void);

#endif
