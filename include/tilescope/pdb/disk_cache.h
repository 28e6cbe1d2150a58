/* Keeps built pattern tables in the user's cache folder, one file for each kind. A file that is
 * missing or damaged counts as absent. When the folder would pass its limit, the files that are
 * easiest to replace are removed. */
#ifndef TILESCOPE_PDB_DISK_CACHE_H
#define TILESCOPE_PDB_DISK_CACHE_H

#include "tilescope/pdb/table_file.h"

/* Room for the large tables of every goal on 4x4, and some standard ones. */
#define CACHE_MOST_BYTES ((uint64_t)1 << 30)

typedef struct {
    CachedFile file;
    bool is_known; /* its name is one that this version gives, to tables of this kind: */
    TableKind kind;
} CacheEntry;

typedef struct {
    Text folder;
    CacheEntry *entries; /* by name */
    size_t count;
} CacheListing;

/* TABLES_ABSENT unless there is a sound file. */
TablesOutcome disk_cache_load(TableKind kind, const TableRequest *request, TableSet **set);

/* Whether the file that a set was loaded from is still there as it was. */
bool disk_cache_is_unchanged(const TableSet *set);

/* Whether it is worth building tables only to save them. */
bool disk_cache_can_save(TableKind kind, Text *error);

/* Removes other tables if the cache would outgrow its bound. A failure leaves no file behind. */
bool disk_cache_save(const TableSet *set, CancelToken cancel, Text *error);

/* Also clears away what crashed processes have left. Fails holding nothing. */
bool disk_cache_list(CacheListing *listing, Text *error);
void cache_listing_free(CacheListing *listing);

#endif
