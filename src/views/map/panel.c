/* What goes round a map: its title, its legend and the button that enlarges it. */
#include "views/map/map.h"

static void enlarge_button(const View *view, Rect rect, int lane) {
    if (!view->shows_controls)
        return;
    Control control = view_control("enlarge map", COMMAND_ENLARGE_MAP);
    control.index = lane;
    control.tip = "Enlarge the map, to zoom and pan.";
    if (ui_quiet_icon_button(view->ui, control, rect, ICON_ENLARGE))
        view_emit(view, (Command){.kind = COMMAND_SHOW_MAP, .lane = lane});
}

void map_panel(const View *view, Rect rect, int lane) {
    Rect inside = view_panel(view, rect);
    Rect heading = cut_top(&inside, 18, 3);
    enlarge_button(view, rect_around(rect_centre(cut_right(&heading, 16, 10)), 24, 24), lane);
    /* There is nothing to colour before the first step. */
    if (contours_are_shown(view) ||
        (race_has_contours(view->race) && !race_is_at_start(view->race)))
        contours_button(view, rect_around(rect_centre(cut_right(&heading, 16, 10)), 24, 24), lane);
    view_caption(view, heading, map_title(view, FONT_CAPTION, heading.w, true).text);
    inside.h += view->spacing->gap / 2;
    map_legend(view, &inside, lane);
    map_draw(view, inside, lane, MAP_WHOLE);
}

void map_in_card(const View *view, Rect rect, int lane) {
    Rect heading = cut_top(&rect, 20, 0);
    enlarge_button(view, cut_right(&heading, 20, 2), lane);
    if (config_has_contours(&view->race->lanes[lane].running))
        contours_button(view, cut_right(&heading, 20, 2), lane);
    ui_label(view->ui, heading, FONT_SMALL, view->theme->text_dim, ALIGN_LEFT,
             map_title(view, FONT_SMALL, heading.w, false).text);
    map_legend(view, &rect, lane);
    map_draw(view, rect, lane, MAP_WHOLE);
}
