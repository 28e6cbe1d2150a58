/* The progress of building pattern databases, over whichever screen waits for them. */
#include "tilescope/views/parts.h"

static const double SECONDS_BETWEEN_LOOKS = 0.05;

/* The builder wakes nobody, so the window looks for itself while anything might be waiting. */
static bool may_be_waiting(const View *view) {
    const Model *model = view->model;
    if (model->screen == SCREEN_STUDY)
        return lab_is_running(&model->lab);
    bool is_waiting = model->guide.state == GUIDE_THINKING;
    for (int i = 0; i < view->race->lane_count; i++) {
        const Lane *lane = &view->race->lanes[i];
        is_waiting = is_waiting || !lane->has_report || lane_is_in_long_step(lane);
    }
    return is_waiting;
}

void tables_banner(const View *view) {
    Ui *ui = view->ui;
    const Model *model = view->model;
    if (model->is_building_tables || may_be_waiting(view))
        ui_redraw_at(ui, model->now + SECONDS_BETWEEN_LOOKS);
    if (!model->is_building_tables || ui->has_panel)
        return;
    const Rect window = canvas_bounds(view->canvas);
    const Rect rect = rect_around((Point){window.w / 2, window.h / 2}, 340, 84);
    ui_draw_popup(ui, rect);
    Rect inside = rect_inset(rect, 16, 12);
    const Control cancel = {"cancel tables",
                            .tip = "Stop building, and go back to Manhattan distance."};
    if (ui_button(ui, cancel,
                  rect_middle(cut_right(&inside, 72, 14), view->spacing->control_height), "Cancel"))
        view_emit(view, (Command){.kind = COMMAND_CANCEL_TABLES});
    ui_label(ui, cut_top(&inside, 22, 0), FONT_STRONG, view->theme->text, ALIGN_LEFT,
             "Building pattern databases");
    ui_label(ui, cut_top(&inside, 18, 0), FONT_SMALL, view->theme->text_dim, ALIGN_LEFT,
             text_of("%.0f%%. They are kept for next time.", model->tables_share * 100).text);
    ui_draw_track(ui, inside, (float)model->tables_share, view->theme->text);
}
