/* Draws shapes into an array of pixels. Rectangles are snapped to whole pixels, so that their
 * straight edges are sharp. Curved and sloping edges are anti-aliased: a pixel's coverage is one
 * half, plus how far its centre lies inside the edge. */
#include "tilescope/gfx/canvas.h"

#include <math.h>
#include <string.h>

/* Far outside any canvas, yet safe to add and subtract as an int. */
static const float FAR_AWAY = 1e8F;

Canvas canvas_over(Colour *pixels, int width, int height, int stride, float scale) {
    return (Canvas){pixels, width, height, stride, scale, {0, 0, width, height}};
}

Canvas canvas_blind(int width, int height, float scale) {
    return (Canvas){.width = width, .height = height, .scale = scale};
}

Rect canvas_bounds(const Canvas *canvas) {
    return (Rect){0, 0, (float)canvas->width / canvas->scale,
                  (float)canvas->height / canvas->scale};
}

static int nearest_pixel(const Canvas *canvas, float units) {
    return (int)floorf(clamp_float(units * canvas->scale, -FAR_AWAY, FAR_AWAY) + 0.5F);
}

PixelBox canvas_snap(const Canvas *canvas, Rect rect) {
    PixelBox box = {nearest_pixel(canvas, rect.x), nearest_pixel(canvas, rect.y),
                    nearest_pixel(canvas, rect_right(rect)),
                    nearest_pixel(canvas, rect_bottom(rect))};
    /* A hairline must not vanish at a small scale. */
    box.right += box.right == box.left && rect.w > 0;
    box.bottom += box.bottom == box.top && rect.h > 0;
    return box;
}

PixelBox canvas_clipped(const Canvas *canvas, PixelBox box) {
    const PixelBox clip = canvas->clip;
    const PixelBox common = {max_int(box.left, clip.left), max_int(box.top, clip.top),
                             min_int(box.right, clip.right), min_int(box.bottom, clip.bottom)};
    return box_is_empty(common) ? (PixelBox){0} : common;
}

PixelBox canvas_narrow_clip(Canvas *canvas, Rect rect) {
    const PixelBox before = canvas->clip;
    canvas->clip = canvas_clipped(canvas, canvas_snap(canvas, rect));
    return before;
}

/* ---- Shapes snapped to whole pixels ---- */

/* Rows wider than this are filled by memcpy, which has wider stores than a portable loop. */
enum { NARROWEST_TO_COPY = 32 };

static void fill_box(Canvas *canvas, PixelBox box, Colour colour) {
    const PixelBox area = canvas_clipped(canvas, box);
    const uint32_t weight = colour_weight(colour);
    for (int y = area.top; y < area.bottom; y++) {
        Colour *row = canvas_row(canvas, y);
        if (weight == 256 && y > area.top && area.right - area.left > NARROWEST_TO_COPY) {
            memcpy(row + area.left, canvas_row(canvas, area.top) + area.left,
                   (size_t)(area.right - area.left) * sizeof *row);
        } else if (weight == 256) {
            for (int x = area.left; x < area.right; x++)
                row[x] = colour;
        } else {
            for (int x = area.left; x < area.right; x++)
                row[x] = colour_blend(row[x], colour, weight);
        }
    }
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour) {
    fill_box(canvas, canvas_snap(canvas, rect), colour);
}

/* Paints, within `box`, the band that lies from `inner` to `outer` pixels away from a centre. */
static void fill_arc(Canvas *canvas, PixelBox box, Point centre, float inner, float outer,
                     Colour colour) {
    const PixelBox area = canvas_clipped(canvas, box);
    for (int y = area.top; y < area.bottom; y++) {
        Colour *row = canvas_row(canvas, y);
        const float dy = (float)y + 0.5F - centre.y;
        for (int x = area.left; x < area.right; x++) {
            const float dx = (float)x + 0.5F - centre.x;
            const float distance = sqrtf(dx * dx + dy * dy);
            pixel_cover(&row[x], colour, min_float(outer - distance, distance - inner) + 0.5F);
        }
    }
}

static void fill_corners(Canvas *canvas, PixelBox box, int radius, float inner, Colour colour) {
    for (int corner = 0; corner < 4; corner++) {
        const bool on_right = corner % 2 == 1;
        const bool at_bottom = corner / 2 == 1;
        const int left = on_right ? box.right - radius : box.left;
        const int top = at_bottom ? box.bottom - radius : box.top;
        const Point centre = {(float)(on_right ? left : left + radius),
                              (float)(at_bottom ? top : top + radius)};
        fill_arc(canvas, (PixelBox){left, top, left + radius, top + radius}, centre, inner,
                 (float)radius, colour);
    }
}

static int fitting_radius(const Canvas *canvas, PixelBox box, float radius) {
    const int shorter_side = min_int(box.right - box.left, box.bottom - box.top);
    return clamp_int(nearest_pixel(canvas, radius), 0, shorter_side / 2);
}

void canvas_rounded(Canvas *canvas, Rect rect, float radius, Colour colour) {
    const PixelBox box = canvas_snap(canvas, rect);
    const int r = fitting_radius(canvas, box, radius);
    fill_box(canvas, (PixelBox){box.left + r, box.top, box.right - r, box.top + r}, colour);
    fill_box(canvas, (PixelBox){box.left, box.top + r, box.right, box.bottom - r}, colour);
    fill_box(canvas, (PixelBox){box.left + r, box.bottom - r, box.right - r, box.bottom}, colour);
    fill_corners(canvas, box, r, -1, colour);
}

void canvas_outline(Canvas *canvas, Rect rect, float radius, float thickness, Colour colour) {
    const PixelBox box = canvas_snap(canvas, rect);
    const int t = max_int(1, nearest_pixel(canvas, thickness));
    const int r = max_int(t, fitting_radius(canvas, box, radius));
    fill_box(canvas, (PixelBox){box.left + r, box.top, box.right - r, box.top + t}, colour);
    fill_box(canvas, (PixelBox){box.left + r, box.bottom - t, box.right - r, box.bottom}, colour);
    fill_box(canvas, (PixelBox){box.left, box.top + r, box.left + t, box.bottom - r}, colour);
    fill_box(canvas, (PixelBox){box.right - t, box.top + r, box.right, box.bottom - r}, colour);
    fill_corners(canvas, box, r, (float)(r - t), colour);
}

void canvas_mask(Canvas *canvas, PixelBox box, const uint8_t *mask, int pitch, Colour colour) {
    const PixelBox area = canvas_clipped(canvas, box);
    const uint32_t weight = colour_weight(colour);
    for (int y = area.top; y < area.bottom; y++) {
        Colour *row = canvas_row(canvas, y);
        const uint8_t *coverage = mask + (ptrdiff_t)(y - box.top) * pitch;
        for (int x = area.left; x < area.right; x++) {
            const uint32_t covered = coverage[x - box.left];
            /* Empty pixels are blended too: a branch here is mispredicted at every edge. */
            row[x] = colour_blend(row[x], colour, (covered + (covered >> 7)) * weight >> 8);
        }
    }
}

void canvas_picture(Canvas *canvas, PixelBox box, const Colour *picture) {
    const PixelBox area = canvas_clipped(canvas, box);
    for (int y = area.top; y < area.bottom; y++) {
        const Colour *source = picture + (ptrdiff_t)(y - box.top) * (box.right - box.left);
        memcpy(canvas_row(canvas, y) + area.left, source + (area.left - box.left),
               (size_t)(area.right - area.left) * sizeof *source);
    }
}

/* ---- Shapes at any angle ---- */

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
