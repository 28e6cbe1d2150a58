/* POSIX keeps realpath among its X/Open extensions. */
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "tilescope/base/output_file.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PERMISSION_BITS = 0777, READ_AND_WRITE = 0666 };

bool output_is_standard(const char *name) {
    struct stat named;
    struct stat standard;
    return strcmp(name, "-") == 0 ||
           (stat(name, &named) == 0 && fstat(STDOUT_FILENO, &standard) == 0 &&
            named.st_dev == standard.st_dev && named.st_ino == standard.st_ino &&
            !S_ISCHR(named.st_mode));
}

static mode_t mode_of_new_file(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return READ_AND_WRITE & ~mask;
}

static bool note_failure(OutputFile *file) {
    if (file->failure == 0)
        file->failure = errno != 0 ? errno : EIO;
    return false;
}

/* Beside the target, since a rename cannot cross file systems. */
static int create_draft(OutputFile *file) {
    static const char ending[] = ".XXXXXX";
    const size_t length = strlen(file->target);
    char *draft = malloc(length + sizeof ending);
    if (!draft)
        return -1;
    memcpy(draft, file->target, length + 1);
    memcpy(draft + length, ending, sizeof ending);
    const int descriptor = mkstemp(draft);
    if (descriptor >= 0)
        file->draft = draft;
    else
        free(draft);
    return descriptor;
}

/* `older` is the file to replace, or NULL. A link to it stays a link. */
static bool open_draft(OutputFile *file, const struct stat *older) {
    if (older && access(file->name, W_OK) != 0)
        return note_failure(file);
    file->target = older ? realpath(file->name, NULL) : strdup(file->name);
    const int descriptor = file->target ? create_draft(file) : -1;
    if (descriptor < 0)
        return note_failure(file);
    /* Some file systems have no permissions, and the contents matter more. */
    (void)fchmod(descriptor, older ? older->st_mode & PERMISSION_BITS : mode_of_new_file());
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
        return open_draft(file, exists ? &older : NULL);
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
    if (file->failure == 0 && file->draft && file->spares_older && access(file->target, F_OK) == 0)
        file->failure = EEXIST;
    if (file->failure == 0 && file->draft && rename(file->draft, file->target) != 0)
        note_failure(file);
    if (file->failure != 0)
        return give_up(file, error);
    free(file->draft);
    free(file->target);
    file->draft = file->target = NULL;
    return true;
}

void output_discard(OutputFile *file) {
    if (file->stream)
        (void)fclose(file->stream); /* what it holds is not wanted */
    if (file->draft)
        unlink(file->draft);
    free(file->draft);
    free(file->target);
    *file = (OutputFile){.name = file->name};
}
