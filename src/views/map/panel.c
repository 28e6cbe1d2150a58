/* What goes round a map: its title, its legend and the button that enlarges it. */
#include "views/map/map.h"

static const float LEGEND_HEIGHT = 16;

static Rect legend_entries(const View *view, Rect row, const Lane *lane) {
    const MapColours colours = map_colours(view, lane);
    if (!model_is_enumerable(view->model)) {
        view_legend_entry(view, &row, colour_mix(colours.background, colours.expanded, 0.3F),
                          "few expanded");
        view_legend_entry(view, &row, colours.expanded, "many");
        return row;
    }
    const bool repeats =
        algorithm_deepens(lane->config.algorithm) || !config_stores_boards(&lane->config);
    view_legend_entry(view, &row, colours.expanded, repeats ? "expanded once" : "expanded");
    if (repeats) {
        view_legend_entry(view, &row, map_expanded_colour(&colours, 1 + MAP_REPEAT_LEVELS / 2.0F),
                          "16×");
        view_legend_entry(view, &row, colours.repeated, "256×");
    }
    view_legend_entry(view, &row, colours.waiting, "frontier");
    view_legend_entry(view, &row, colours.unseen, "unseen");
    return row;
}

void map_legend(const View *view, Rect rect, int lane) {
    const char *tip =
        model_is_enumerable(view->model)
            ? "Each dot is a board, placed at its true distances from the start and from the goal. "
              "Shortest paths run along the straight line between the two; the higher a dot, the "
              "longer the detour through it. The ring is the board on show."
            : "These boards cannot all be listed, so this counts the expansions by g, the moves "
              "from the start, and h, the estimate of the moves left.";
    ui_touch(view->ui, (Control){"legend", lane, .tip = tip, .skips_focus = true}, rect);
    /* A first run that draws nothing finds the width to centre. */
    const PixelBox clip = canvas_narrow_clip(view->canvas, (Rect){0, 0, 0, 0});
    const float spare = legend_entries(view, rect, &view->race->lanes[lane]).w + 9;
    view->canvas->clip = clip;
    cut_left(&rect, max_float(spare / 2 - 1, 0), 0);
    legend_entries(view, rect, &view->race->lanes[lane]);
}

void map_enlarge_button(const View *view, Rect rect, int lane) {
    Control control = view_control("enlarge map", COMMAND_ENLARGE_MAP);
    control.index = lane;
    control.tip = "Enlarge the map, to zoom and pan.";
    if (ui_quiet_icon_button(view->ui, control, rect, ICON_ENLARGE))
        view_emit(view, (Command){.kind = COMMAND_SHOW_MAP, .lane = lane});
}

void map_panel(const View *view, Rect rect, int lane) {
    Rect inside = view_panel(view, rect);
    Rect heading = cut_top(&inside, 18, 2);
    map_enlarge_button(view, rect_around(rect_centre(cut_right(&heading, 16, 10)), 24, 24), lane);
    view_caption(view, heading, map_title(view).text);
    inside.h += view->spacing->gap / 2;
    map_legend(view, cut_bottom(&inside, LEGEND_HEIGHT, 0), lane);
    map_draw(view, inside, lane, MAP_WHOLE);
}
