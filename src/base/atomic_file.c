#define _GNU_SOURCE /* for O_TMPFILE and flock */

#include "tilescope/base/atomic_file.h"

#include "tilescope/base/paths.h"
#include "tilescope/base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* A nameless file can be given a name only through its entry in here. */
static const char own_descriptors[] = "/proc/self/fd";

/* The folder of `target` with `name` after it. */
static bool path_beside(const char *target, const char *name, FilePath *path) {
    const int length =
        snprintf(path->text, sizeof path->text, "%.*s%s", path_folder_length(target), target, name);
    if (length > 0 && length < FILE_PATH_CAPACITY)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

/* A descriptor, or -1. */
static int open_nameless(const char *target, mode_t mode) {
#ifdef O_TMPFILE
    FilePath folder;
    if (access(own_descriptors, X_OK) == 0 && path_beside(target, ".", &folder))
        return open(folder.text, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
#endif
    (void)target, (void)mode;
    return -1;
}

/* The temporary file lies beside the target, since a rename cannot cross file systems. */
bool atomic_file_open(AtomicFile *file, const char *target, mode_t mode, TemporaryKind kind) {
    *file = (AtomicFile){0};
    const Text name = text_of("tilescope-%016" PRIx64 TEMPORARY_FILE_ENDING, platform_fresh_seed());
    if (!path_beside(target, target + path_folder_length(target), &file->target) ||
        !path_beside(target, name.text, &file->temporary))
        return false;
    file->descriptor = kind == TEMPORARY_NAMELESS ? open_nameless(target, mode) : -1;
    if (file->descriptor < 0) {
        file->descriptor =
            open(file->temporary.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file->descriptor < 0)
            return false;
        file->is_named = true;
    }
    /* Where there are no locks, no temporary file is taken for abandoned either. */
    (void)flock(file->descriptor, LOCK_EX | LOCK_NB);
    file->is_open = true;
    return true;
}

bool atomic_file_write(const AtomicFile *file, const void *bytes, size_t count, uint64_t offset) {
    for (size_t done = 0; done < count;) {
        const ssize_t more = pwrite(file->descriptor, (const char *)bytes + done, count - done,
                                    (off_t)(offset + done));
        if (more == 0)
            errno = ENOSPC;
        if (more <= 0 && errno != EINTR)
            return false;
        done += more > 0 ? (size_t)more : 0;
    }
    return true;
}

static bool give_name(const AtomicFile *file, const FilePath *path) {
    const Text nameless = text_of("%s/%d", own_descriptors, file->descriptor);
    return linkat(AT_FDCWD, nameless.text, AT_FDCWD, path->text, AT_SYMLINK_FOLLOW) == 0;
}

/* A link cannot replace a file, so a nameless file then takes its temporary name first. */
bool atomic_file_commit(AtomicFile *file) {
    bool is_in_place = !file->is_named && give_name(file, &file->target);
    if (!is_in_place && (file->is_named || give_name(file, &file->temporary))) {
        is_in_place = rename(file->temporary.text, file->target.text) == 0;
        file->is_named = !is_in_place;
    }
    atomic_file_discard(file);
    return is_in_place;
}

void atomic_file_discard(AtomicFile *file) {
    if (!file->is_open)
        return;
    const int cause = errno;
    if (file->is_named)
        (void)unlink(file->temporary.text);
    (void)close(file->descriptor);
    file->is_open = file->is_named = false;
    errno = cause;
}
