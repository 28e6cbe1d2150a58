/* One pass over the whole window: the top bar, the screen on show with its bottom bar, and then
 * whatever floats above them. The interface is immediate-mode, so the same pass both draws the
 * controls and turns input on them into commands. */
#include "views/common/picture_tiles.h"
#include "views/figure/figure.h"
#include "views/lesson/lesson.h"
#include "views/map/map.h"
#include "views/panels/panels.h"
#include "views/parity/parity.h"
#include "views/presenting/presenting.h"
#include "views/screens.h"
#include "views/tree/tree_view.h"

#include <stdlib.h>

_Static_assert((int)THEME_SERIES_COUNT == (int)HUE_COUNT, "a theme has a colour for each hue");

struct Views {
    Polyline polyline;
    MapCache maps;
    TreeCache trees;
    PictureCache pictures;
    Rect notice_place;
    ControlsTimer controls;
};

static void (*const panels[])(const View *view) = {
    [PANEL_HELP] = help_panel,       [PANEL_RULES] = rules_panel,
    [PANEL_SHUFFLE] = shuffle_panel, [PANEL_SIZE] = size_panel,
    [PANEL_RESULTS] = results_panel, [PANEL_NOTABLE] = notable_panel,
    [PANEL_SAVE] = save_panel,       [PANEL_OPEN] = open_panel,
    [PANEL_FORMULA] = formula_panel, [PANEL_LOCAL_SEARCH] = local_search_panel,
    [PANEL_COSTS] = costs_panel,     [PANEL_ADD_SCENE] = add_scene_panel,
};

Views *views_create(void) {
    return calloc(1, sizeof(Views));
}

void views_destroy(Views *views) {
    if (!views)
        return;
    map_cache_free(&views->maps);
    picture_cache_free(&views->pictures);
    free(views);
}

static Part screen_on_show(const View *view) {
    const Model *model = view->model;
    const ScreenView *screen = screen_view(model->screen);
    if (model->editor.is_open)
        return editor_screen;
    if (view->is_presenting && parity_is_explained(view))
        return presented_parity;
    if (!screen->explains_parity && parity_is_explained(view))
        return unsolvable_screen;
    if (model->is_map_enlarged)
        return map_screen;
    return view->is_presenting ? screen->presented : screen->content;
}

/* NULL where there is nothing to run. */
static Part bar_on_show(const Model *model) {
    return model->editor.is_open ? editor_bar : screen_view(model->screen)->bottom_bar(model);
}

static void screen_and_bar(const View *view, Rect rect) {
    const Spacing *spacing = view->spacing;
    const Part bar = view->is_presenting ? NULL : bar_on_show(view->model);
    const Rect bottom = cut_bottom(&rect, bar ? spacing->bottom_bar : 0, 0);
    canvas_fill(view->canvas, rect, view->theme->background);
    if (view->is_presenting)
        presenting_progress(view, &rect);
    screen_on_show(view)(view, rect_inset(rect, spacing->margin, spacing->margin));
    if (bar)
        bar(view, bottom);
}

void views_disable_frame_budget(Views *views) {
    views->maps.has_no_budget = true;
}

void views_follow_command(Ui *ui, const Model *model, CommandKind kind) {
    /* The editor's cursor takes the arrows and Enter, whichever control had them before. */
    if (kind == COMMAND_EDIT_BOARDS && model->editor.is_open)
        ui->shows_focus = false;
    if (kind == COMMAND_CHECK_COUNT && model->panel == PANEL_RULES)
        count_finder_focus(ui);
}

static View begin_pass(Views *views, Ui *ui, const Model *model, Canvas *canvas, UiEvent event,
                       Commands *commands) {
    const Theme *theme = model->theme == THEME_DARK ? &theme_dark : &theme_light;
    ui_begin(ui, canvas, theme, model->now, event, model->panel != PANEL_NONE);
    const View view = {.ui = ui,
                       .canvas = canvas,
                       .theme = theme,
                       .spacing = ui->spacing,
                       .model = model,
                       .race = model_race(model),
                       .polyline = &views->polyline,
                       .maps = &views->maps,
                       .pictures = &views->pictures,
                       .trees = &views->trees,
                       .commands = commands};
    map_begin_pass(&views->maps);
    return view;
}

Commands views_pass(Views *views, Ui *ui, const Model *model, Canvas *canvas, UiEvent event) {
    Commands commands = {.count = 0};
    View view = begin_pass(views, ui, model, canvas, event, &commands);
    const bool is_presenting = model->is_presenting;
    ui->least_font_size = is_presenting ? PRESENTING_FONT_SIZE : 0;
    view.is_presenting = is_presenting;
    view.shows_controls = presenting_wants_controls(ui, model, &views->controls);
    notice_catch_click(&view, views->notice_place);
    Rect rest = canvas_bounds(canvas);
    if (!is_presenting)
        top_bar(&view, cut_top(&rest, ui->spacing->top_bar, 0));
    const Point pointer = ui->pointer;
    /* A pointer that was left lying on a presentation brings up no tooltip. */
    ui->hides_pointer = !view.shows_controls && ui->top_layer == LAYER_SCREEN;
    if (ui->hides_pointer || tables_banner_has_pointer(&view) ||
        presenting_controls_have_pointer(&view))
        ui->pointer = POINTER_AWAY;
    caption_bar(&view, &rest);
    screen_and_bar(&view, rest);
    ui->pointer = pointer;
    if (is_presenting)
        presenting_controls(&view);
    tables_banner(&view);
    if (model->panel != PANEL_NONE)
        panels[model->panel](&view);
    map_hover_card(&view);
    if (model->own_heuristic.watched_count > 0)
        ui_redraw_at(ui, model->own_heuristic.next_look);
    views->notice_place = notice_view(&view, rest);
    ui_end(ui);
    return commands;
}

void views_draw_figure(Views *views, Ui *ui, const Model *model, Canvas *canvas,
                       PictureSpec picture) {
    Commands unused = {.count = 0};
    const View view = begin_pass(views, ui, model, canvas, (UiEvent){.kind = UI_NOTHING}, &unused);
    figure_draw(&view, canvas_bounds(canvas), picture);
    ui_end(ui);
}
