/* Playing by hand on the Solve screen: clicks and arrows on the board, the hint, and the score. */
#include "tilescope/search/cost_wording.h"
#include "views/common/board_view.h"
#include "views/screens.h"
#include "views/solve/solve.h"

static void slide(const View *view, int cell) {
    view_emit(view, (Command){.kind = COMMAND_SLIDE, .cell = cell});
}

/* The tile that the hint would slide, or NO_CELL. */
static int hinted_cell(const Model *model) {
    const Board *board = &model->hand.board;
    if (!model_shows_hand(model) || !model->hand.wants_hint || model->hint.move == MOVE_NONE ||
        !board_equal(&model->hint.board, board))
        return NO_CELL;
    return size_neighbour(board->size, board->blank, model->hint.move);
}

/* A ring round the tile, and an arrowhead in the gap that it is to fill. */
static void draw_hint(const View *view, const Grid *grid, int cell) {
    const Colour colour = view->theme->focus;
    const Rect tile = grid_cell(grid, cell);
    canvas_outline(view->canvas, rect_inset(tile, -3, -3), grid->corner + 3, 4, colour);
    const Point from = rect_centre(tile);
    const Point to = rect_centre(grid_cell(grid, view->model->hand.board.blank));
    const Point step = {(to.x - from.x) / 6, (to.y - from.y) / 6};
    const Point base = {to.x - step.x, to.y - step.y};
    canvas_triangle(view->canvas, (Point){to.x + step.x / 2, to.y + step.y / 2},
                    (Point){base.x + step.y, base.y - step.x},
                    (Point){base.x - step.y, base.y + step.x}, colour);
}

void hand_on_board(const View *view, Rect room) {
    Ui *ui = view->ui;
    const Board *board = model_board_on_show(view->model, &view->race->lanes[0]);
    const Grid grid = grid_in(view, room, board->size);
    Control control = {.name = "board"};
    /* A tooltip would be in the way of someone who is playing, or watching. */
    if (!model_shows_hand(view->model) && !race_is_running(view->race))
        control.tip = "Click a tile in line with the gap, or use the arrows, to play by hand.";
    const Touch touch = ui_touch(ui, control, grid.frame);
    const int cell = touch.hovered ? grid_cell_at(&grid, ui->pointer) : NO_CELL;
    if (hand_can_slide(board, cell) && !race_is_running(view->race)) {
        canvas_outline(view->canvas, rect_inset(grid_cell(&grid, cell), -2, -2), grid.corner + 2, 2,
                       view->theme->text_dim);
    }
    if (touch.held && ui->event.kind == UI_PRESS && !view->model->is_building_tables)
        slide(view, cell);
    if (touch.focused ||
        (!ui->shows_focus && ui->top_layer == LAYER_SCREEN && !ui_wants_characters(ui))) {
        const Move arrow = view_take_arrow(view);
        if (arrow != MOVE_NONE)
            slide(view, size_neighbour(board->size, board->blank, move_opposite(arrow)));
    }
    ui_focus_ring(ui, touch, grid.frame, grid.corner);
    if (hinted_cell(view->model) != NO_CELL)
        draw_hint(view, &grid, hinted_cell(view->model));
}

static Text hint_words(const Model *model) {
    static const char *const ways[MOVE_COUNT] = {"down", "up", "right", "left"};
    const int cell = hinted_cell(model);
    if (cell != NO_CELL) {
        const Text doubt = text_of("That leads to the goal, though perhaps not by the %s way.",
                                   best_path_word(&model->costs));
        return text_of("Slide %d %s. %s", model->hand.board.tiles[cell], ways[model->hint.move],
                       model->hint.state == HINT_EXACT ? "No move is better." : doubt.text);
    }
    if (model->hint.state == HINT_UNSOLVABLE)
        return text_of("No move helps: this board cannot reach the goal.");
    if (model->hint.state == HINT_NOT_FOUND && !model->is_mapping)
        return text_of("The search for a hint ended without a solution.");
    return text_of("Looking for a good move…");
}

