/* Shapes at any angle. A pixel's coverage is half, plus how far its centre lies inside the edge. */
#include "tilescope/gfx/canvas.h"

#include <math.h>

static Point in_pixels(const Canvas *canvas, Point point) {
    return (Point){point.x * canvas->scale, point.y * canvas->scale};
}

static int within(float pixel, int low, int high) {
    return (int)clamp_float(pixel, (float)low, (float)high);
}

/* The pixels of the clip that lie within `reach` of the box between two points. */
static PixelBox area_near(const Canvas *canvas, Point a, Point b, float reach) {
    const PixelBox clip = canvas->clip;
    return (PixelBox){within(min_float(a.x, b.x) - reach - 1, clip.left, clip.right),
                      within(min_float(a.y, b.y) - reach - 1, clip.top, clip.bottom),
                      within(max_float(a.x, b.x) + reach + 2, clip.left, clip.right),
                      within(max_float(a.y, b.y) + reach + 2, clip.top, clip.bottom)};
}

static Point offset_from(Point origin, int x, int y) {
    return (Point){(float)x + 0.5F - origin.x, (float)y + 0.5F - origin.y};
}

static float length_of(Point vector) {
    return sqrtf(vector.x * vector.x + vector.y * vector.y);
}

void canvas_ring(Canvas *canvas, Point centre, float radius, float thickness, Colour colour) {
    const Point middle = in_pixels(canvas, centre);
    const float outer = radius * canvas->scale;
    const float inner = outer - thickness * canvas->scale;
    const PixelBox area = area_near(canvas, middle, middle, outer);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            const float distance = length_of(offset_from(middle, x, y));
            pixel_cover(&canvas_row(canvas, y)[x], colour,
                        min_float(outer - distance, distance - inner) + 0.5F);
        }
    }
}

void canvas_disc(Canvas *canvas, Point centre, float radius, Colour colour) {
    canvas_ring(canvas, centre, radius, 2 * radius + 2, colour);
}

/* Narrows a row of a sloping line's box to the columns that the line comes near. */
static PixelBox row_near_line(const Canvas *canvas, Point from, Point along, int y, float reach) {
    float first = 0;
    float last = 1;
    if (fabsf(along.y) > 1) {
        first = clamp_float(((float)y - reach - from.y) / along.y, 0, 1);
        last = clamp_float(((float)y + 1 + reach - from.y) / along.y, 0, 1);
    }
    return area_near(canvas, (Point){from.x + along.x * first, (float)y},
                     (Point){from.x + along.x * last, (float)y}, reach);
}

void canvas_line(Canvas *canvas, Point from, Point to, float thickness, Colour colour) {
    const Point start = in_pixels(canvas, from);
    const Point end = in_pixels(canvas, to);
    const Point along = {end.x - start.x, end.y - start.y};
    const float squared_length = max_float(along.x * along.x + along.y * along.y, 1e-6F);
    const float reach = thickness * canvas->scale / 2;
    const PixelBox area = area_near(canvas, start, end, reach);
    for (int y = area.top; y < area.bottom; y++) {
        const PixelBox row = row_near_line(canvas, start, along, y, reach);
        for (int x = row.left; x < row.right; x++) {
            const Point p = offset_from(start, x, y);
            const float t = clamp_float((p.x * along.x + p.y * along.y) / squared_length, 0, 1);
            const float distance = length_of((Point){p.x - t * along.x, p.y - t * along.y});
            pixel_cover(&canvas_row(canvas, y)[x], colour, reach - distance + 0.5F);
        }
    }
}

/* The distance of a pixel from the line through an edge, with a sign for its side. */
static float beside_edge(Point from, Point to, int x, int y) {
    const Point along = {to.x - from.x, to.y - from.y};
    const Point p = offset_from(from, x, y);
    return (along.x * p.y - along.y * p.x) / max_float(length_of(along), 1e-6F);
}

void canvas_triangle(Canvas *canvas, Point a, Point b, Point c, Colour colour) {
    const Point corners[] = {in_pixels(canvas, a), in_pixels(canvas, b), in_pixels(canvas, c)};
    const float inward = (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x) ? 1.0F : -1.0F;
    const Point low = {min_float(a.x, min_float(b.x, c.x)), min_float(a.y, min_float(b.y, c.y))};
    const Point high = {max_float(a.x, max_float(b.x, c.x)), max_float(a.y, max_float(b.y, c.y))};
    const PixelBox area = area_near(canvas, in_pixels(canvas, low), in_pixels(canvas, high), 0);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            float inside = 1;
            for (int i = 0; i < 3; i++)
                inside =
                    min_float(inside, inward * beside_edge(corners[i], corners[(i + 1) % 3], x, y));
            pixel_cover(&canvas_row(canvas, y)[x], colour, inside + 0.5F);
        }
    }
}
