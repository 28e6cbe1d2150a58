#define _GNU_SOURCE /* for flock and madvise */

#include "tilescope/base/cache_files.h"

#include "tilescope/base/numbers.h"
#include "tilescope/base/user_folder.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { FILE_MODE = 0644 };

static bool fail_with(int cause) {
    errno = cause;
    return false;
}

static Text path_in(const Text *folder, const char *name) {
    return text_of("%s/%s", folder->text, name);
}

/* ---- The folder ---- */

bool cache_folder_find(const char *name, Text *folder) {
    FilePath path;
    if (!user_folder_path(FOLDER_OF_CACHE, name, &path))
        return false;
    *folder = text_of("%s", path.text);
    return strlen(folder->text) + CACHE_NAME_CAPACITY < TEXT_CAPACITY || fail_with(ENAMETOOLONG);
}

static bool describe(const char *name, const struct stat *status, CachedFile *file) {
    if (!S_ISREG(status->st_mode) || strlen(name) >= CACHE_NAME_CAPACITY)
        return fail_with(EINVAL);
    const uint64_t changed_at =
        status->st_ctim.tv_sec * UINT64_C(1000000000) + status->st_ctim.tv_nsec;
    *file = (CachedFile){
        .bytes = (uint64_t)status->st_size,
        .written_at = (double)status->st_mtim.tv_sec + (double)status->st_mtim.tv_nsec * 1e-9,
        .stamp = mix_bits(mix_bits(status->st_ino) + status->st_size) ^ changed_at,
    };
    memcpy(file->name, name, strlen(name) + 1);
    return true;
}

static bool ends_with(const char *name, const char *ending) {
    return strlen(name) > strlen(ending) &&
           strcmp(name + strlen(name) - strlen(ending), ending) == 0;
}

bool cache_folder_list(const Text *folder, const char *ending,
                       void (*visit)(void *context, const CachedFile *file), void *context) {
    DIR *listing = opendir(folder->text);
    if (!listing)
        return errno == ENOENT || errno == ENOTDIR;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        struct stat status;
        CachedFile file;
        if (ends_with(entry->d_name, ending) &&
            stat(path_in(folder, entry->d_name).text, &status) == 0 &&
            describe(entry->d_name, &status, &file))
            visit(context, &file);
    }
    closedir(listing);
    return true;
}

/* A temporary file is locked for as long as its process lives. */
static void remove_if_abandoned(void *folder, const CachedFile *temporary) {
    PlainFile file;
    if (plain_file_open(&file, path_in(folder, temporary->name).text) != PLAIN_FILE_OPENED)
        return;
    if (flock(file.descriptor, LOCK_SH | LOCK_NB) == 0)
        (void)cached_file_remove(folder, temporary->name);
    plain_file_close(&file);
}

void cache_folder_remove_abandoned(const Text *folder) {
    Text context = *folder;
    (void)cache_folder_list(folder, TEMPORARY_FILE_ENDING, remove_if_abandoned, &context);
}

/* ---- Reading and removing ---- */

bool cached_file_open(const Text *folder, const char *name, PlainFile *opened, CachedFile *file) {
    const PlainFileOutcome outcome = plain_file_open(opened, path_in(folder, name).text);
    if (outcome != PLAIN_FILE_OPENED)
        return fail_with(outcome == PLAIN_FILE_FAILED ? errno : EINVAL);
    if (describe(name, &opened->status, file))
        return true;
    plain_file_close(opened);
    return false;
}

void *cached_file_map(const PlainFile *file, size_t bytes) {
    void *map = mmap(NULL, bytes, PROT_READ, MAP_SHARED, file->descriptor, 0);
    if (map == MAP_FAILED)
        return NULL;
#ifdef MADV_HUGEPAGE
    (void)madvise(map, bytes, MADV_HUGEPAGE); /* small pages are only slower */
#endif
    return map;
}

/* Where the system knows this advice, a bad disk gives an error here, and not a signal later. */
bool cached_file_fetch(void *map, size_t offset, size_t count) {
#ifdef MADV_POPULATE_READ
    return madvise((char *)map + offset, count, MADV_POPULATE_READ) == 0 || errno != EFAULT;
#else
    (void)map, (void)offset, (void)count;
    return true;
#endif
}

void cached_file_unmap(void *map, size_t bytes) {
    (void)munmap(map, bytes);
}

bool cached_file_remove(const Text *folder, const char *name) {
    return unlink(path_in(folder, name).text) == 0 || errno == ENOENT;
}

/* ---- Writing ---- */

/* Writing past the process's limit would kill it, and filling the disk would harm others. */
static bool has_room(const Text *folder, uint64_t bytes) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < bytes)
        return fail_with(EFBIG);
    struct statvfs disk;
    const bool is_known = statvfs(folder->text, &disk) == 0 && disk.f_blocks > 0;
    return !is_known || (uint64_t)disk.f_bavail * disk.f_frsize >= bytes || fail_with(ENOSPC);
}

bool cached_file_create(const Text *folder, const char *name, uint64_t bytes, AtomicFile *file) {
    const Text path = path_in(folder, name);
    (void)user_folder_make(path.text); /* a failure shows when the folder is used */
    return has_room(folder, bytes) &&
           atomic_file_open(file, path.text, FILE_MODE, TEMPORARY_NAMELESS);
}
