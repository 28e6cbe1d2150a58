/* The progress of building pattern databases, over whichever screen waits for them. */
#include "views/screens.h"

static const double SECONDS_BETWEEN_LOOKS = 0.05;

/* The builder wakes nobody, so the window looks for itself while anything might be waiting. */
static bool may_be_waiting(const View *view) {
    const Model *model = view->model;
    if (model->screen == SCREEN_STUDY)
        return study_state_is_running(&model->study);
    bool is_waiting = model->hint.state == HINT_SEARCHING;
    for (int i = 0; i < view->race->lane_count; i++) {
        const Lane *lane = &view->race->lanes[i];
        is_waiting = is_waiting || !lane->has_report || lane_is_in_long_step(lane);
    }
    return is_waiting;
}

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
    if (model->is_building_tables || may_be_waiting(view))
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
