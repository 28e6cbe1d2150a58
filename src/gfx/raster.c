/* Paints draw commands into an array of pixels. Curved and sloping edges are anti-aliased: a
 * pixel's coverage is one half, plus how far its centre lies inside the edge. */
#include "gfx/draw_command.h"

#include <math.h>
#include <string.h>

/* The pixels of a row or a column from `first` on; `end` is just outside. */
typedef struct {
    int first, end;
} Span;

static int within(float pixel, int low, int high) {
    return (int)clamp_float(pixel, (float)low, (float)high);
}

static Point offset_from(Point origin, int x, int y) {
    return (Point){(float)x + 0.5F - origin.x, (float)y + 0.5F - origin.y};
}

static float length_of(Point vector) {
    return sqrtf(vector.x * vector.x + vector.y * vector.y);
}

static void fill_span(Colour *row, Span span, Colour colour) {
    const uint32_t weight = colour_weight(colour);
    if (weight == 256) {
        for (int x = span.first; x < span.end; x++)
            row[x] = colour;
    } else {
        for (int x = span.first; x < span.end; x++)
            row[x] = colour_blend(row[x], colour, weight);
    }
}

static void paint_fill(const Canvas *target, PixelBox area, Colour colour) {
    for (int y = area.top; y < area.bottom; y++)
        fill_span(canvas_row(target, y), (Span){area.left, area.right}, colour);
}

/* ---- Rings and discs ---- */

/* Half of the chord that lies `dy` from the centre of a circle; 0 if there is none. */
static float half_chord(float radius, float dy) {
    return radius > fabsf(dy) ? sqrtf(radius * radius - dy * dy) : 0;
}

static void cover_ring_span(Colour *row, int y, Span span, RingShape ring, Colour colour) {
    for (int x = span.first; x < span.end; x++) {
        const float distance = length_of(offset_from(ring.centre, x, y));
        pixel_cover(&row[x], colour,
                    min_float(ring.outer - distance, distance - ring.inner) + 0.5F);
    }
}

/* Distances are measured only near the edges. The middle of a row is a disc's solid inside or a
 * ring's hole. */
static void paint_ring(const Canvas *target, PixelBox area, RingShape ring, Colour colour) {
    const bool is_disc = ring.inner <= -1;
    const float x = ring.centre.x;
    for (int y = area.top; y < area.bottom; y++) {
        const float dy = (float)y + 0.5F - ring.centre.y;
        const float outside = half_chord(ring.outer + 1, dy);
        const float inside = half_chord((is_disc ? ring.outer : ring.inner) - 1, dy);
        const int first = within(x - outside, area.left, area.right);
        const int end = within(x + outside + 1, first, area.right);
        Span middle = {within(x - inside + 1, first, end), 0};
        middle.end = within(x + inside, middle.first, end);
        Colour *row = canvas_row(target, y);
        cover_ring_span(row, y, (Span){first, middle.first}, ring, colour);
        if (is_disc)
            fill_span(row, middle, colour);
        cover_ring_span(row, y, (Span){middle.end, end}, ring, colour);
    }
}

/* ---- Lines and triangles ---- */

/* The columns of `area` that a line comes near in row `y`. */
static Span span_near_line(PixelBox area, LineShape line, Point along, int y) {
    const float reach = line.reach + 0.5F;
    float first = 0;
    float last = 1;
    if (fabsf(along.y) > 1) {
        first = clamp_float(((float)y + 0.5F - reach - line.start.y) / along.y, 0, 1);
        last = clamp_float(((float)y + 0.5F + reach - line.start.y) / along.y, 0, 1);
    }
    const float a = line.start.x + along.x * first;
    const float b = line.start.x + along.x * last;
    return (Span){within(min_float(a, b) - reach, area.left, area.right),
                  within(max_float(a, b) + reach + 1, area.left, area.right)};
}

static void paint_line(const Canvas *target, PixelBox area, LineShape line, Colour colour) {
    const Point along = {line.end.x - line.start.x, line.end.y - line.start.y};
    const float squared_length = max_float(along.x * along.x + along.y * along.y, 1e-6F);
    for (int y = area.top; y < area.bottom; y++) {
        Colour *row = canvas_row(target, y);
        const Span span = span_near_line(area, line, along, y);
        for (int x = span.first; x < span.end; x++) {
            const Point p = offset_from(line.start, x, y);
            const float t = clamp_float((p.x * along.x + p.y * along.y) / squared_length, 0, 1);
            const float distance = length_of((Point){p.x - t * along.x, p.y - t * along.y});
            pixel_cover(&row[x], colour, line.reach - distance + 0.5F);
        }
    }
}

/* The distance of a pixel from the line through an edge, with a sign for its side. */
static float beside_edge(Point from, Point to, int x, int y) {
    const Point along = {to.x - from.x, to.y - from.y};
    const Point p = offset_from(from, x, y);
    return (along.x * p.y - along.y * p.x) / max_float(length_of(along), 1e-6F);
}

