#include "views/map/labels.h"

#include <math.h>

static const float MARGIN = 3;

/* Boxes that are meant to touch may overlap by a rounding error. */
static const float ROUNDING = 0.05F;

bool map_labels_claim(MapLabels *labels, Rect box) {
    const Rect inner = rect_inset(box, ROUNDING, ROUNDING);
    bool is_free = labels->claim_count < MAP_MOST_CLAIMS &&
                   rect_contains(labels->bounds, (Point){inner.x, inner.y}) &&
                   rect_contains(labels->bounds, (Point){rect_right(inner), rect_bottom(inner)});
    for (int i = 0; is_free && i < labels->claim_count; i++)
        is_free = !rect_overlaps(inner, labels->claims[i]);
    if (is_free)
        labels->claims[labels->claim_count++] = box;
    return is_free;
}

Rect map_label_box(const MapLabels *labels, Point centre, Font font, const char *text) {
    return rect_around(centre, ui_width(labels->view->ui, font, text) + 2 * MARGIN,
                       MAP_LABEL_HEIGHT);
}

bool map_label(MapLabels *labels, Rect box, Font font, Colour colour, const char *text) {
    if (!map_labels_claim(labels, box))
        return false;
    const View *view = labels->view;
    canvas_rounded(view->canvas, box, 4, view->theme->panel);
    ui_label(view->ui, box, font, colour, ALIGN_CENTRE, text);
    return true;
}

void map_arrow(const View *view, Point tail, Point tip) {
    const float length = hypotf(tip.x - tail.x, tip.y - tail.y);
    const Point along = {(tip.x - tail.x) / length, (tip.y - tail.y) / length};
    const Point neck = {tip.x - 5 * along.x, tip.y - 5 * along.y};
    const Point aside = {3 * along.y, -3 * along.x};
    canvas_line(view->canvas, tail, neck, 1.1F, view->theme->text_dim);
    canvas_triangle(view->canvas, tip, (Point){neck.x + aside.x, neck.y + aside.y},
                    (Point){neck.x - aside.x, neck.y - aside.y}, view->theme->text_dim);
}

/* The two halves
 * overlap by a pixel, which leaves no seam. */
static void diamond(Canvas *canvas, Point centre, float radius, Colour colour) {
    const float overlap = 1 / canvas->scale;
    for (int side = -1; side <= 1; side += 2) {
        const float base = centre.y - (float)side * overlap / 2;
        canvas_triangle(canvas, (Point){centre.x - radius, base}, (Point){centre.x + radius, base},
                        (Point){centre.x, centre.y + (float)side * radius}, colour);
    }
}

void map_meeting_mark(const View *view, Point centre) {
    diamond(view->canvas, centre, 9, view->theme->panel);
    diamond(view->canvas, centre, 6.5F, view->theme->text);
}
