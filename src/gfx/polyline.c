/* Draws a chart's line. Each pixel column is cut into three slices, and a slice keeps the top
 * and the bottom of the line within it. Drawing widens those spans by a round pen, and a pixel's
 * coverage is the mean of its three slices. */
#include "tilescope/gfx/polyline.h"

#include "gfx/draw_command.h"

#include <math.h>

enum { MAX_PEN_SLICES = 32 };

/* Half of a round pen: how far it reaches up and down at each slice from its centre. */
typedef struct {
    int slices;
    float reach[MAX_PEN_SLICES + 1];
} Pen;

typedef struct {
    float top, bottom;
} Stroke;

void polyline_begin(Polyline *polyline, Canvas *canvas) {
    polyline->canvas = canvas;
    polyline->first = 0;
    polyline->last = -1;
    polyline->last_y = 0;
}

static void cover(Polyline *polyline, int slice, float a, float b) {
    polyline->top[slice] = min_float(polyline->top[slice], min_float(a, b));
    polyline->bottom[slice] = max_float(polyline->bottom[slice], max_float(a, b));
}

static void extend(Polyline *polyline, int slice, float y) {
    const float rise = (y - polyline->last_y) / (float)(slice - polyline->last);
    for (float from = polyline->last_y; polyline->last < slice;) {
        polyline->last++;
        polyline->top[polyline->last] = polyline->bottom[polyline->last] = from;
        from += rise;
        cover(polyline, polyline->last, from, from);
    }
}

void polyline_add(Polyline *polyline, float x, float top, float bottom) {
    const float scale = polyline->canvas->scale;
    const int slice =
        (int)clamp_float(x * scale * POLYLINE_SLICES_PER_PIXEL, 0, POLYLINE_MAX_SLICES - 1);
    const float middle = (top + bottom) / 2 * scale;
    if (polyline->last < polyline->first) {
        polyline->first = polyline->last = slice;
        polyline->top[slice] = polyline->bottom[slice] = middle;
    } else if (slice > polyline->last) {
        extend(polyline, slice, middle);
    }
    cover(polyline, polyline->last, top * scale, bottom * scale);
    polyline->last_y = middle;
}

static Pen round_pen(float radius) {
    Pen pen = {.slices = min_int((int)(radius * POLYLINE_SLICES_PER_PIXEL), MAX_PEN_SLICES)};
    for (int i = 0; i <= pen.slices; i++) {
        const float aside = (float)i / POLYLINE_SLICES_PER_PIXEL;
        pen.reach[i] = sqrtf(max_float(radius * radius - aside * aside, 0));
    }
    return pen;
}

static Stroke stroke_at(const Polyline *polyline, const Pen *pen, int slice) {
    Stroke stroke = {INFINITY, -INFINITY};
    const int last = min_int(slice + pen->slices, polyline->last);
    for (int near = max_int(slice - pen->slices, polyline->first); near <= last; near++) {
        const float reach = pen->reach[near > slice ? near - slice : slice - near];
        stroke.top = min_float(stroke.top, polyline->top[near] - reach);
        stroke.bottom = max_float(stroke.bottom, polyline->bottom[near] + reach);
    }
    return stroke;
}

static void draw_column(const Polyline *polyline, const Pen *pen, int x, Colour colour) {
    const PixelBox clip = polyline->canvas->clip;
    ColumnShape column;
    Stroke all = {(float)clip.bottom, (float)clip.top};
    for (int i = 0; i < POLYLINE_SLICES_PER_PIXEL; i++) {
        const Stroke stroke = stroke_at(polyline, pen, x * POLYLINE_SLICES_PER_PIXEL + i);
        column.top[i] = stroke.top;
        column.bottom[i] = stroke.bottom;
        all = (Stroke){min_float(all.top, stroke.top), max_float(all.bottom, stroke.bottom)};
    }
    const PixelBox area = {x, (int)max_float(all.top, (float)clip.top), x + 1,
                           (int)min_float(all.bottom + 1, (float)clip.bottom)};
    canvas_submit(polyline->canvas, &(DrawCommand){DRAW_COLUMN, colour, area, .column = column});
}

void polyline_draw(const Polyline *polyline, float thickness, Colour colour) {
    const Canvas *canvas = polyline->canvas;
    const Pen pen = round_pen(thickness * canvas->scale / 2);
    const int first = (polyline->first - pen.slices) / POLYLINE_SLICES_PER_PIXEL;
    const int last = (polyline->last + pen.slices) / POLYLINE_SLICES_PER_PIXEL;
    for (int x = max_int(first, canvas->clip.left); x <= last && x < canvas->clip.right; x++)
        draw_column(polyline, &pen, x, colour);
}
