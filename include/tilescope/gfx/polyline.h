/* A chart's line, from left to right. It is kept as the span it covers in each third of a pixel
 * column, so thousands of points cost little, and no peak is lost between pixels. */
#ifndef TILESCOPE_GFX_POLYLINE_H
#define TILESCOPE_GFX_POLYLINE_H

#include "tilescope/gfx/canvas.h"

enum { TRACE_SLICES_PER_PIXEL = 3, TRACE_MAX_SLICES = 8192 * TRACE_SLICES_PER_PIXEL };

typedef struct {
    Canvas *canvas;
    int first, last; /* the slices in use; last < first while there are none */
    float last_y;
    float top[TRACE_MAX_SLICES];
    float bottom[TRACE_MAX_SLICES];
} Trace;

void trace_begin(Trace *trace, Canvas *canvas);

/* Continues the line to `x`, where it covers all from `top` to `bottom`. */
void trace_add(Trace *trace, float x, float top, float bottom);

void trace_draw(const Trace *trace, float thickness, Colour colour);

#endif
