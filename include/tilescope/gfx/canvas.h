/* Anti-aliased shapes, drawn by the CPU into plain pixels. The same code serves a window and a
 * test with no display, and gives the same picture on every machine. */
#ifndef TILESCOPE_GFX_CANVAS_H
#define TILESCOPE_GFX_CANVAS_H

#include "tilescope/gfx/colour.h"
#include "tilescope/gfx/geometry.h"
#include "tilescope/gfx/mask.h"

#include <assert.h>
#include <stddef.h>

/* In pixels; `right` and `bottom` are just outside. */
typedef struct {
    int left, top, right, bottom;
} PixelBox;

typedef struct DisplayList DisplayList;

/* One with an empty clip draws nothing, and needs no pixels. */
typedef struct {
    Colour *pixels;
    int width, height;
    int stride;  /* pixels from one row to the next */
    float scale; /* pixels to a layout unit */
    PixelBox clip;
    DisplayList *list; /* records the drawing, to paint it later; NULL to paint at once */
} Canvas;

/* A part of a picture whose pixels are opaque, and how to lay it on the canvas. */
typedef struct {
    const Colour *pixels; /* the part's top left */
    int stride;
    int corner_radius; /* in pixels */
    float opacity;
} PicturePart;

Canvas canvas_over(Colour *pixels, int width, int height, int stride, float scale);

/* For laying out and handling input without drawing. */
Canvas canvas_blind(int width, int height, float scale);

static inline bool box_is_empty(PixelBox box) {
    return box.left >= box.right || box.top >= box.bottom;
}

/* The intersection, which may be empty. */
static inline PixelBox box_common(PixelBox a, PixelBox b) {
    return (PixelBox){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                      min_int(a.bottom, b.bottom)};
}

static inline bool canvas_is_blind(const Canvas *canvas) {
    return box_is_empty(canvas->clip);
}

/* Not for the views, whose canvas may be recording. */
static inline Colour *canvas_row(const Canvas *canvas, int y) {
    assert(!canvas->list);
    return canvas->pixels + (ptrdiff_t)y * canvas->stride;
}

/* The whole canvas, in layout units. */
Rect canvas_bounds(const Canvas *canvas);

/* The nearest whole pixels, so that straight edges are sharp. */
PixelBox canvas_snap(const Canvas *canvas, Rect rect);
PixelBox canvas_clipped(const Canvas *canvas, PixelBox box);

/* Narrows the clip, and returns the old one for the caller to put back. */
PixelBox canvas_narrow_clip(Canvas *canvas, Rect rect);

void canvas_fill(Canvas *canvas, Rect rect, Colour colour);
void canvas_rounded(Canvas *canvas, Rect rect, float radius, Colour colour);

/* The line lies inside `rect`. */
void canvas_outline(Canvas *canvas, Rect rect, float radius, float thickness, Colour colour);

/* Paints through a mask, whose top left, margins included, is at that pixel. */
void canvas_mask(Canvas *canvas, int left, int top, CoverageMask *mask, Colour colour);

/* Copies an opaque picture of the size of `box`. A canvas that records reads the pixels when the
 * frame ends, so they must stay as they are until then, or until display_list_flush. */
void canvas_picture(Canvas *canvas, PixelBox box, const Colour *picture);
void canvas_picture_part(Canvas *canvas, PixelBox box, PicturePart part);

/* These are not snapped to pixels. */
void canvas_disc(Canvas *canvas, Point centre, float radius, Colour colour);
void canvas_ring(Canvas *canvas, Point centre, float radius, float thickness, Colour colour);
void canvas_line(Canvas *canvas, Point from, Point to, float thickness, Colour colour);
void canvas_triangle(Canvas *canvas, Point a, Point b, Point c, Colour colour);

/* Blends one pixel, which must be inside the clip. */
static inline void pixel_cover(Colour *pixel, Colour colour, float coverage) {
    if (coverage > 0) {
        const float weight = min_float(coverage, 1) * (float)colour_weight(colour);
        *pixel = colour_blend(*pixel, colour, (uint32_t)weight);
    }
}

#endif