Headline hand_headline(const Model *model) {
    const Hand *hand = &model->hand;
    if (board_equal(&hand->board, &model->goal_board) && hand->moves > 0) {
        Text heading = text_of("You solved it in %s", text_counted(hand->moves, "move").text);
        if (model_has_costs(model))
            heading = text_of("You solved it at cost %s",
                              figure_count(hand_cost(hand, &model->costs)).text);
        return (Headline){
            heading,
            text_of(
                "It took you %s. Press play to watch the algorithm do it, or shuffle for another.",
                hand_clock(hand).text)};
    }
    Headline headline = {text_of("Playing by hand"),
                         text_of("Click a tile in line with the gap, or use the arrows.")};
    if (hand->wants_hint && !board_equal(&hand->board, &model->goal_board))
        headline.detail = hint_words(model);
    return headline;
}

Statistic hand_spent(const Model *model) {
    if (model_has_costs(model)) {
        return (Statistic){"your cost", "cost", "The prices of your moves, added up.",
                           figure_count(hand_cost(&model->hand, &model->costs)), 0};
    }
    return (Statistic){"your moves", "moves", "Each tile that slides is a move.",
                       figure_count(model->hand.moves), 0};
}

Statistic hand_left(const Model *model) {
    const Hint *hint = &model->hint;
    Statistic statistic = {
        "fewest left", "left", "The fewest moves from here to the goal.", {"…"}, 0};
    if (model_has_costs(model)) {
        statistic.name = "least cost left";
        statistic.tip = "The least cost from here to the goal.";
    }
    if (hint->state == HINT_EXACT || hint->state == HINT_AT_MOST)
        statistic.figure = figure_count(hint->left);
    else if (hint->state != HINT_SEARCHING)
        statistic.figure = NO_FIGURE;
    if (hint->state == HINT_AT_MOST) {
        statistic.name = statistic.brief_name = "at most";
        statistic.tip = model_has_costs(model)
                            ? "The cost of a solution from here. A cheaper one may exist."
                            : "The length of a solution from here. A shorter one may exist.";
    }
    return statistic;
}

static void command_button(const View *view, Rect rect, Control control, const char *label,
                           CommandKind kind) {
    if (ui_button(view->ui, control, rect, label))
        view_command(view, kind);
}

void hand_strip(const View *view, Rect rect) {
    const Model *model = view->model;
    const float gap = view->spacing->control_gap;
    const Statistic statistics[] = {hand_spent(model), hand_left(model)};
    const Rect chips = cut_left(&rect, rect.w * 0.42F, gap);
    for (int i = 0; i < COUNT_OF(statistics); i++)
        view_chip(view, rect_column(chips, i, COUNT_OF(statistics), gap), &statistics[i]);

    const Rect upper = rect_row(rect, 0, 2, gap);
    Rect lower = rect_row(rect, 1, 2, gap);
    const char *if_solved =
        board_equal(&model->hand.board, &model->goal_board) ? "This is the goal." : NULL;
    undo_button(view, rect_column(upper, 0, 3, gap), -1);
    undo_button(view, rect_column(upper, 1, 3, gap), 1);
    Control hint = view_control("hint", COMMAND_HINT);
    hint.disabled_why = if_solved;
    command_button(view, rect_column(upper, 2, 3, gap), hint, "Hint", COMMAND_HINT);
    const Rect stop = cut_right(&lower, rect_column(upper, 2, 3, gap).w, gap);
    const Control solve = {"solve from here",
                           .tip = "Make this board the start, and search from it.", .key = "Space",
                           .disabled_why = if_solved};
    command_button(view, lower, solve, "Solve from here", COMMAND_PLAY_OR_PAUSE);
    command_button(view, stop, (Control){"stop playing", .tip = "Go back to the algorithm's run."},
                   "Stop", COMMAND_STOP_PLAYING);
}
