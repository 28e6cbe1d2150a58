/* The start beside the goal, both to be rearranged, over a verdict that follows every change. */
#include "views/parity/parity.h"
#include "views/presenting/presenting.h"
#include "views/screens.h"

#include "tilescope/puzzle/parity.h"

static void side_panel(const View *view, Rect rect, Side side) {
    const Model *model = view->model;
    const Board *board = side == SIDE_START ? &model->start : &model->goal_board;
    Rect inside = view_panel(view, rect);
    const Text caption = side == SIDE_START
                             ? text_of("Start")
                             : text_of("Goal: %s", goal_title(goal_from_board(board).kind));
    view_caption(view, cut_top(&inside, 18, view->spacing->control_gap), caption.text);
    const bool has_sum =
        !view->is_presenting || !parity_can_reach(&model->start, &model->goal_board);
    const Rect sum = cut_bottom(&inside, has_sum ? 42 : 0, view->spacing->control_gap);
    if (!parity_can_reach(&model->start, &model->goal_board))
        ui_paragraph_middle(view->ui, sum, FONT_BODY, view->theme->text,
                            parity_sum_to_fit(view, board, sum).text);
    else if (size_cells(board->size) <= 16 && !view->is_presenting)
        ui_label(view->ui, sum, FONT_FIGURE_SMALL, view->theme->text_dim, ALIGN_CENTRE,
                 board_text(board).text);
    editor_board(view, inside, side);
}

static Text verdict_heading(const Model *model) {
    if (!parity_can_reach(&model->start, &model->goal_board))
        return text_of("Unsolvable: one is odd, the other even");
    const int distance = model_true_distance(model, &model->start);
    Text heading = text_of("Solvable");
    if (board_equal(&model->start, &model->goal_board))
        heading = text_of("Already solved");
    else if (distance >= 0)
        text_append(&heading, ", in %s at best", text_counted(distance, "move").text);
    return heading;
}

static void solvable_verdict(const View *view, Rect rect) {
    const Model *model = view->model;
    ui_label(view->ui, cut_top(&rect, 30, 2), FONT_HEADING, view->theme->text, ALIGN_LEFT,
             verdict_heading(model).text);
    const Text words =
        text_of("The start and the goal are both %s, so slides lead from one to the other. "
                "Swapping any two tiles would make it unsolvable.",
                parity_of(&model->start) == 0 ? "even" : "odd");
    ui_paragraph(view->ui, rect, FONT_BODY, view->theme->text_dim, words.text);
}

static void unsolvable_verdict(const View *view, Rect rect) {
    const Spacing *spacing = view->spacing;
    const Rect buttons = cut_right(&rect, 220, spacing->padding);
    ui_label(view->ui, cut_top(&rect, 30, 2), FONT_HEADING, view->theme->warning, ALIGN_LEFT,
             verdict_heading(view->model).text);
    const Text words = text_of(
        "Each badge counts the smaller tiles that come after it; point at a tile to see them. %s",
        parity_law(view->model->start.size));
    ui_paragraph(view->ui, rect, FONT_BODY, view->theme->text_dim, words.text);
    for (int i = 0; i < REMEDY_COUNT; i++)
        parity_remedy(view, rect_row(buttons, i, REMEDY_COUNT, spacing->control_gap), i);
}

static void side_panels(const View *view, Rect rect) {
    for (int side = 0; side < SIDE_COUNT; side++)
        side_panel(view, rect_column(rect, side, SIDE_COUNT, view->spacing->gap), (Side)side);
}

static void done_button(const View *view, Rect rect) {
    Ui *ui = view->ui;
    Control done = view_control("done", COMMAND_EDIT_BOARDS);
    done.tip = "Close the editor. The changes are made already.";
    if (ui_bright_button(ui, done, rect, "Done", view->theme->text) ||
        (ui->top_layer == LAYER_SCREEN && ui_take(ui, UI_ESCAPE)))
        view_command(view, COMMAND_EDIT_BOARDS);
}

/* Only the boards, under the verdict's heading. */
static void presented_editor(const View *view, Rect rect) {
    const Model *model = view->model;
    const Spacing *spacing = view->spacing;
    Rect row =
        view_panel(view, cut_top(&rect, spacing->control_height + 2 * spacing->gap, spacing->gap));
    side_panels(view, rect);
    done_button(view, cut_right(&row, 96, spacing->padding));
    ui_label(view->ui, row, FONT_PRESENTED_TITLE,
             parity_can_reach(&model->start, &model->goal_board) ? view->theme->text
                                                                 : view->theme->warning,
             ALIGN_LEFT, verdict_heading(model).text);
}

void editor_screen(const View *view, Rect rect) {
    if (view->is_presenting) {
        presented_editor(view, rect);
        return;
    }
    const Spacing *spacing = view->spacing;
    const float height =
        REMEDY_COUNT * (spacing->control_height + spacing->control_gap) + 2 * spacing->gap;
    const Rect below = cut_bottom(&rect, height, spacing->gap);
    side_panels(view, rect);
    const Rect inside = view_panel(view, below);
    if (parity_can_reach(&view->model->start, &view->model->goal_board))
        solvable_verdict(view, inside);
    else
        unsolvable_verdict(view, inside);
}

void editor_bar(const View *view, Rect rect) {
    Ui *ui = view->ui;
    const Spacing *spacing = view->spacing;
    Rect row = view_bar(view, rect);
    undo_button(view, cut_left(&row, 72, spacing->control_gap), -1);
    undo_button(view, cut_left(&row, 72, spacing->padding), 1);
    done_button(view, cut_right(&row, 96, spacing->padding));
    ui_paragraph_middle(
        ui, rect_middle(row, rect.h), FONT_BODY, view->theme->text_dim,
        "Drag a tile to swap it, or type the numbers in order, with 0 for the blank. "
        "Arrows move the cursor; Enter lifts a tile and puts it down.");
}
