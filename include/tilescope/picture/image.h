/* Opaque pixels, and making them larger or smaller. */
#ifndef TILESCOPE_PICTURE_IMAGE_H
#define TILESCOPE_PICTURE_IMAGE_H

#include "tilescope/gfx/canvas.h"

typedef struct {
    Colour *pixels; /* NULL where memory ran out */
    int width, height;
} Image;

/* The pixels are not cleared. */
Image image_create(int width, int height);
void image_free(Image *image);

static inline Colour *image_row(const Image *image, int y) {
    return image->pixels + (ptrdiff_t)y * image->width;
}

/* Pixels that come a row at a time, so that a photograph need not be converted whole. */
typedef struct {
    int width, height;
    const Colour *(*row)(const void *context, int y); /* lasts until the next call */
    const void *context;
} Rows;

Rows image_rows(const Image *image);

/* The largest part in the middle of `source` that has the shape of `width` by `height`, brought to
 * that size. Shrinking averages all the light that falls in each new pixel. */
Image image_fit(Rows source, int width, int height);

/* A copy that stands as an Exif orientation, from 1 to 8, says it should. */
Image image_upright(const Image *image, int orientation);

#endif
