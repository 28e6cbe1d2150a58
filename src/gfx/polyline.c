#include "tilescope/gfx/polyline.h"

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

void trace_begin(Trace *trace, Canvas *canvas) {
    trace->canvas = canvas;
    trace->first = 0;
    trace->last = -1;
    trace->last_y = 0;
}

static void cover(Trace *trace, int slice, float a, float b) {
    trace->top[slice] = min_float(trace->top[slice], min_float(a, b));
    trace->bottom[slice] = max_float(trace->bottom[slice], max_float(a, b));
}

static void extend(Trace *trace, int slice, float y) {
    const float rise = (y - trace->last_y) / (float)(slice - trace->last);
    for (float from = trace->last_y; trace->last < slice;) {
        trace->last++;
        trace->top[trace->last] = trace->bottom[trace->last] = from;
        from += rise;
        cover(trace, trace->last, from, from);
    }
}

void trace_add(Trace *trace, float x, float top, float bottom) {
    const float scale = trace->canvas->scale;
    const int slice = (int)clamp_float(x * scale * TRACE_SLICES_PER_PIXEL, 0, TRACE_MAX_SLICES - 1);
    const float middle = (top + bottom) / 2 * scale;
    if (trace->last < trace->first) {
        trace->first = trace->last = slice;
        trace->top[slice] = trace->bottom[slice] = middle;
    } else if (slice > trace->last) {
        extend(trace, slice, middle);
    }
    cover(trace, trace->last, top * scale, bottom * scale);
    trace->last_y = middle;
}

static Pen round_pen(float radius) {
    Pen pen = {.slices = min_int((int)(radius * TRACE_SLICES_PER_PIXEL), MAX_PEN_SLICES)};
    for (int i = 0; i <= pen.slices; i++) {
        const float aside = (float)i / TRACE_SLICES_PER_PIXEL;
        pen.reach[i] = sqrtf(max_float(radius * radius - aside * aside, 0));
    }
    return pen;
}

static Stroke stroke_at(const Trace *trace, const Pen *pen, int slice) {
    Stroke stroke = {INFINITY, -INFINITY};
    const int last = min_int(slice + pen->slices, trace->last);
    for (int near = max_int(slice - pen->slices, trace->first); near <= last; near++) {
        const float reach = pen->reach[near > slice ? near - slice : slice - near];
        stroke.top = min_float(stroke.top, trace->top[near] - reach);
        stroke.bottom = max_float(stroke.bottom, trace->bottom[near] + reach);
    }
    return stroke;
}

static void draw_column(const Trace *trace, const Pen *pen, int x, Colour colour) {
    const PixelBox clip = trace->canvas->clip;
    Stroke strokes[TRACE_SLICES_PER_PIXEL];
    Stroke all = {(float)clip.bottom, (float)clip.top};
    for (int i = 0; i < TRACE_SLICES_PER_PIXEL; i++) {
        strokes[i] = stroke_at(trace, pen, x * TRACE_SLICES_PER_PIXEL + i);
        all =
            (Stroke){min_float(all.top, strokes[i].top), max_float(all.bottom, strokes[i].bottom)};
    }
    const int end = (int)min_float(all.bottom + 1, (float)clip.bottom);
    for (int y = (int)max_float(all.top, (float)clip.top); y < end; y++) {
        float covered = 0;
        for (int i = 0; i < TRACE_SLICES_PER_PIXEL; i++) {
            covered += max_float(0, min_float(strokes[i].bottom, (float)y + 1) -
                                        max_float(strokes[i].top, (float)y));
        }
        pixel_cover(&canvas_row(trace->canvas, y)[x], colour, covered / TRACE_SLICES_PER_PIXEL);
    }
}

void trace_draw(const Trace *trace, float thickness, Colour colour) {
    const Canvas *canvas = trace->canvas;
    const Pen pen = round_pen(thickness * canvas->scale / 2);
    const int first = (trace->first - pen.slices) / TRACE_SLICES_PER_PIXEL;
    const int last = (trace->last + pen.slices) / TRACE_SLICES_PER_PIXEL;
    for (int x = max_int(first, canvas->clip.left); x <= last && x < canvas->clip.right; x++)
        draw_column(trace, &pen, x, colour);
}
