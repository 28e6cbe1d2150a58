#include "tilescope/pdb/disk_cache.h"

#include "tilescope/base/paths.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Large tables are not rebuilt unasked, so each search would read the same damaged file again. */
static _Atomic uint64_t stamp_of_damaged_file;

static bool find_folder(Text *folder, Text *error) {
    if (cache_folder_find("tables", folder))
        return true;
    return text_fail(error, "there is no cache folder: %s",
                     errno == ENAMETOOLONG ? "its path is too long"
                                           : "set XDG_CACHE_HOME or HOME to an absolute path");
}

static bool fail_in(const Text *folder, const char *action, Text *error) {
    const char *cause = strerror(errno);
    return text_fail(error, "cannot %s %s: %s", action, path_in_brief(folder->text).text, cause);
}

static bool open_file(TableKind kind, PlainFile *opened, CachedFile *file) {
    Text folder;
    Text error;
    return find_folder(&folder, &error) &&
           cached_file_open(&folder, table_file_name(kind).text, opened, file);
}

TablesOutcome disk_cache_load(TableKind kind, const TableRequest *request, TableSet **set) {
    CachedFile file;
    PlainFile opened;
    if (!open_file(kind, &opened, &file))
        return TABLES_ABSENT;
    const TablesOutcome outcome = file.stamp == stamp_of_damaged_file
                                      ? TABLES_ABSENT
                                      : table_file_read(&opened, kind, request, set);
    if (outcome == TABLES_READY)
        (*set)->stamp = file.stamp;
    else if (outcome == TABLES_ABSENT && kind.is_large)
        stamp_of_damaged_file = file.stamp;
    plain_file_close(&opened);
    return outcome;
}

bool disk_cache_is_unchanged(const TableSet *set) {
    CachedFile file;
    PlainFile opened;
    if (!open_file(set->partition.kind, &opened, &file))
        return false;
    plain_file_close(&opened);
    return file.stamp == set->stamp;
}

/* ---- Listing ---- */

typedef struct {
    CacheListing *listing;
    bool is_whole;
} Lister;

static void add_entry(void *context, const CachedFile *file) {
    Lister *lister = context;
    CacheListing *listing = lister->listing;
    CacheEntry *entries = realloc(listing->entries, (listing->count + 1) * sizeof *entries);
    if (!entries) {
        lister->is_whole = false;
        return;
    }
    listing->entries = entries;
    CacheEntry *entry = &entries[listing->count++];
    *entry = (CacheEntry){.file = *file};
    entry->is_known = table_file_kind(file->name, &entry->kind);
}

static void sort_entries(CacheListing *listing, int (*compare)(const void *, const void *)) {
    if (listing->count > 0)
        qsort(listing->entries, listing->count, sizeof *listing->entries, compare);
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const CacheEntry *)a)->file.name, ((const CacheEntry *)b)->file.name);
}

bool disk_cache_list(CacheListing *listing, Text *error) {
    *listing = (CacheListing){0};
    if (!find_folder(&listing->folder, error))
        return false;
    cache_folder_remove_abandoned(&listing->folder);
    Lister lister = {listing, true};
    if (!cache_folder_list(&listing->folder, TABLE_FILE_ENDING, add_entry, &lister))
        return fail_in(&listing->folder, "read", error);
    if (!lister.is_whole) {
        cache_listing_free(listing);
        return text_fail(error, "there is not enough memory to list the tables");
    }
    sort_entries(listing, by_name);
    return true;
}

void cache_listing_free(CacheListing *listing) {
    free(listing->entries);
    listing->entries = NULL;
    listing->count = 0;
}

/* ---- Saving ---- */

/* Files of other versions, then tables that are quick to build again, then large ones. */
static int keep_priority(const CacheEntry *entry) {
    return entry->is_known ? 1 + entry->kind.is_large : 0;
}

static int by_priority_then_age(const void *first, const void *second) {
    const CacheEntry *a = first;
    const CacheEntry *b = second;
    if (keep_priority(a) != keep_priority(b))
        return keep_priority(b) - keep_priority(a);
    return (b->file.written_at > a->file.written_at) - (b->file.written_at < a->file.written_at);
}

static void evict_over_limit(TableKind added) {
    CacheListing listing;
    Text error;
    if (!disk_cache_list(&listing, &error))
        return;
    sort_entries(&listing, by_priority_then_age);
    uint64_t kept = table_file_bytes(added);
    for (size_t i = 0; i < listing.count; i++) {
        const CacheEntry *entry = &listing.entries[i];
        if (entry->is_known && kind_equal(entry->kind, added))
            continue;
        if (kept + entry->file.bytes <= CACHE_MOST_BYTES)
            kept += entry->file.bytes;
        else
            (void)cached_file_remove(&listing.folder, entry->file.name);
    }
    cache_listing_free(&listing);
}

static bool create_file(TableKind kind, Text *folder, AtomicFile *file, Text *error) {
    return find_folder(folder, error) &&
           (cached_file_create(folder, table_file_name(kind).text, table_file_bytes(kind), file) ||
            fail_in(folder, "write to", error));
}

bool disk_cache_can_save(TableKind kind, Text *error) {
    Text folder;
    AtomicFile file;
    if (!create_file(kind, &folder, &file, error))
        return false;
    atomic_file_discard(&file);
    return true;
}

bool disk_cache_save(const TableSet *set, CancelToken cancel, Text *error) {
    const TableKind kind = set->partition.kind;
    Text folder;
    AtomicFile file;
    if (!create_file(kind, &folder, &file, error))
        return false;
    if (!table_file_write(&file, set, cancel)) {
        atomic_file_discard(&file);
        return fail_in(&folder, "write to", error);
    }
    if (!atomic_file_commit(&file))
        return fail_in(&folder, "write to", error);
    evict_over_limit(kind);
    return true;
}
