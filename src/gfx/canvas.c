/* Turns shapes in layout units into draw commands in pixels. Rectangles are snapped to whole
 * pixels, so that their straight edges are sharp. */
#include "tilescope/gfx/canvas.h"

#include "gfx/draw_command.h"

#include <math.h>

/* Far outside any canvas, yet safe to add and subtract as an int. */
static const float FAR_AWAY = 1e8F;

Canvas canvas_over(Colour *pixels, int width, int height, int stride, float scale) {
    return (Canvas){pixels, width, height, stride, scale, {0, 0, width, height}, NULL};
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
    const PixelBox common = box_common(box, canvas->clip);
    return box_is_empty(common) ? (PixelBox){0} : common;
}

PixelBox canvas_narrow_clip(Canvas *canvas, Rect rect) {
    const PixelBox before = canvas->clip;
    canvas->clip = canvas_clipped(canvas, canvas_snap(canvas, rect));
    return before;
}

void canvas_submit(Canvas *canvas, const DrawCommand *command) {
    if (box_is_empty(command->area))
        return;
    if (canvas->list)
        display_list_add(canvas->list, command);
    else
        raster_paint(canvas, command, command->area);
}

/* ---- Shapes snapped to whole pixels ---- */

static void fill_box(Canvas *canvas, PixelBox box, Colour colour) {
    canvas_submit(
        canvas,
        &(DrawCommand){.kind = DRAW_FILL, .colour = colour, .area = canvas_clipped(canvas, box)});
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour) {
    fill_box(canvas, canvas_snap(canvas, rect), colour);
}

static void fill_corners(Canvas *canvas, PixelBox box, int radius, float inner, Colour colour) {
    for (int corner = 0; corner < 4; corner++) {
        const bool on_right = corner % 2 == 1;
        const bool at_bottom = corner / 2 == 1;
        const int left = on_right ? box.right - radius : box.left;
        const int top = at_bottom ? box.bottom - radius : box.top;
        const Point centre = {(float)(on_right ? left : left + radius),
                              (float)(at_bottom ? top : top + radius)};
        const PixelBox area =
            canvas_clipped(canvas, (PixelBox){left, top, left + radius, top + radius});
        canvas_submit(canvas, &(DrawCommand){DRAW_RING, colour, area,
                                             .ring = {centre, inner, (float)radius}});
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

void canvas_mask(Canvas *canvas, int left, int top, CoverageMask *mask, Colour colour) {
    const MaskShape shape = {mask, left + mask->left, top + mask->top};
    const PixelBox box = {shape.left, shape.top, shape.left + mask->width,
                          shape.top + mask->height};
    canvas_submit(canvas,
                  &(DrawCommand){DRAW_MASK, colour, canvas_clipped(canvas, box), .mask = shape});
}

void canvas_picture_part(Canvas *canvas, PixelBox box, PicturePart part) {
    canvas_submit(canvas, &(DrawCommand){DRAW_PICTURE, 0, canvas_clipped(canvas, box),
                                         .picture = {box, part}});
}

void canvas_picture(Canvas *canvas, PixelBox box, const Colour *picture) {
    canvas_picture_part(canvas, box, (PicturePart){picture, box.right - box.left, 0, 1});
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

void canvas_ring(Canvas *canvas, Point centre, float radius, float thickness, Colour colour) {
    const float outer = radius * canvas->scale;
    const RingShape ring = {in_pixels(canvas, centre), outer - thickness * canvas->scale, outer};
    const PixelBox area = area_near(canvas, ring.centre, ring.centre, outer);
    canvas_submit(canvas, &(DrawCommand){DRAW_RING, colour, area, .ring = ring});
}

void canvas_disc(Canvas *canvas, Point centre, float radius, Colour colour) {
    canvas_ring(canvas, centre, radius, 2 * radius + 2, colour);
}

void canvas_line(Canvas *canvas, Point from, Point to, float thickness, Colour colour) {
    const LineShape line = {in_pixels(canvas, from), in_pixels(canvas, to),
                            thickness * canvas->scale / 2};
    const PixelBox area = area_near(canvas, line.start, line.end, line.reach);
    canvas_submit(canvas, &(DrawCommand){DRAW_LINE, colour, area, .line = line});
}

void canvas_triangle(Canvas *canvas, Point a, Point b, Point c, Colour colour) {
    const bool is_clockwise = (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
    const TriangleShape triangle = {
        {in_pixels(canvas, a), in_pixels(canvas, b), in_pixels(canvas, c)}, is_clockwise ? 1 : -1};
    const Point low = {min_float(a.x, min_float(b.x, c.x)), min_float(a.y, min_float(b.y, c.y))};
    const Point high = {max_float(a.x, max_float(b.x, c.x)), max_float(a.y, max_float(b.y, c.y))};
    const PixelBox area = area_near(canvas, in_pixels(canvas, low), in_pixels(canvas, high), 0);
    canvas_submit(canvas, &(DrawCommand){DRAW_TRIANGLE, colour, area, .triangle = triangle});
}
