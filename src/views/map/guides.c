/* What makes the map readable: the two ends with their names, and words for across and up.
 *
 * A dot lies at its true distances from both ends. So it is left of the middle exactly when its
 * board is nearer the start, and of two dots one above the other, the higher means the longer way
 * from start to goal. */
#include "views/map/map.h"

static const float MARK_SIDE = 12;
static const float ARROW_LENGTH = 16;
static const float LEAST_PRESENTED_WIDTH = 300;

/* From the line through both ends to the middle of their names. */
static const float NAME_DROP = 14;

/* With the marks of both ends. */
static Rect line_between_ends(const MapScene *scene) {
    const Point start = map_start_point(scene);
    const Rect line = {start.x, start.y, map_goal_point(scene).x - start.x, 0};
    return rect_inset(line, -MARK_SIDE / 2, -MARK_SIDE / 2);
}

void map_ends_draw(const MapScene *scene) {
    const View *view = scene->view;
    const Theme *theme = view->theme;
    canvas_disc(view->canvas, map_goal_point(scene), 5.5F, theme->panel);
    canvas_ring(view->canvas, map_goal_point(scene), 5.5F, 1.8F, theme->text);
    canvas_disc(view->canvas, map_start_point(scene), scene->state_map->shortest > 0 ? 4 : 2,
                theme->text);
}

/* The names of the two ends, and of what lies between them. Where they are close together they
 * make way for each other, and at an edge the row moves inwards as a whole. Returns the row. */
static Rect label_ends(const MapScene *scene, MapLabels *labels) {
    const Theme *theme = scene->view->theme;
    const Point start = map_start_point(scene);
    const Point goal = map_goal_point(scene);
    const float y = start.y + NAME_DROP;
    const Point middle = {(start.x + goal.x) / 2, y};
    const Place *meeting = map_route_meeting(scene);
    Rect left = map_label_box(labels, (Point){start.x, y}, FONT_SMALL, "start");
    Rect right = map_label_box(labels, (Point){goal.x, y}, FONT_SMALL, "goal");
    Rect between =
        meeting ? map_label_box(labels, (Point){map_point(scene, *meeting).x, y}, FONT_SMALL, "met")
                : rect_around(middle, 2, MAP_LABEL_HEIGHT);
    left.x = min_float(left.x, between.x - left.w);
    right.x = max_float(right.x, rect_right(between));
    if (rect_contains(scene->rect, start)) {
        left.x = max_float(left.x, labels->bounds.x);
        between.x = max_float(between.x, rect_right(left));
        right.x = max_float(right.x, rect_right(between));
    }
    if (rect_contains(scene->rect, goal)) {
        right.x = min_float(right.x, rect_right(labels->bounds) - right.w);
        between.x = min_float(between.x, right.x - between.w);
        left.x = min_float(left.x, between.x - left.w);
    }
    const bool has_two_ends = lane_is_bidirectional(scene->lane);
    map_label(labels, left, FONT_SMALL, has_two_ends ? scene->colours.expanded : theme->text,
              "start");
    map_label(labels, right, FONT_SMALL, has_two_ends ? scene->colours.from_goal : theme->text,
              "goal");
    if (meeting)
        map_label(labels, between, FONT_SMALL, theme->text, "met");
    const char *line = model_has_costs(scene->view->model) ? "the fewest moves lie on this line"
                                                           : "shortest paths lie on this line";
    if (!meeting && goal.x - start.x > 300)
        map_label(labels, map_label_box(labels, middle, FONT_TINY, line), FONT_TINY,
                  theme->text_dim, line);
    return (Rect){left.x, left.y, rect_right(right) - left.x, left.h};
}

/* Two arrows, pointing away from the middle between the ends. */
static void label_across(const MapScene *scene, MapLabels *labels) {
    const View *view = scene->view;
    const bool is_roomy = scene->rect.w >= 300;
    const char *left = is_roomy ? "nearer the start" : "nearer start";
    const char *right = is_roomy ? "nearer the goal" : "nearer goal";
    const float left_width = ui_width(view->ui, FONT_TINY, left);
    const float right_width = ui_width(view->ui, FONT_TINY, right);
    const float gap = is_roomy ? 24 : 10;
    const Point start = map_start_point(scene);
    const Point middle = {(start.x + map_goal_point(scene).x) / 2,
                          start.y + NAME_DROP + MAP_LABEL_HEIGHT + 1};
    const float width = left_width + right_width + gap + 2 * (ARROW_LENGTH + 4);
    Rect row = rect_kept_within(rect_around(middle, width, MAP_LABEL_HEIGHT), labels->bounds);
    if (!map_labels_claim(labels, row))
        return;
    canvas_rounded(view->canvas, row, 4, view->theme->panel);
    const float y = rect_centre(row).y;
    map_arrow(view, (Point){row.x + ARROW_LENGTH, y}, (Point){row.x, y});
    map_arrow(view, (Point){rect_right(row) - ARROW_LENGTH, y}, (Point){rect_right(row), y});
    row = rect_inset(row, ARROW_LENGTH + 4, 0);
    ui_label(view->ui, row, FONT_TINY, view->theme->text_dim, ALIGN_LEFT, left);
    ui_label(view->ui, row, FONT_TINY, view->theme->text_dim, ALIGN_RIGHT, right);
}

/* A low map has no row to spare, so its arrows stand beside the names of the ends. If those are
 * near the edges, the arrows stand beside the ends themselves. */
