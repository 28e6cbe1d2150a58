#include "views/panels/panels.h"

void size_panel(const View *view) {
    const float height = view->spacing->control_height;
    const float gap = view->spacing->control_gap;
    Rect rect = panel_open(view, ui_find(view->ui, "size", 0), "Board size", 210, 2 * height + gap);
    const NumberRange range = {MIN_SIDE, MAX_SIDE, 1, true};
    double columns = view->model->start.size.columns;
    double rows = view->model->start.size.rows;
    const char *tip = "From 2 to 10. A new size deals a new board.";
    const bool has_new_columns = ui_number(view->ui, (Control){"columns", .tip = tip},
                                           cut_top(&rect, height, gap), "Columns", range, &columns);
    if (ui_number(view->ui, (Control){"rows", .tip = tip}, rect, "Rows", range, &rows) ||
        has_new_columns)
        view_emit(view,
                  (Command){.kind = COMMAND_SET_SIZE, .size = {(uint8_t)columns, (uint8_t)rows}});
}
