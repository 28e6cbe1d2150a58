/* Rings at round distances from the start, with their labels, and the line of shortest paths. */
#include "views/map/map.h"

#include <math.h>

enum { RING_SEGMENTS = 40 };

/* The part of a ring that is drawn. Angles turn upwards from the direction of the goal. */
typedef struct {
    int moves;
    float first_angle, last_angle;
} Ring;

static float units_per_move(const MapScene *scene) {
    return scene->projection.pixels_per_move / scene->view->canvas->scale;
}

static int ring_step(const MapScene *scene) {
    static const int steps[] = {2, 5, 10, 20};
    const float least_gap = clamp_float(scene->rect.h / 5, 16, 80);
    int i = 0;
    while (i + 1 < COUNT_OF(steps) && (float)steps[i] * units_per_move(scene) < least_gap)
        i++;
    return steps[i];
}

static int outermost_ring(const MapScene *scene) {
    return scene->state_map->from_start.farthest / ring_step(scene) * ring_step(scene);
}

/* A ring ends where no board is that far from the goal. Zoomed in, it also ends at the corners of
 * the view, so that its segments stay short. */
static Ring ring_at(const MapScene *scene, int moves) {
    const float a = (float)moves;
    const float b = (float)scene->state_map->from_goal.farthest + 1;
    const float length = max_float((float)scene->state_map->shortest, 0.01F);
    const float cosine = (a * a + length * length - b * b) / (2 * a * length);
    const Point start = map_start_point(scene);
    const Rect rect = scene->rect;
    const float high = max_float(start.y - rect.y, 0);
    const float low = max_float(start.y - rect_bottom(rect), 0);
    const float left = rect.x - start.x;
    const float right = rect_right(rect) - start.x;
    return (Ring){
        moves, atan2f(right > 0 ? low : high, right),
        min_float(atan2f(left < 0 ? low : high, left), acosf(clamp_float(cosine, -1, 1)))};
}

static Point ring_point(const MapScene *scene, Ring ring, int segment) {
    const float angle =
        ring.first_angle + (ring.last_angle - ring.first_angle) * (float)segment / RING_SEGMENTS;
    return map_point(scene,
                     (Place){(float)ring.moves * cosf(angle), (float)ring.moves * sinf(angle)});
}

void map_rings_draw(const MapScene *scene) {
    const Colour colour = colour_faded(scene->view->theme->text, 0.3F);
    canvas_line(scene->view->canvas, map_start_point(scene), map_goal_point(scene), 1, colour);
    for (int moves = outermost_ring(scene); moves > 0; moves -= ring_step(scene)) {
        const Ring ring = ring_at(scene, moves);
        for (int i = 0; ring.first_angle < ring.last_angle && i < RING_SEGMENTS; i++)
            canvas_line(scene->view->canvas, ring_point(scene, ring, i),
                        ring_point(scene, ring, i + 1), 1, colour);
    }
}

/* Beyond the ring's left end there are no dots to hide, so that is tried first. */
static bool label_ring(const MapScene *scene, MapLabels *labels, Ring ring, const char *text) {
    const Colour colour = scene->view->theme->text_dim;
    Rect beside = map_label_box(labels, ring_point(scene, ring, RING_SEGMENTS), FONT_TINY, text);
    beside.x -= beside.w / 2;
    if (beside.y < labels->bounds.y && beside.y > labels->bounds.y - MAP_LABEL_HEIGHT / 2)
        beside.y = labels->bounds.y;
    bool is_placed = map_label(labels, beside, FONT_TINY, colour, text);
    for (int i = RING_SEGMENTS; !is_placed && i >= 0; i--) {
        const Point on_ring = ring_point(scene, ring, i);
        const Rect box =
            rect_kept_within(map_label_box(labels, on_ring, FONT_TINY, text), labels->bounds);
        is_placed = rect_contains(box, on_ring) && map_label(labels, box, FONT_TINY, colour, text);
    }
    return is_placed;
}

/* The outermost ring on show says what the numbers are. */
void map_rings_label(const MapScene *scene, MapLabels *labels) {
    bool is_explained = false;
    for (int moves = outermost_ring(scene); moves > 0; moves -= ring_step(scene)) {
        const Ring ring = ring_at(scene, moves);
        if (ring.first_angle >= ring.last_angle)
            continue;
        const Text full = text_of("%s from start", text_counted(moves, "move").text);
        const Text brief = text_of("%d from start", moves);
        const bool has_room =
            ui_width(scene->view->ui, FONT_TINY, full.text) < scene->rect.w * 0.4F;
        if (!is_explained && label_ring(scene, labels, ring, has_room ? full.text : brief.text))
            is_explained = true;
        else
            label_ring(scene, labels, ring, figure_count(moves).text);
    }
}
