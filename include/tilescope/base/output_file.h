/* A file that appears whole or not at all: it is written under another name and then renamed, so
 * that a failure leaves any older file as it was. A pipe or a device is written directly. */
#ifndef TILESCOPE_BASE_OUTPUT_FILE_H
#define TILESCOPE_BASE_OUTPUT_FILE_H

#include "tilescope/base/printer.h"
#include "tilescope/base/text.h"

#include <stdio.h>

typedef struct {
    const char *name; /* as the user gave it */
    FILE *stream;
    char *target; /* this and the draft are NULL where the writing is direct */
    char *draft;
    int failure;       /* the errno of the first failed write, or 0 */
    bool spares_older; /* fail rather than replace a file, even one that appeared meanwhile */
} OutputFile;

/* Whether `name` is "-", or another name for where standard output goes. */
bool output_is_standard(const char *name);

/* Fails holding nothing. Otherwise, end with one of the last two functions. */
bool output_open(OutputFile *file, const char *name, Text *error);
void output_print(OutputFile *file, const char *format, ...) PRINTF_LIKE(2, 3);
void output_write(OutputFile *file, const void *bytes, size_t count);
Printer output_printer(OutputFile *file);
bool output_commit(OutputFile *file, Text *error);
void output_discard(OutputFile *file);

#endif
