/* A stream whose output becomes a string, for text of any length. */
#ifndef TILESCOPE_BASE_MEMORY_STREAM_H
#define TILESCOPE_BASE_MEMORY_STREAM_H

#include <stdbool.h>
#include <stdio.h>

/* It must not be moved while it is open. */
typedef struct {
    FILE *file;
    char *text;
    size_t length;
} MemoryStream;

/* False if there is no memory. */
bool memory_stream_open(MemoryStream *stream);

/* What was written, for the caller to free; NULL if a write failed. */
char *memory_stream_close(MemoryStream *stream);

#endif
