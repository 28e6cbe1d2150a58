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

/* The C library copies with the widest stores that the processor has, which a portable loop lacks.
 */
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
            /* Blending in nothing is quicker than a branch that the edges of letters defeat. */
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
