/* A picture to cut into tiles. It never changes, so threads may share one. */
#ifndef TILESCOPE_PICTURE_PICTURE_H
#define TILESCOPE_PICTURE_PICTURE_H

#include "tilescope/base/text.h"
#include "tilescope/picture/image.h"

enum {
    PICTURE_MAX_FILE_BYTES = 64 << 20,
    PICTURE_MAX_PIXELS = 80 * 1000 * 1000,
    PICTURE_MAX_SIDE = 32768,
};

/* What --picture calls the one that the program draws. */
#define PICTURE_BUILT_IN_NAME "builtin"

typedef struct Picture Picture;

/* Reads a PNG or a JPEG. NULL, with a reason that names the file, if it cannot be used. */
Picture *picture_load(const char *path, Text *error);

/* NULL if memory runs out. */
Picture *picture_built_in(void);

/* Each holder releases it once. Both accept NULL. */
Picture *picture_share(Picture *picture);
void picture_release(Picture *picture);

/* As it was given; NULL for the built-in picture. */
const char *picture_path(const Picture *picture);

/* The last part of a path. */
const char *picture_file_name(const char *path);

/* Cropped about its middle to that shape, and scaled. The cost follows the size asked for. */
Image picture_at_size(const Picture *picture, int width, int height);

/* file.c: whether the name ends as that of a PNG or a JPEG does. */
bool picture_has_ending(const char *path);

/* Whether a file is meant as an image of any format, by its first bytes or else its name.
 * Reads nothing from a pipe. */
bool picture_is_meant(const char *path);

#endif
