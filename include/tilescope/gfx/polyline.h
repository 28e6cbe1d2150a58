/* A chart's line, from left to right. It is kept as the span it covers in each third of a pixel
 * column, so thousands of points cost little, and no peak is lost between pixels. */
#ifndef TILESCOPE_GFX_POLYLINE_H
#define TILESCOPE_GFX_POLYLINE_H

#include "tilescope/gfx/canvas.h"

enum { POLYLINE_SLICES_PER_PIXEL = 3, POLYLINE_MAX_SLICES = 8192 * POLYLINE_SLICES_PER_PIXEL };

typedef struct {
    Canvas *canvas;
    int first, last; /* the slices in use; last < first while there are none */
    float last_y;
    float top[POLYLINE_MAX_SLICES];
    float bottom[POLYLINE_MAX_SLICES];
} Polyline;

void polyline_begin(Polyline *polyline, Canvas *canvas);

/* Continues the line to `x`, where it covers all from `top` to `bottom`. */
void polyline_add(Polyline *polyline, float x, float top, float bottom);

void polyline_draw(const Polyline *polyline, float thickness, Colour colour);

#endif