static void label_across_briefly(const MapScene *scene, MapLabels *labels, Rect names) {
    const View *view = scene->view;
    const float arrow = 8;
    const float width = ui_width(view->ui, FONT_TINY, "nearer") + arrow + 3;
    const bool fits_by_names = names.x - width - 4 >= labels->bounds.x &&
                               rect_right(names) + width + 4 <= rect_right(labels->bounds);
    const Rect between = fits_by_names ? rect_inset(names, -4, 0) : line_between_ends(scene);
    const Point middle = rect_centre(between);
    const float reach = (between.w + width) / 2;
    const float y = middle.y;
    for (int side = -1; side <= 1; side += 2) {
        const Rect box = rect_around((Point){middle.x + (float)side * reach, y}, width, names.h);
        if (!map_labels_claim(labels, box))
            continue;
        const float tip = side < 0 ? box.x : rect_right(box);
        canvas_rounded(view->canvas, box, 4, view->theme->panel);
        map_arrow(view, (Point){tip - (float)side * arrow, y}, (Point){tip, y});
        ui_label(view->ui, box, FONT_TINY, view->theme->text_dim,
                 side < 0 ? ALIGN_RIGHT : ALIGN_LEFT, "nearer");
    }
}

/* The dots form a dome, which leaves its upper corners free. */
static Point upper_right_corner(const MapScene *scene, const MapLabels *labels) {
    const Point corner = map_point(scene, (Place){scene->state_map->right, scene->state_map->top});
    const float above_the_ends = map_start_point(scene).y - 2 * MAP_LABEL_HEIGHT - MARK_SIDE;
    return (Point){
        min_float(corner.x + 64, rect_right(labels->bounds)),
        max_float(min_float(corner.y - MAP_LABEL_HEIGHT, above_the_ends), labels->bounds.y)};
}

static void label_up(const MapScene *scene, MapLabels *labels) {
    const View *view = scene->view;
    const Point corner = upper_right_corner(scene, labels);
    const float width = ui_width(view->ui, FONT_TINY, "detour") + 17;
    Rect box = {corner.x - width, corner.y, width, 2 * MAP_LABEL_HEIGHT};
    if (!map_labels_claim(labels, box))
        return;
    canvas_rounded(view->canvas, box, 4, view->theme->panel);
    const float x = rect_centre(cut_right(&box, 8, 4)).x;
    map_arrow(view, (Point){x, rect_bottom(box) - 3}, (Point){x, box.y + 2});
    ui_label(view->ui, cut_top(&box, MAP_LABEL_HEIGHT, -1), FONT_TINY, view->theme->text_dim,
             ALIGN_RIGHT, "longer");
    ui_label(view->ui, box, FONT_TINY, view->theme->text_dim, ALIGN_RIGHT, "detour");
}

/* A curve through only some of a solution's boards must say so: between the names of the ends, or
 * else in two lines, as low as possible at the right, where the dots are fewest. */
static void label_route(const MapScene *scene, MapLabels *labels, Rect names) {
    const View *view = scene->view;
    const Colour colour = view->theme->text_dim;
    const char *text = "route simplified";
    Rect box = map_label_box(labels, rect_centre(names), FONT_TINY, text);
    if (map_label(labels, box, FONT_TINY, colour, text))
        return;
    box = map_label_box(labels, upper_right_corner(scene, labels), FONT_TINY, "simplified");
    box = (Rect){box.x - box.w / 2, names.y - 2 * box.h, box.w, 2 * box.h};
    box = rect_kept_within(box, labels->bounds);
    while (!map_labels_claim(labels, box)) {
        box.y -= 4;
        if (box.y < labels->bounds.y)
            return;
    }
    canvas_rounded(view->canvas, box, 4, view->theme->panel);
    ui_label(view->ui, cut_top(&box, MAP_LABEL_HEIGHT, -1), FONT_TINY, colour, ALIGN_RIGHT,
             "route");
    ui_label(view->ui, box, FONT_TINY, colour, ALIGN_RIGHT, "simplified");
}

/* No label may hide the ends, or the shortest paths between them. */
static void claim_line_between_ends(const MapScene *scene, MapLabels *labels) {
    const Rect line = line_between_ends(scene);
    const float left = max_float(line.x, labels->bounds.x);
    const float right = min_float(rect_right(line), rect_right(labels->bounds));
    if (left < right)
        map_labels_claim(labels, (Rect){left, line.y, right - left, line.h});
}

void map_labels_draw(const MapScene *scene) {
    MapLabels labels = {.view = scene->view, .bounds = scene->rect};
    claim_line_between_ends(scene, &labels);
    const Rect names = label_ends(scene, &labels);
    map_outlines_label(scene, &labels);
    /* Large words would hide a small map. */
    if (scene->view->is_presenting && scene->rect.w < LEAST_PRESENTED_WIDTH) {
        Rect under_names = names;
        under_names.y += MAP_LABEL_HEIGHT + 1;
        if (map_route_is_simplified(scene))
            label_route(scene, &labels, map_has_row_for_across(scene->rect) ? under_names : names);
        return;
    }
    /* If the start is the goal, only the distance from it means anything. */
    if (scene->state_map->shortest > 0) {
        if (map_has_row_for_across(scene->rect))
            label_across(scene, &labels);
        else
            label_across_briefly(scene, &labels, names);
        label_up(scene, &labels);
    }
    map_rings_label(scene, &labels);
    if (map_route_is_simplified(scene))
        label_route(scene, &labels, names);
}
