/* A lane's board, with the progress of a search that goes row by row. */
#include "views/common/board_view.h"
#include "views/common/lanes.h"

RowsStage lane_rows_stage(const Model *model, const Lane *lane) {
    if (!algorithm_is_constructive(lane->running.algorithm) ||
        race_is_at_start(model_race(model)) || model_shows_hand(model) || model->shuffler.is_active)
        return (RowsStage){.count = 0};
    return rows_stage_at(&lane->motion.board, &model->goal_board);
}

/* Rings go round the tiles being placed, and thinner ones round the cells that they are bound for.
 */
void lane_board_view(const View *view, Rect room, const Lane *lane) {
    const Model *model = view->model;
    board_view_moving(view, room, &lane->motion, view_hue(view, lane->hue));
    const RowsStage stage = lane_rows_stage(model, lane);
    const Grid grid = grid_in(view, room, model->start.size);
    board_view_prices(view, &grid, &lane->motion);
    const float thickness = clamp_float(grid.pitch / 14, 2, 5);
    uint8_t cells[MAX_CELLS];
    board_locate_tiles(&lane->motion.board, cells);
    for (int i = 0; i < stage.count; i++) {
        const int cell = cells[model->goal_board.tiles[stage.cells[i]]];
        canvas_outline(view->canvas, grid_cell(&grid, stage.cells[i]), grid.corner, thickness / 2,
                       view->theme->warning);
        canvas_outline(
            view->canvas,
            rect_inset(grid_rect(&grid, motion_place(&lane->motion, cell, model->now)), -1, -1),
            grid.corner, thickness, view->theme->warning);
    }
}

bool lane_transition_label(const View *view, Rect rect, const Lane *lane, Font font, Align align) {
    const TransitionWords words = model_transition_words(view->model, lane);
    const char *text = ui_fitting(view->ui, font, rect.w, words.full.text, words.brief.text);
    if (text[0] == '\0' || ui_width(view->ui, font, text) > rect.w)
        return false;
    ui_label(view->ui, rect, font, view->theme->text_dim, align, text);
    return true;
}
