/* A file that the user has named for output, as a buffered stream. A plain file appears whole or
 * not at all, and keeps the permissions of the file that it replaces. A pipe or a device is
 * written directly. The first failed write is remembered and reported by the commit, so callers
 * need not check each one. */
#ifndef TILESCOPE_BASE_OUTPUT_FILE_H
#define TILESCOPE_BASE_OUTPUT_FILE_H

#include "tilescope/base/atomic_file.h"
#include "tilescope/base/printer.h"
#include "tilescope/base/text.h"

#include <stdio.h>

typedef struct {
    const char *name; /* as the user gave it */
    FILE *stream;
    AtomicFile atomic;   /* closed where the writing is direct */
    int failure;         /* the errno of the first failed write, or 0 */
    bool never_replaces; /* fail rather than replace a file, even one that appeared meanwhile */
} OutputFile;

/* Whether `name` is "-", or another name for where standard output goes. */
bool output_is_standard(const char *name);

/* Whether `name` is the same plain file as `input`, by whatever link or path. An input of "-" is
 * standard input. */
bool output_is_input(const char *name, const char *input);

/* The temporary file, for a signal handler to remove; or NULL. */
const char *output_temporary_path(const OutputFile *file);

/* Fails holding nothing. Otherwise, end with one of the last two functions. */
bool output_open(OutputFile *file, const char *name, Text *error);
void output_print(OutputFile *file, const char *format, ...) PRINTF_LIKE(2, 3);
void output_write(OutputFile *file, const void *bytes, size_t count);
Printer output_printer(OutputFile *file);
bool output_commit(OutputFile *file, Text *error);
void output_discard(OutputFile *file);

#endif
