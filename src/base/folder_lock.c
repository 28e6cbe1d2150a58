#define _GNU_SOURCE /* for flock */

#include "tilescope/base/folder_lock.h"

#include "tilescope/base/paths.h"
#include "tilescope/base/platform.h"
#include "tilescope/base/user_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

enum { MOST_TRIES = 500 };

static const double SECONDS_BETWEEN_TRIES = 0.002;

FolderLock folder_lock_around(const char *path) {
    FilePath folder;
    (void)snprintf(folder.text, sizeof folder.text, "%.*s.", path_folder_length(path), path);
    const FolderLock lock = {open(folder.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    for (int tries = 0; lock.descriptor >= 0 && tries < MOST_TRIES; tries++) {
        if (flock(lock.descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            break;
        platform_sleep(SECONDS_BETWEEN_TRIES);
    }
    return lock;
}

void folder_unlock(FolderLock lock) {
    if (lock.descriptor >= 0)
        (void)close(lock.descriptor);
}
