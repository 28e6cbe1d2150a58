#include "tilescope/base/plain_file.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static PlainFileOutcome refusal_of(const struct stat *status) {
    return S_ISDIR(status->st_mode) ? PLAIN_FILE_IS_FOLDER : PLAIN_FILE_IS_SPECIAL;
}

/* It looks before opening, and again afterwards in case the file was replaced in between. */
PlainFileOutcome plain_file_open(PlainFile *file, const char *path) {
    if (stat(path, &file->status) != 0)
        return PLAIN_FILE_FAILED;
    if (!S_ISREG(file->status.st_mode))
        return refusal_of(&file->status);
    file->descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (file->descriptor < 0)
        return PLAIN_FILE_FAILED;
    const bool is_known = fstat(file->descriptor, &file->status) == 0;
    if (is_known && S_ISREG(file->status.st_mode))
        return PLAIN_FILE_OPENED;
    plain_file_close(file);
    return is_known ? refusal_of(&file->status) : PLAIN_FILE_FAILED;
}

ssize_t plain_file_read(const PlainFile *file, void *bytes, size_t count, uint64_t offset) {
    size_t done = 0;
    while (done < count) {
        const ssize_t more =
            pread(file->descriptor, (char *)bytes + done, count - done, (off_t)(offset + done));
        if (more == 0)
            break;
        if (more > 0)
            done += (size_t)more;
        else if (errno != EINTR)
            return -1;
    }
    return (ssize_t)done;
}

void plain_file_close(const PlainFile *file) {
    const int cause = errno;
    (void)close(file->descriptor);
    errno = cause;
}
