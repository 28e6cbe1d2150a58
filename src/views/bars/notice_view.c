/* The notice floats over the foot of the screen, or as much higher as keeps it off the controls.
 * A click on it or Esc sends it away. */
#include "views/screens.h"

static const float WIDEST_TEXT = 560;
static const float PADDING = 14;
static const float CROSS = 14;
static const float CLEARANCE = 6;

/* Anything taller is a surface, such as a board, which the notice may partly cover. */
static const float TALLEST_CONTROL = 48;

static const WidgetRecord *control_under(const Ui *ui, Rect rect) {
    for (int i = 0; i < ui->widget_count; i++) {
        const WidgetRecord *widget = &ui->widgets[i];
        if (widget->focusable && widget->rect.h <= TALLEST_CONTROL &&
            widget->layer == (ui->has_panel ? LAYER_PANEL : LAYER_SCREEN) &&
            rect_overlaps(widget->rect, rect))
            return widget;
    }
    return NULL;
}

static Rect place(const View *view, float w, float h) {
    const Rect window = canvas_bounds(view->canvas);
    const Rect lowest = {(window.w - w) / 2, window.h - view->spacing->bottom_bar - PADDING - h, w,
                         h};
    Rect rect = lowest;
    while (rect.y >= view->spacing->top_bar) {
        const WidgetRecord *covered = control_under(view->ui, rect);
        if (!covered)
            return rect;
        rect.y = covered->rect.y - CLEARANCE - h;
    }
    return lowest;
}

static void dismiss(const View *view) {
    view_command(view, COMMAND_DISMISS_NOTICE);
}

void notice_catch_click(const View *view, Rect last_place) {
    Ui *ui = view->ui;
    if (notice_is_shown(&view->model->notice, view->model->now) && ui->top_layer != LAYER_MENU &&
        rect_contains(last_place, ui->pointer) && ui_take(ui, UI_PRESS))
        dismiss(view);
}

Rect notice_view(const View *view) {
    Ui *ui = view->ui;
    const Theme *theme = view->theme;
    const Notice *notice = &view->model->notice;
    if (!notice_is_shown(notice, view->model->now))
        return (Rect){0};
    if (ui->event.kind == UI_ESCAPE && ui->top_layer != LAYER_MENU)
        dismiss(view);
    ui_redraw_at(ui, notice->until);
    const Point size = ui_paragraph_size(ui, WIDEST_TEXT, FONT_BODY, notice->text.text);
    const Rect rect = place(view, size.x + CROSS + 3 * PADDING + 2, size.y + 1.5F * PADDING);
    ui_draw_popup(ui, rect);
    if (notice->kind == NOTICE_TROUBLE)
        canvas_outline(view->canvas, rect, view->spacing->panel_radius, 2, theme->warning);
    Rect inside = rect_inset(rect, PADDING, 0);
    icon_draw(view->canvas, ICON_CLOSE, rect_centre(cut_right(&inside, CROSS, PADDING)), CROSS,
              rect_contains(rect, ui->pointer) ? theme->text : theme->text_dim);
    ui_paragraph_middle(ui, inside, FONT_BODY, theme->text, notice->text.text);
    return rect;
}
