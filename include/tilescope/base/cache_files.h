/* Files that the program can make again, in the user's cache folder. Other processes may be
 * using the same folder, so a file is never changed once it has its name. Where a function
 * fails, errno says why. */
#ifndef TILESCOPE_BASE_CACHE_FILES_H
#define TILESCOPE_BASE_CACHE_FILES_H

#include "tilescope/base/atomic_file.h"
#include "tilescope/base/plain_file.h"
#include "tilescope/base/text.h"

#include <stddef.h>

enum { CACHE_NAME_CAPACITY = 64 };

/* A plain file in the folder. */
typedef struct {
    char name[CACHE_NAME_CAPACITY];
    uint64_t bytes;
    double written_at;
    uint64_t stamp; /* changes when the file is changed or replaced */
} CachedFile;

/* XDG_CACHE_HOME or else ~/.cache, and in that tilescope/`name`. It need not exist yet. */
bool cache_folder_find(const char *name, Text *folder);

/* Calls `visit` for each plain file whose name has this ending. A missing folder has none. */
bool cache_folder_list(const Text *folder, const char *ending,
                       void (*visit)(void *context, const CachedFile *file), void *context);

/* Removes the temporary files of processes that have died. */
void cache_folder_remove_abandoned(const Text *folder);

/* Opens the file for reading, and describes it. The caller closes it with plain_file_close. */
bool cached_file_open(const Text *folder, const char *name, PlainFile *opened, CachedFile *file);

/* Maps the file into memory, or returns NULL. The map stays valid after the file is closed or
 * removed, but changes if someone writes into the file. */
void *cached_file_map(const PlainFile *file, size_t bytes);

/* Brings a part of a map into memory. `offset` is a multiple of the size of a page. */
bool cached_file_fetch(void *map, size_t offset, size_t count);
void cached_file_unmap(void *map, size_t bytes);

bool cached_file_remove(const Text *folder, const char *name);

/* Begins a new file, and makes the folder if need be. Fails, holding nothing, unless `bytes` seem
 * to fit. Otherwise the caller commits or discards the file. */
bool cached_file_create(const Text *folder, const char *name, uint64_t bytes, AtomicFile *file);

#endif
