/* Image files, made on the spot in a folder that lasts for one group of tests. */
#ifndef TESTS_PICTURE_FILES_H
#define TESTS_PICTURE_FILES_H

#include "tilescope/base/text.h"
#include "tilescope/gfx/colour.h"

#include <stddef.h>

enum { MOST_FILE_BYTES = 8192 };

typedef struct {
    uint8_t bytes[MOST_FILE_BYTES];
    size_t length;
} Bytes;

/* `columns` by `rows` squares, each `side` pixels wide and of one colour. */
typedef struct {
    const Colour *colours;
    int columns, rows, side;
} Patchwork;

/* The setup and the teardown of a cmocka group. */
int files_open(void **state);
int files_close(void **state);

Text path_of(const char *name);

Bytes png_of(Patchwork patchwork);
Bytes jpeg_of(Patchwork patchwork);
void insert_bytes(Bytes *file, size_t at, const void *bytes, size_t length);

/* Returns the path. */
Text save(const char *name, const Bytes *file);

#endif
