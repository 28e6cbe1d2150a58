/* Opens and reads plain files, and refuses folders, pipes and devices. Opening a pipe or a device
 * could wait for ever, or disturb whoever else is using it. Settings, dropped files, pictures and
 * pattern tables are all opened here. */
#ifndef TILESCOPE_BASE_PLAIN_FILE_H
#define TILESCOPE_BASE_PLAIN_FILE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>
#include <sys/types.h>

typedef enum {
    PLAIN_FILE_OPENED,
    PLAIN_FILE_IS_FOLDER,
    PLAIN_FILE_IS_SPECIAL, /* a pipe, a socket or a device */
    PLAIN_FILE_FAILED,     /* errno says why */
} PlainFileOutcome;

typedef struct {
    int descriptor;
    struct stat status; /* as it was when the file was opened */
} PlainFile;

/* Never waits. Only a file that was opened must be closed. */
PlainFileOutcome plain_file_open(PlainFile *file, const char *path);

/* Returns how many bytes it has read, which is less than `count` only if the file ends; or -1, and
 * errno says why. Any number of threads may read at once. */
ssize_t plain_file_read(const PlainFile *file, void *bytes, size_t count, uint64_t offset);

/* Keeps errno. */
void plain_file_close(const PlainFile *file);

#endif
