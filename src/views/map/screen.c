/* One lane's map over the whole screen, to zoom and pan. The transport stays at hand below. */
#include "tilescope/model/race/lineup.h"
#include "views/common/board_view.h"
#include "views/common/lanes.h"
#include "views/map/map.h"
#include "views/presenting/presenting.h"

#include <math.h>

static const float MOST_ZOOM = 128;
static const float ZOOM_STEP = 1.5F;
static const float KEY_PAN = 60;
static const float SIDE_WIDTH = 190;
static const float PRESENTED_SIDE_WIDTH = 156;

static const char how_to_read[] =
    "Each dot lies at its board's true distances, in moves, from the start and from the goal. A "
    "dot above "
    "another means a longer detour. The bold line is the solution.\n \n"
    "Scroll to zoom, drag to pan, and point at a dot to see its board.";

static void set_camera(const View *view, MapCamera camera) {
    const StateMap *state_map = view->model->state_map;
    /* The map may move only as far as it sticks out of the screen. */
    const float slack = 0.5F * (1 - 1 / camera.zoom);
    const float width = (state_map->right - state_map->left) * slack;
    const float height = state_map->top * slack * 1.1F;
    camera.shift = (Place){clamp_float(camera.shift.x, -width, width),
                           clamp_float(camera.shift.y, -height, height)};
    view_emit(view, (Command){.kind = COMMAND_SET_CAMERA, .camera = camera});
}

/* Keeps still the place that lies `offset` from the middle. */
static void zoom_by(const View *view, Rect map, float factor, Point offset) {
    MapCamera camera = view->model->camera;
    const float fitting = map_fitting_scale(view->model->state_map, map);
    const float zoom = clamp_float(camera.zoom * factor, 1, MOST_ZOOM);
    const float change = (1 / camera.zoom - 1 / zoom) / fitting;
    set_camera(view,
               (MapCamera){
                   zoom, {camera.shift.x + offset.x * change, camera.shift.y - offset.y * change}});
}

static void camera_input(const View *view, Rect map) {
    Ui *ui = view->ui;
    const Touch touch = ui_touch(ui, (Control){.name = "map"}, map);
    ui_focus_ring(ui, touch, map, 4);
    const Point drag = ui_pan(ui, touch, KEY_PAN);
    MapCamera camera = view->model->camera;
    const float scale = map_fitting_scale(view->model->state_map, map) * camera.zoom;
    if (touch.hovered && ui_take(ui, UI_WHEEL)) {
        const Point middle = map_middle(map);
        zoom_by(view, map, powf(ZOOM_STEP, ui->event.wheel / 2),
                (Point){ui->pointer.x - middle.x, ui->pointer.y - middle.y});
    } else if (drag.x != 0 || drag.y != 0) {
        camera.shift = (Place){camera.shift.x - drag.x / scale, camera.shift.y + drag.y / scale};
        set_camera(view, camera);
    }
}

static void zoom_buttons(const View *view, Rect *bar, Rect map) {
    Ui *ui = view->ui;
    const float zoom = view->model->camera.zoom;
    const char *is_whole = zoom <= 1 ? "The whole map is on show." : NULL;
    Rect group = cut_right(bar, 2 * bar->h + 64, view->spacing->gap);
    if (ui_icon_button(ui, (Control){"zoom out", .tip = "Zoom out", .disabled_why = is_whole},
                       cut_left(&group, bar->h, 4), ICON_MINUS))
        zoom_by(view, map, 1 / ZOOM_STEP, (Point){0, 0});
    const Control zoom_in = {"zoom in", .tip = "Zoom in",
                             .disabled_why =
                                 zoom >= MOST_ZOOM ? "This is as close as it goes." : NULL};
    if (ui_icon_button(ui, zoom_in, cut_left(&group, bar->h, 4), ICON_PLUS))
        zoom_by(view, map, ZOOM_STEP, (Point){0, 0});
    if (ui_button(ui, (Control){"fit", .tip = "Show the whole map.", .disabled_why = is_whole},
                  group, "Fit"))
        set_camera(view, MAP_WHOLE);
}

static void lane_choice(const View *view, Rect rect, int lane) {
    MenuItems list = {.current = lane};
    for (int i = 0; i < view->race->lane_count; i++)
        menu_add(&list, lane_name_for_menu(view, i).text);
    const float room = rect.w - UI_DROPDOWN_TRIM - ui_width(view->ui, FONT_SMALL, "4: ");
    const Text brief =
        text_of("%d: %s", lane + 1, lane_name_to_fit(view, lane, FONT_SMALL, room).text);
    const char *label = ui_fitting(view->ui, FONT_SMALL, rect.w - UI_DROPDOWN_TRIM,
                                   list.items[lane].label, brief.text);
    const int chosen = ui_select(view->ui, (Control){"map lane", .tip = "Whose search to show."},
                                 rect, label, &list);
    if (chosen >= 0)
        view_emit(view, (Command){.kind = COMMAND_SHOW_MAP, .lane = chosen});
}

static void side_panel(const View *view, Rect rect, int lane_index) {
    const Lane *lane = &view->race->lanes[lane_index];
    const Spacing *spacing = view->spacing;
    Rect inside = view_panel(view, rect);
    const Rect name = cut_top(&inside, spacing->control_height, spacing->gap);
    if (view->race->lane_count > 1)
        lane_choice(view, name, lane_index);
    else
        ui_label(view->ui, name, FONT_STRONG, view->theme->text, ALIGN_LEFT,
                 lane_name_to_fit(view, lane_index, FONT_CAPTION, name.w).text);
    board_view_moving(view, cut_top(&inside, min_float(inside.w, inside.h * 0.34F), 2),
                      &lane->motion, view_hue(view, lane->hue));
    lane_transition_label(view, cut_top(&inside, 16, 2), lane, FONT_SMALL, ALIGN_CENTRE);
    counter_rows(view, cut_top(&inside, 80, spacing->gap), lane);
    if (model_is_enumerable(view->model))
        ui_paragraph(view->ui, inside, FONT_SMALL, view->theme->text_dim, how_to_read);
}

void map_screen(const View *view, Rect rect) {
    Ui *ui = view->ui;
    const int lane = view->model->active_lane;
    const Spacing *spacing = view->spacing;
    (view->is_presenting ? presented_map_side : side_panel)(
        view,
        cut_left(&rect,
                 (view->is_presenting ? PRESENTED_SIDE_WIDTH : SIDE_WIDTH) + 2 * spacing->padding,
                 spacing->gap),
        lane);
    Rect map = view_panel(view, rect);
    Rect bar = cut_top(&map, spacing->control_height, 4);
    map_legend(view, &map, lane);
    const Rect close = cut_right(&bar, bar.h, spacing->gap);
    if (model_is_enumerable(view->model) && view->model->state_map) {
        if (view->shows_controls)
            zoom_buttons(view, &bar, map);
        camera_input(view, map);
    }
    contours_toggle(view, &bar);
    const Control control = {"close map", .tip = "Back to the screen", .key = "Esc"};
    if ((view->shows_controls && ui_icon_button(ui, control, close, ICON_CLOSE)) ||
        (ui->top_layer == LAYER_SCREEN && ui_take(ui, UI_ESCAPE)))
        view_command(view, COMMAND_ENLARGE_MAP);
    view_caption(view, bar, map_title(view, FONT_CAPTION, bar.w, true).text);
    map_draw(view, map, lane, view->model->camera);
}
