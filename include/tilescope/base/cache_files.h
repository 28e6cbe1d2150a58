/* Files that the program can make again, in the user's cache folder. Other processes may be using
 * the same folder. Where a function fails, errno says why. */
#ifndef TILESCOPE_BASE_CACHE_FILES_H
#define TILESCOPE_BASE_CACHE_FILES_H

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

/* A file that is being written. It takes its name only once it is whole. */
typedef struct {
    int descriptor;
    bool has_name; /* most systems can do without one, and then not even a crash leaves it behind */
    Text path;
} Draft;

/* XDG_CACHE_HOME or else ~/.cache, and in that tilescope/`name`. It need not exist yet. */
bool cache_folder_find(const char *name, Text *folder);

/* Shows `visit` each plain file whose name has this ending. A missing folder has none. */
bool cache_folder_list(const Text *folder, const char *ending,
                       void (*visit)(void *context, const CachedFile *file), void *context);

/* Removes the drafts of processes that have died. */
void cache_folder_tidy(const Text *folder);

/* A descriptor for reading, or -1. */
int cached_file_open(const Text *folder, const char *name, CachedFile *file);

/* Any number of threads may read at once. */
bool cached_file_read(int descriptor, void *bytes, size_t count, uint64_t offset);
void cached_file_close(int descriptor);

/* The file's bytes in place, which outlive its descriptor and its name; or NULL. They change if
 * someone writes into the file. */
void *cached_file_map(int descriptor, size_t bytes);

/* Brings a part of a map into memory. `offset` is a multiple of the size of a page. */
bool cached_file_fetch(void *map, size_t offset, size_t count);
void cached_file_unmap(void *map, size_t bytes);

bool cached_file_remove(const Text *folder, const char *name);

/* Makes the folder if need be. Fails, holding nothing, unless a file of `bytes` seems to fit.
 * Otherwise, end with one of the last two functions. */
bool draft_open(Draft *draft, const Text *folder, uint64_t bytes);
bool draft_write(const Draft *draft, const void *bytes, size_t count, uint64_t offset);
bool draft_commit(Draft *draft, const Text *folder, const char *name);
void draft_discard(Draft *draft);

#endif
