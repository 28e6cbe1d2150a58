#include "tilescope/views/parts.h"

static const float WIDEST_TEXT = 560;
static const float PADDING = 14;

void notice_view(const View *view) {
    Ui *ui = view->ui;
    const Notice *notice = &view->model->notice;
    if (!notice_is_shown(notice, view->model->now))
        return;
    ui_redraw_at(ui, notice->until);
    const Point size = ui_paragraph_size(ui, WIDEST_TEXT, FONT_BODY, notice->text.text);
    const Rect window = canvas_bounds(view->canvas);
    const float height = size.y + 1.5F * PADDING;
    const Point centre = {window.w / 2,
                          window.h - view->spacing->bottom_bar - PADDING - height / 2};
    const Rect rect = rect_around(centre, size.x + 2 * PADDING + 2, height);
    ui_draw_popup(ui, rect);
    if (notice->kind == NOTICE_TROUBLE)
        canvas_outline(view->canvas, rect, view->spacing->panel_radius, 2, view->theme->warning);
    ui_paragraph_middle(ui, rect_inset(rect, PADDING, 0), FONT_BODY, view->theme->text,
                        notice->text.text);
}
