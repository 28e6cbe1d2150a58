#define _GNU_SOURCE /* for O_TMPFILE, flock and madvise */

#include "tilescope/base/cache_files.h"

#include "tilescope/base/numbers.h"
#include "tilescope/base/platform.h"
#include "tilescope/base/user_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { FILE_MODE = 0644 };

static const char draft_ending[] = ".part";
static const char own_descriptors[] = "/proc/self/fd";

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

static bool describe(const char *name, const struct stat *facts, CachedFile *file) {
    if (!S_ISREG(facts->st_mode) || strlen(name) >= CACHE_NAME_CAPACITY)
        return fail_with(EINVAL);
    const uint64_t changed_at =
        facts->st_ctim.tv_sec * UINT64_C(1000000000) + facts->st_ctim.tv_nsec;
    *file = (CachedFile){
        .bytes = (uint64_t)facts->st_size,
        .written_at = (double)facts->st_mtim.tv_sec + (double)facts->st_mtim.tv_nsec * 1e-9,
        .stamp = mix_bits(mix_bits(facts->st_ino) + facts->st_size) ^ changed_at,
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
        struct stat facts;
        CachedFile file;
        if (ends_with(entry->d_name, ending) &&
            stat(path_in(folder, entry->d_name).text, &facts) == 0 &&
            describe(entry->d_name, &facts, &file))
            visit(context, &file);
    }
    closedir(listing);
    return true;
}

/* A draft is locked for as long as its process lives. */
static void remove_if_abandoned(void *folder, const CachedFile *draft) {
    CachedFile opened;
    const int descriptor = cached_file_open(folder, draft->name, &opened);
    if (descriptor < 0)
        return;
    if (flock(descriptor, LOCK_SH | LOCK_NB) == 0)
        (void)cached_file_remove(folder, draft->name);
    cached_file_close(descriptor);
}

void cache_folder_tidy(const Text *folder) {
    Text context = *folder;
    (void)cache_folder_list(folder, draft_ending, remove_if_abandoned, &context);
}

/* ---- Whole files ---- */

/* Without O_NONBLOCK, a pipe in the file's place would be waited for. */
int cached_file_open(const Text *folder, const char *name, CachedFile *file) {
    const int descriptor = open(path_in(folder, name).text, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat facts;
    if (descriptor < 0 || (fstat(descriptor, &facts) == 0 && describe(name, &facts, file)))
        return descriptor;
    cached_file_close(descriptor);
    return -1;
}

bool cached_file_read(int descriptor, void *bytes, size_t count, uint64_t offset) {
    for (size_t done = 0; done < count;) {
        const ssize_t more =
            pread(descriptor, (char *)bytes + done, count - done, (off_t)(offset + done));
        if (more == 0 || (more < 0 && errno != EINTR))
            return more == 0 && fail_with(EIO);
        done += more > 0 ? (size_t)more : 0;
    }
    return true;
}

void cached_file_close(int descriptor) {
    const int cause = errno;
    (void)close(descriptor);
    errno = cause;
}

void *cached_file_map(int descriptor, size_t bytes) {
    void *map = mmap(NULL, bytes, PROT_READ, MAP_SHARED, descriptor, 0);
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

/* ---- Drafts ---- */

/* Writing past the process's limit would kill it, and filling the disk would harm others. */
static bool has_room(const Text *folder, uint64_t bytes) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < bytes)
        return fail_with(EFBIG);
    struct statvfs disk;
    const bool is_known = statvfs(folder->text, &disk) == 0 && disk.f_blocks > 0;
    return !is_known || (uint64_t)disk.f_bavail * disk.f_frsize >= bytes || fail_with(ENOSPC);
}

static int open_nameless(const Text *folder) {
#ifdef O_TMPFILE
    if (access(own_descriptors, X_OK) == 0)
        return open(folder->text, O_TMPFILE | O_WRONLY | O_CLOEXEC, FILE_MODE);
#endif
    (void)folder;
    return -1;
}

bool draft_open(Draft *draft, const Text *folder, uint64_t bytes) {
    (void)user_folder_make(path_in(folder, "").text); /* a failure shows when the folder is used */
    if (!has_room(folder, bytes))
        return false;
    *draft = (Draft){
        .descriptor = open_nameless(folder),
        .path = text_of("%s/%016" PRIx64 "%s", folder->text, platform_fresh_seed(), draft_ending),
    };
    draft->has_name = draft->descriptor < 0;
    if (draft->has_name)
        draft->descriptor =
            open(draft->path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, FILE_MODE);
    if (draft->descriptor < 0)
        return false;
    (void)flock(draft->descriptor, LOCK_EX | LOCK_NB); /* without locks, nobody tidies either */
    return true;
}

bool draft_write(const Draft *draft, const void *bytes, size_t count, uint64_t offset) {
    for (size_t done = 0; done < count;) {
        const ssize_t more = pwrite(draft->descriptor, (const char *)bytes + done, count - done,
                                    (off_t)(offset + done));
        if (more == 0 || (more < 0 && errno != EINTR))
            return more == 0 && fail_with(ENOSPC);
        done += more > 0 ? (size_t)more : 0;
    }
    return true;
}

static bool give_name(const Draft *draft, const Text *path) {
    const Text nameless = text_of("%s/%d", own_descriptors, draft->descriptor);
    return linkat(AT_FDCWD, nameless.text, AT_FDCWD, path->text, AT_SYMLINK_FOLLOW) == 0;
}

/* Only a file with a name of its own can replace another. Nothing waits for the disk, so a reader
 * must be able to tell a file that a power cut has torn. */
bool draft_commit(Draft *draft, const Text *folder, const char *name) {
    const Text target = path_in(folder, name);
    bool is_in_place = !draft->has_name && give_name(draft, &target);
    if (!is_in_place && (draft->has_name || give_name(draft, &draft->path))) {
        is_in_place = rename(draft->path.text, target.text) == 0;
        draft->has_name = !is_in_place;
    }
    draft_discard(draft);
    return is_in_place;
}

void draft_discard(Draft *draft) {
    const int cause = errno;
    if (draft->has_name)
        (void)unlink(draft->path.text);
    (void)close(draft->descriptor);
    errno = cause;
}
