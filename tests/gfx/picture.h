/* Pixels to draw on and to measure. */
#ifndef TESTS_GFX_PICTURE_H
#define TESTS_GFX_PICTURE_H

#include "tilescope/gfx/canvas.h"

#define BLACK RGB(0x000000)
#define WHITE RGB(0xffffff)

/* Black, and allocated to the pixel, so that AddressSanitizer sees a stray write. */
Canvas picture_create(int width, int height, float scale);
void picture_free(Canvas *picture);

static inline Colour picture_at(const Canvas *picture, int x, int y) {
    return canvas_row(picture, y)[x];
}

/* The area painted in white on black, in pixels, counting greys in proportion. */
double picture_coverage(const Canvas *picture);

/* The box round all that is not black. */
PixelBox picture_painted_box(const Canvas *picture);

/* The box round all horizontal runs of `colour` in `area` that are at least `run` pixels long. */
PixelBox picture_find_runs(const Canvas *picture, PixelBox area, Colour colour, int run);

bool pictures_equal(const Canvas *a, const Canvas *b);

/* The smallest box around the pixels that differ, in two pictures of one size. */
PixelBox pictures_difference(const Canvas *a, const Canvas *b);

#endif
