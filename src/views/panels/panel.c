/* The frame of every panel. */
#include "views/panels/panels.h"

static const float PADDING = 18;
static const float TITLE_HEIGHT = 28;
static const float TITLE_GAP = 10;
static const float WIDEST_PRESENTED = 640;

Rect panel_open(const View *view, const WidgetRecord *opener, const char *title, float w, float h) {
    Ui *ui = view->ui;
    /* Its small print is set larger then. */
    if (view->is_presenting)
        w = max_float(w, min_float(w * 1.6F, WIDEST_PRESENTED));
    w += 2 * PADDING;
    h += 2 * PADDING + TITLE_HEIGHT + TITLE_GAP - 6;
    const Rect window = canvas_bounds(view->canvas);
    if (!opener)
        canvas_fill(view->canvas, window, view->theme->shadow);
    const Rect rect =
        opener ? ui_place_popup(ui, opener->rect, w, h) : rect_around(rect_centre(window), w, h);
    const bool stays_open = ui_panel(ui, rect);
    Rect inside = rect_inset(rect, PADDING, PADDING);
    cut_top(&inside, -6, 0);
    Rect heading = cut_top(&inside, TITLE_HEIGHT, TITLE_GAP);
    const Control close = {"close panel", .tip = "Close", .key = "Esc", .skips_focus = true};
    if (ui_icon_button(ui, close, cut_right(&heading, TITLE_HEIGHT, 8), ICON_CLOSE) || !stays_open)
        view_show_panel(view, PANEL_NONE, 0);
    ui_label(ui, heading, (Font){FACE_BOLD, 16}, view->theme->text, ALIGN_LEFT, title);
    return inside;
}
