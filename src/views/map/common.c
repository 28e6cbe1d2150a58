/* What all parts of a map must agree on: its title, its colours and where it lies. */
#include "views/map/map.h"

static const float EDGE = 5;
static const float LABEL_ROOM = 23;

Text map_title(const View *view) {
    const Model *model = view->model;
    if (model_is_enumerable(model))
        return text_of("All %s boards", figure_count(space_of(&model->start).count).text);
    return text_of("%s", space_is_enumerable(model->start.size) ? "No map without a goal in reach"
                                                                : "Too many boards to map");
}

MapColours map_colours(const View *view, const Lane *lane) {
    const Theme *theme = view->theme;
    const Colour hue = view_hue(view, lane->hue);
    return (MapColours){theme->panel, theme->map_cloud, hue, colour_mix(hue, theme->text, 0.92F),
                        theme->map_waiting};
}

Point map_point(const MapScene *scene, Place place) {
    const Point pixel = projection_apply(scene->projection, place);
    const float scale = scene->view->canvas->scale;
    return (Point){((float)scene->box.left + pixel.x) / scale,
                   ((float)scene->box.top + pixel.y) / scale};
}

float map_fitting_scale(const StateMap *state_map, Rect rect) {
    return max_float(
        min_float((rect.w - 2 * EDGE) / max_float(state_map->right - state_map->left, 1),
                  (rect.h - EDGE - LABEL_ROOM) / max_float(state_map->top, 1)),
        0.01F);
}

Point map_middle(Rect rect) {
    return (Point){rect.x + rect.w / 2, rect.y + (rect.h + EDGE - LABEL_ROOM) / 2};
}