static void paint_triangle(const Canvas *target, PixelBox area, TriangleShape shape,
                           Colour colour) {
    const Point *corners = shape.corners;
    for (int y = area.top; y < area.bottom; y++) {
        Colour *row = canvas_row(target, y);
        for (int x = area.left; x < area.right; x++) {
            float inside = 1;
            for (int i = 0; i < 3; i++) {
                inside = min_float(inside, shape.inward *
                                               beside_edge(corners[i], corners[(i + 1) % 3], x, y));
            }
            pixel_cover(&row[x], colour, inside + 0.5F);
        }
    }
}

/* ---- A polyline's column ---- */

/* A pixel's coverage is the mean of its slices. */
static void cover_column_span(const Canvas *target, int x, Span rows, const ColumnShape *column,
                              Colour colour) {
    for (int y = rows.first; y < rows.end; y++) {
        float covered = 0;
        for (int i = 0; i < POLYLINE_SLICES_PER_PIXEL; i++) {
            covered += max_float(0, min_float(column->bottom[i], (float)y + 1) -
                                        max_float(column->top[i], (float)y));
        }
        pixel_cover(&canvas_row(target, y)[x], colour, covered / POLYLINE_SLICES_PER_PIXEL);
    }
}

static void paint_column(const Canvas *target, PixelBox area, const ColumnShape *column,
                         Colour colour) {
    float lowest_top = column->top[0];
    float highest_bottom = column->bottom[0];
    for (int i = 1; i < POLYLINE_SLICES_PER_PIXEL; i++) {
        lowest_top = max_float(lowest_top, column->top[i]);
        highest_bottom = min_float(highest_bottom, column->bottom[i]);
    }
    Span solid = {within(lowest_top + 1, area.top, area.bottom), 0};
    solid.end = within(highest_bottom, solid.first, area.bottom);
    cover_column_span(target, area.left, (Span){area.top, solid.first}, column, colour);
    for (int y = solid.first; y < solid.end; y++)
        fill_span(canvas_row(target, y) + area.left, (Span){0, 1}, colour);
    cover_column_span(target, area.left, (Span){solid.end, area.bottom}, column, colour);
}

/* ---- Masks and pictures ---- */

static void paint_mask(const Canvas *target, PixelBox area, MaskShape shape, Colour colour) {
    const uint32_t weight = colour_weight(colour);
    for (int y = area.top; y < area.bottom; y++) {
        Colour *row = canvas_row(target, y);
        const uint8_t *coverage =
            shape.mask->coverage + (ptrdiff_t)(y - shape.top) * shape.mask->width;
        for (int x = area.left; x < area.right; x++) {
            const uint32_t covered = coverage[x - shape.left];
            /* Empty pixels are blended too: a branch here is mispredicted at every edge. */
            row[x] = colour_blend(row[x], colour, (covered + (covered >> 7)) * weight >> 8);
        }
    }
}

static void paint_picture(const Canvas *target, PixelBox area, PixelBox box, PicturePart part) {
    const uint32_t weight = (uint32_t)(part.opacity * 256);
    const float radius = (float)part.corner_radius;
    for (int y = area.top; y < area.bottom; y++) {
        Colour *row = canvas_row(target, y);
        const Colour *from = part.pixels + (ptrdiff_t)(y - box.top) * part.stride;
        const float dy = radius - 0.5F - (float)min_int(y - box.top, box.bottom - 1 - y);
        if (dy < 0 && weight == 256) {
            memcpy(row + area.left, from + (area.left - box.left),
                   (size_t)(area.right - area.left) * sizeof *row);
            continue;
        }
        for (int x = area.left; x < area.right; x++) {
            const float dx = radius - 0.5F - (float)min_int(x - box.left, box.right - 1 - x);
            if (dx < 0 || dy < 0)
                row[x] = colour_blend(row[x], from[x - box.left], weight);
            else
                pixel_cover(&row[x], from[x - box.left],
                            part.opacity * min_float(1, radius - sqrtf(dx * dx + dy * dy) + 0.5F));
        }
    }
}

void raster_paint(const Canvas *target, const DrawCommand *command, PixelBox area) {
    switch (command->kind) {
    case DRAW_FILL:
        paint_fill(target, area, command->colour);
        break;
    case DRAW_RING:
        paint_ring(target, area, command->ring, command->colour);
        break;
    case DRAW_LINE:
        paint_line(target, area, command->line, command->colour);
        break;
    case DRAW_TRIANGLE:
        paint_triangle(target, area, command->triangle, command->colour);
        break;
    case DRAW_COLUMN:
        paint_column(target, area, &command->column, command->colour);
        break;
    case DRAW_MASK:
        paint_mask(target, area, command->mask, command->colour);
        break;
    case DRAW_PICTURE:
        paint_picture(target, area, command->picture.box, command->picture.part);
        break;
    }
}
