/* What all parts of a map must agree on: its title, its colours and where it lies. */
#include "views/map/map.h"

static const float EDGE = 5;
static const float SIDE_EDGE = 9; /* the ring round the current board fits in it */

/* Under the ends, for their names; and for the words on what across means. */
static const float NAMES_ROOM = 22;
static const float ACROSS_ROOM = 15;

/* A lower map needs its height for the dots. */
static const float LEAST_HEIGHT_FOR_ACROSS = 120;

bool map_has_row_for_across(Rect rect) {
    return rect.h >= LEAST_HEIGHT_FOR_ACROSS;
}

static float label_room(Rect rect) {
    return NAMES_ROOM + (map_has_row_for_across(rect) ? ACROSS_ROOM : 0);
}

Text map_title(const View *view, Font font, float width, bool is_in_capitals) {
    Text wordings[] = {text_of("Expanded boards by depth and estimate"),
                       text_of("Expanded boards by g and h"), text_of("Boards by g and h")};
    if (model_has_costs(view->model))
        wordings[1] = wordings[2] = text_of("By depth and h");
    if (model_is_enumerable(view->model)) {
        const Figure count = figure_count(space_of(&view->model->start).count);
        wordings[0] = text_of("Each dot is one of %s boards", count.text);
        wordings[1] = text_of("%s boards, a dot each", count.text);
        wordings[2] = text_of("Each dot is a board");
    }
    Text title;
    for (int i = 0; i < COUNT_OF(wordings); i++) {
        title = is_in_capitals ? text_in_capitals(wordings[i].text) : wordings[i];
        if (ui_width(view->ui, font, title.text) <= width)
            break;
    }
    return title;
}

MapColours map_colours(const View *view, const Lane *lane) {
    const Theme *theme = view->theme;
    const Colour hue = view_hue(view, lane->hue);
    return (MapColours){.background = theme->panel,
                        .unseen = theme->map_cloud,
                        .expanded = hue,
                        .from_goal = view_hue(view, lane->goal_hue),
                        .repeated = colour_mix(hue, theme->text, 0.92F),
                        .waiting = theme->map_waiting};
}

const Path *map_solution(const View *view, const Lane *lane) {
    return race_lane_is_over(view->race, lane) ? lane->playback.path : NULL;
}

/* The trees grow by whole layers in turn, and the start's goes first. */
size_t map_meeting_move(const View *view, const Lane *lane) {
    const Path *path = map_solution(view, lane);
    return path && lane_is_bidirectional(lane) ? (path->length + 1) / 2 : 0;
}

Point map_point(const MapScene *scene, Place place) {
    const Point pixel = projection_apply(scene->projection, place);
    const float scale = scene->view->canvas->scale;
    return (Point){((float)scene->box.left + pixel.x) / scale,
                   ((float)scene->box.top + pixel.y) / scale};
}

Point map_start_point(const MapScene *scene) {
    return map_point(scene, (Place){0, 0});
}

Point map_goal_point(const MapScene *scene) {
    return map_point(scene, (Place){(float)scene->state_map->shortest, 0});
}

float map_fitting_scale(const StateMap *state_map, Rect rect) {
    return max_float(
        min_float((rect.w - 2 * SIDE_EDGE) / max_float(state_map->right - state_map->left, 1),
                  (rect.h - EDGE - label_room(rect)) / max_float(state_map->top, 1)),
        0.01F);
}

Point map_middle(Rect rect) {
    return (Point){rect.x + rect.w / 2, rect.y + (rect.h + EDGE - label_room(rect)) / 2};
}
