/* POSIX keeps realpath among its X/Open extensions. */
#define _XOPEN_SOURCE 700

#include "tilescope/base/output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PERMISSION_BITS = 0777, READ_AND_WRITE = 0666 };

static bool is_same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool output_is_input(const char *name, const char *input) {
    struct stat written;
    struct stat source;
    return stat(name, &written) == 0 && S_ISREG(written.st_mode) &&
           (strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &source) : stat(input, &source)) == 0 &&
           is_same_file(&written, &source);
}

bool output_is_standard(const char *name) {
    struct stat named;
    struct stat standard;
    return strcmp(name, "-") == 0 ||
           (stat(name, &named) == 0 && fstat(STDOUT_FILENO, &standard) == 0 &&
            is_same_file(&named, &standard) && !S_ISCHR(named.st_mode));
}

const char *output_temporary_path(const OutputFile *file) {
    return file->atomic.is_named ? file->atomic.temporary.text : NULL;
}

static bool note_failure(OutputFile *file) {
    if (file->failure == 0)
        file->failure = errno != 0 ? errno : EIO;
    return false;
}

/* `older` is the file to replace, or NULL. A link to it stays a link. */
static bool open_atomic(OutputFile *file, const struct stat *older) {
    char resolved[PATH_MAX];
    if (older && (access(file->name, W_OK) != 0 || !realpath(file->name, resolved)))
        return note_failure(file);
    const mode_t mode = older ? older->st_mode & PERMISSION_BITS : READ_AND_WRITE;
    if (!atomic_file_open(&file->atomic, older ? resolved : file->name, mode, TEMPORARY_NAMED))
        return note_failure(file);
    /* This undoes the umask. Some file systems have no permissions, and the contents matter more.
     */
    if (older)
        (void)fchmod(file->atomic.descriptor, mode);
    /* The stream gets a descriptor of its own, since closing it is the last check of the writes. */
    const int descriptor = fcntl(file->atomic.descriptor, F_DUPFD_CLOEXEC, 0);
    if (descriptor < 0)
        return note_failure(file);
    file->stream = fdopen(descriptor, "w");
    if (file->stream)
        return true;
    note_failure(file);
    close(descriptor);
    return false;
}

static bool open_stream(OutputFile *file) {
    struct stat older;
    const bool exists = stat(file->name, &older) == 0;
    if (!exists && (errno != ENOENT || file->name[0] == '\0'))
        return note_failure(file);
    if (!exists || S_ISREG(older.st_mode))
        return open_atomic(file, exists ? &older : NULL);
    file->stream = fopen(file->name, "w");
    return file->stream || note_failure(file);
}

static bool give_up(OutputFile *file, Text *error) {
    text_fail(error, "cannot write %s: %s", file->name, strerror(file->failure));
    output_discard(file);
    return false;
}

bool output_open(OutputFile *file, const char *name, Text *error) {
    *file = (OutputFile){.name = name};
    (void)signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then a failed write like any other */
    return open_stream(file) || give_up(file, error);
}

void output_print(OutputFile *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (file->failure == 0 && vfprintf(file->stream, format, arguments) < 0)
        note_failure(file);
    va_end(arguments);
}

void output_write(OutputFile *file, const void *bytes, size_t count) {
    if (file->failure == 0 && fwrite(bytes, 1, count, file->stream) != count)
        note_failure(file);
}

static void put_text(void *context, const char *text, size_t length) {
    output_write(context, text, length);
}

Printer output_printer(OutputFile *file) {
    return (Printer){put_text, file};
}

bool output_commit(OutputFile *file, Text *error) {
    if (fclose(file->stream) != 0)
        note_failure(file);
    file->stream = NULL;
    AtomicFile *atomic = &file->atomic;
    if (file->failure == 0 && atomic->is_open) {
        if (file->never_replaces && access(atomic->target.text, F_OK) == 0)
            file->failure = EEXIST;
        else if (!atomic_file_commit(atomic))
            note_failure(file);
    }
    return file->failure == 0 || give_up(file, error);
}

void output_discard(OutputFile *file) {
    if (file->stream)
        (void)fclose(file->stream); /* what it holds is not wanted */
    atomic_file_discard(&file->atomic);
    *file = (OutputFile){.name = file->name};
}
