/* The notice floats over the foot of the screen, or as much higher as keeps it off the controls.
 * A click on it or Esc sends it away. It may offer one thing to do, as a button. */
#include "views/screens.h"

static const float WIDEST_TEXT = 560;
static const float PADDING = 14;
static const float CROSS = 14;
static const float CLEARANCE = 6;
static const float BUTTON_HEIGHT = 30;
static const char OFFER[] = "Make the second the goal";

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

static Rect place(const View *view, Rect screen, float w, float h) {
    const Rect lowest = {(screen.w - w) / 2,
                         rect_bottom(screen) - view->spacing->bottom_bar - PADDING - h, w, h};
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

/* The offer ends with the list that it is about, as when the user shuffles. */
static float offer_width(const View *view) {
    const bool has_offer =
        view->model->notice.offers_pair && board_list_may_be_pair(&view->model->list);
    return has_offer ? ui_button_width(view->ui, OFFER) : 0;
}

static Rect offer_place(const View *view, Rect notice) {
    const float width = offer_width(view);
    return (Rect){notice.x + notice.w - CROSS - 2 * PADDING - width,
                  notice.y + (notice.h - BUTTON_HEIGHT) / 2, width, BUTTON_HEIGHT};
}

/* The press is taken before the screen is drawn, so that nothing under the notice gets it. */
void notice_catch_click(const View *view, Rect last_place) {
    Ui *ui = view->ui;
    if (notice_is_shown(&view->model->notice, view->model->now) && ui->top_layer != LAYER_MENU &&
        rect_contains(last_place, ui->pointer) && ui_take(ui, UI_PRESS)) {
        const bool is_on_offer = rect_contains(offer_place(view, last_place), ui->pointer);
        view_command(view, is_on_offer ? COMMAND_PAIR_BOARDS : COMMAND_DISMISS_NOTICE);
    }
}

Rect notice_view(const View *view, Rect screen) {
    Ui *ui = view->ui;
    const Theme *theme = view->theme;
    const Notice *notice = &view->model->notice;
    if (!notice_is_shown(notice, view->model->now))
        return (Rect){0};
    if (ui->event.kind == UI_ESCAPE && ui->top_layer != LAYER_MENU)
        dismiss(view);
    ui_redraw_at(ui, notice->until);
    const float offer = offer_width(view) > 0 ? offer_width(view) + PADDING : 0;
    const Point size = ui_paragraph_size(ui, WIDEST_TEXT - offer / 2, FONT_BODY, notice->text.text);
    const float height = offer > 0 && size.y < BUTTON_HEIGHT ? BUTTON_HEIGHT : size.y;
    const Rect rect =
        place(view, screen, size.x + offer + CROSS + 3 * PADDING + 2, height + 1.5F * PADDING);
    ui_draw_popup(ui, rect);
    if (notice->kind == NOTICE_TROUBLE)
        canvas_outline(view->canvas, rect, view->spacing->panel_radius, 2, theme->warning);
    Rect inside = rect_inset(rect, PADDING, 0);
    icon_draw(view->canvas, ICON_CLOSE, rect_centre(cut_right(&inside, CROSS, PADDING)), CROSS,
              rect_contains(rect, ui->pointer) ? theme->text : theme->text_dim);
    cut_right(&inside, offer, 0);
    ui_paragraph_middle(ui, inside, FONT_BODY, theme->text, notice->text.text);
    if (offer > 0 &&
        ui_button(ui, (Control){.name = "pair boards"}, offer_place(view, rect), OFFER))
        view_command(view, COMMAND_PAIR_BOARDS);
    return rect;
}
