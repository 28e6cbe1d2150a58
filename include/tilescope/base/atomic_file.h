/* A file that appears whole or not at all. It is written as a temporary file in the same folder and
 * then renamed, so a failure leaves any older file as it was. Every file that the program saves is
 * written this way. Nothing waits for the disk, so a power cut can still damage a new file.
 *
 * Where a function fails, errno says why. */
#ifndef TILESCOPE_BASE_ATOMIC_FILE_H
#define TILESCOPE_BASE_ATOMIC_FILE_H

#include "tilescope/base/user_folder.h"

#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

/* How the name of a temporary file ends. Its writer holds an flock on it, so a file with this
 * ending and no lock was left by a process that has died. */
#define TEMPORARY_FILE_ENDING ".part"

typedef enum {
    TEMPORARY_NAMED,
    TEMPORARY_NAMELESS, /* not even a crash leaves it behind; named where the system has none */
} TemporaryKind;

/* All zeros is a closed file. */
typedef struct {
    bool is_open;
    int descriptor;
    FilePath target;
    FilePath temporary;
    bool is_named; /* whether `temporary` exists */
} AtomicFile;

/* The umask applies to `mode`. If this succeeds, end with a commit or a discard. */
bool atomic_file_open(AtomicFile *file, const char *target, mode_t mode, TemporaryKind kind);

bool atomic_file_write(const AtomicFile *file, const void *bytes, size_t count, uint64_t offset);

/* Puts the file in the place of whatever is at its target. Closes it, even on failure. */
bool atomic_file_commit(AtomicFile *file);

/* Closes and removes the file, unless it is closed already. Keeps errno. */
void atomic_file_discard(AtomicFile *file);

#endif
