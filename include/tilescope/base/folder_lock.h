/* Lets processes take turns at reading, changing and replacing a file. The lock is on the folder,
 * since a file that is replaced would take its own lock with it. */
#ifndef TILESCOPE_BASE_FOLDER_LOCK_H
#define TILESCOPE_BASE_FOLDER_LOCK_H

typedef struct {
    int descriptor; /* or -1 */
} FolderLock;

/* Locks the folder that holds `path`. Where the system has no locks, or another process keeps this
 * one for a second, it returns without the lock. */
FolderLock folder_lock_around(const char *path);
void folder_unlock(FolderLock lock);

#endif
