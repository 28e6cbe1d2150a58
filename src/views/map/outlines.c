/* The contour lines on the map. A board's place does not decide its f, so the bands' dots mingle.
 * Each line is therefore the convex hull of the boards expanded in its band and in all lower ones,
 * which makes the lines nest. */
#include "views/map/map.h"

#include <math.h>

/* Only the highest and the lowest board in each narrow column can be a corner of a hull. */
enum { COLUMNS = 256 };

static const float FULL_TURN = 6.2831853F;
static const float TINT = 0.2F;

/* Wider margins would take in the boards of the next band. */
static const float LEAST_MARGIN = 2;
static const float MARGIN_PER_BAND = 0.4F;

static const float STRIP_HEIGHT = 1.5F;
static const float LEAST_SCALE_FOR_NAMES = 6; /* layout units to a move */

typedef struct {
    bool is_used;
    Place low, high;
} Column;

typedef struct {
    float left, right;
} Stretch;

static void gather(const MapScene *scene, Column columns[MOST_BANDS][COLUMNS], bool *has_band) {
    const StateMap *state_map = scene->state_map;
    const uint32_t count = state_map->from_goal.space.count;
    const float per_move = (COLUMNS - 1) / max_float(state_map->right - state_map->left, 1);
    for (uint32_t spot = shades_next_marked(scene->shades, 0, count); spot < count;
         spot = shades_next_marked(scene->shades, spot + 1, count)) {
        const int band = (scene->shades[spot] & SHADE_LEVEL_MASK) - 1;
        if (band < 0)
            continue;
        const Place place = state_map->places[spot];
        Column *column = &columns[band][(int)((place.x - state_map->left) * per_move)];
        if (!column->is_used || place.y < column->low.y)
            column->low = place;
        if (!column->is_used || place.y > column->high.y)
            column->high = place;
        column->is_used = has_band[band] = true;
    }
}

static float reach(Place place, Point direction) {
    return place.x * direction.x + place.y * direction.y;
}

/* The place that lies farthest in `direction`, of `best` and those in the columns. */
static Place farthest(const Column *columns, Point direction, Place best) {
    for (const Column *column = columns; column < columns + COLUMNS; column++) {
        const Place place = direction.y > 0 ? column->high : column->low;
        if (column->is_used && reach(place, direction) > reach(best, direction))
            best = place;
    }
    return best;
}

/* The start is expanded first, so every hull has it. Each line keeps a little more distance than
 * the one before, since many share their corners. */
void map_outlines_find(const MapScene *scene, MapOutlines *outlines) {
    Column columns[MOST_BANDS][COLUMNS] = {0};
    gather(scene, columns, outlines->has_band);
    for (int i = 0; i < MAP_OUTLINE_CORNERS; i++) {
        const float angle = FULL_TURN * (float)i / MAP_OUTLINE_CORNERS;
        const Point direction = {cosf(angle), sinf(angle)};
        Place corner = {0, 0};
        float margin = LEAST_MARGIN;
        for (int band = 0; band < MOST_BANDS; band++) {
            if (!outlines->has_band[band])
                continue;
            corner = farthest(columns[band], direction, corner);
            margin += MARGIN_PER_BAND;
            const Point at = map_point(scene, corner);
            outlines->corners[band][i] =
                (Point){at.x + direction.x * margin, at.y - direction.y * margin};
        }
    }
}

/* Its left is beyond its right where the outline does not reach `y`. */
static Stretch stretch_at(const Point *corners, float y) {
    Stretch stretch = {INFINITY, -INFINITY};
    for (int i = 0; i < MAP_OUTLINE_CORNERS; i++) {
        const Point a = corners[i];
        const Point b = corners[(i + 1) % MAP_OUTLINE_CORNERS];
        if ((a.y <= y) == (b.y <= y))
            continue;
        const float x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
        stretch = (Stretch){min_float(stretch.left, x), max_float(stretch.right, x)};
    }
    return stretch;
}

static void tint(const MapScene *scene, float y, Stretch stretch, int band) {
    if (stretch.left < stretch.right)
        canvas_fill(scene->view->canvas,
                    (Rect){stretch.left, y, stretch.right - stretch.left, STRIP_HEIGHT},
                    colour_faded(scene->colours.bands[band], TINT));
}

/* Each band tints only what the lower ones have left, so that no colours mix. */
static void tint_strip(const MapScene *scene, float y) {
    Stretch inner = {INFINITY, -INFINITY};
    for (int band = 0; band < MOST_BANDS; band++) {
        if (!scene->outlines.has_band[band])
            continue;
        const Stretch outer = stretch_at(scene->outlines.corners[band], y + STRIP_HEIGHT / 2);
        if (inner.left < inner.right) {
            tint(scene, y, (Stretch){outer.left, inner.left}, band);
            tint(scene, y, (Stretch){inner.right, outer.right}, band);
        } else {
            tint(scene, y, outer, band);
        }
        inner = outer;
    }
}

void map_outlines_draw(const MapScene *scene) {
    for (int strip = 0; (float)strip * STRIP_HEIGHT < scene->rect.h; strip++)
        tint_strip(scene, scene->rect.y + (float)strip * STRIP_HEIGHT);
    const float thickness = clamp_float(scene->rect.w / 200, 1.2F, 2.2F);
    for (int band = MOST_BANDS - 1; band >= 0; band--) {
        const Point *corners = scene->outlines.corners[band];
        for (int i = 0; scene->outlines.has_band[band] && i < MAP_OUTLINE_CORNERS; i++)
            canvas_line(scene->view->canvas, corners[i], corners[(i + 1) % MAP_OUTLINE_CORNERS],
                        thickness, scene->colours.bands[band]);
    }
}

/* At the top of its line or, if that is taken, further down on the side of the goal. */
static void label_outline(const MapScene *scene, MapLabels *labels, int band, const char *name) {
    const View *view = scene->view;
    const Colour colour = scene->colours.bands[band];
    for (int i = MAP_OUTLINE_CORNERS / 4; i > 0; i--) {
        const Rect box =
            map_label_box(labels, scene->outlines.corners[band][i], FONT_CAPTION, name);
        if (!map_labels_claim(labels, box))
            continue;
        canvas_rounded(view->canvas, box, 3, colour);
        ui_label(view->ui, box, FONT_CAPTION, theme_ink_on(view->theme, colour), ALIGN_CENTRE,
                 name);
        return;
    }
}

void map_outlines_label(const MapScene *scene, MapLabels *labels) {
    if (!scene->colours.bands ||
        scene->projection.pixels_per_move < LEAST_SCALE_FOR_NAMES * scene->view->canvas->scale)
        return;
    const Bands bands = contours_bands(scene->view, scene->view->maps->most_bands, NULL);
    for (int band = bands.count - 1; band >= 0; band--) {
        if (scene->outlines.has_band[band])
            label_outline(scene, labels, band, band_name(&bands, band, false).text);
    }
}
