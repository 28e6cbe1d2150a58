/* The progress of building pattern databases, over whichever screen waits for them. */
#include "views/screens.h"

static const double SECONDS_BETWEEN_LOOKS = 0.05;

static bool is_shown(const View *view) {
    return view->model->is_building_tables && !view->ui->has_panel;
}

static Rect place(const View *view) {
    return rect_around(rect_centre(canvas_bounds(view->canvas)), 340, 84);
}

/* A drag that began on the screen may pass beneath it. */
bool tables_banner_has_pointer(const View *view) {
    return is_shown(view) && view->ui->held == NO_WIDGET && ui_pointer_in(view->ui, place(view));
}

void tables_banner(const View *view) {
    Ui *ui = view->ui;
    const Model *model = view->model;
    /* The builder does not wake the window, so the window polls while a search may be waiting. */
    if (model->is_building_tables || screen_view(model->screen)->may_wait_for_tables(model))
        ui_redraw_at(ui, model->now + SECONDS_BETWEEN_LOOKS);
    if (!is_shown(view))
        return;
    const Rect rect = place(view);
    ui_draw_popup(ui, rect);
    Rect inside = rect_inset(rect, 16, 12);
    const Control cancel = {"cancel tables",
                            .tip = "Stop building, and go back to Manhattan distance."};
    if (ui_button(ui, cancel,
                  rect_middle(cut_right(&inside, 72, 14), view->spacing->control_height), "Cancel"))
        view_command(view, COMMAND_CANCEL_TABLES);
    ui_label(ui, cut_top(&inside, 22, 0), FONT_STRONG, view->theme->text, ALIGN_LEFT,
             "Building pattern databases");
    ui_label(ui, cut_top(&inside, 18, 0), FONT_SMALL, view->theme->text_dim, ALIGN_LEFT,
             text_of("%.0f%%. They are kept for next time.", model->tables_share * 100).text);
    ui_draw_track(ui, inside, (float)model->tables_share, view->theme->text);
}
