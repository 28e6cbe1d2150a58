/* Explains by parity why the board cannot reach the goal, and offers ways to go on. */
#include "views/parity/parity.h"

#include "tilescope/puzzle/parity.h"

#include <math.h>

static const double SECONDS_ON_A_TILE = 1.6;

bool parity_is_explained(const View *view) {
    return model_screen(view->model)->shows_board && race_is_ruled_out(view->race) &&
           !model_shows_hand(view->model) &&
           !parity_can_reach(&view->model->start, &view->model->goal_board);
}

/* The tiles are highlighted in turn, except those with no smaller tile after them. */
static int cell_in_turn(const View *view, const Board *board) {
    int cells[MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        if (parity_smaller_after(board, cell) > 0)
            cells[count++] = cell;
    }
    if (count == 0)
        return board->blank == 0 ? 1 : 0;
    const double since = view->model->board_changed_at;
    const double turn = floor(fmax(view->model->now - since, 0) / SECONDS_ON_A_TILE);
    if (count > 1)
        ui_redraw_at(view->ui, since + (turn + 1) * SECONDS_ON_A_TILE);
    return cells[(int)fmod(turn, count)];
}

static void draw_counted(const View *view, const Grid *grid, const Board *board, int focus) {
    board_view_background(view, grid);
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        if (cell != board->blank)
            board_view_tile(view, grid, place_of_cell(board->size, cell), board->tiles[cell],
                            parity_tile_colour(view, board, focus, cell));
    }
    parity_badges(view, grid, board);
}

static int cell_pointed_at(const View *view, const Grid *grid, const Board *board) {
    const int cell =
        ui_pointer_in(view->ui, grid->frame) ? grid_cell_at(grid, view->ui->pointer) : NO_CELL;
    return cell == board->blank ? NO_CELL : cell;
}

void parity_caption(const View *view, Rect rect, const char *heading, const Board *board) {
    const float size = view->is_presenting ? 17 : FONT_BODY.size;
    ui_label(view->ui, cut_top(&rect, 22, 2), (Font){FACE_BOLD, size}, view->theme->text,
             ALIGN_LEFT, heading);
    ui_paragraph(view->ui, rect, (Font){FACE_REGULAR, size}, view->theme->text,
                 parity_sum_to_fit(view, board, rect).text);
}

void parity_board(const View *view, Rect room, Rect caption, const Board *board) {
    const Grid grid = grid_in(view, room, board->size);
    const int pointed_at = cell_pointed_at(view, &grid, board);
    const int focus = pointed_at != NO_CELL ? pointed_at : cell_in_turn(view, board);
    draw_counted(view, &grid, board, focus);
    parity_caption(view, caption, parity_tile_words(board, focus).text, board);
}

void parity_goal(const View *view, Rect room) {
    const Board *goal = &view->model->goal_board;
    const Grid grid = grid_in(view, room, goal->size);
    draw_counted(view, &grid, goal, cell_pointed_at(view, &grid, goal));
}

const char *parity_law(BoardSize size) {
    if (size.columns % 2 == 1) {
        return "A slide along a row changes no count. One along a column takes a tile past an even "
               "number of others. So odd stays odd, and even stays even.";
    }
    return "A slide along a column takes a tile past an odd number of others, and changes the "
           "blank's row (from 0 at the top) by one. So odd stays odd, and even stays even.";
}

static Text swap_words(const Board *board, const Board *swapped) {
    int first = 0;
    while (board->tiles[first] == swapped->tiles[first])
        first++;
    return text_of("%d and %d", board->tiles[first], swapped->tiles[first]);
}

/* On a few sizes a board can reach none of the usual goals. */
static Command other_goal(const Model *model, Text *label) {
    Command command = {.kind = COMMAND_SET_BOARDS,
                       .setup = {model->start, {GOAL_CUSTOM, model->goal_board}}};
    Goal *goal = &command.setup.goal;
    parity_flip(&goal->custom);
    if (goal_first_reachable(&model->start, &goal->kind))
        *label = text_of("Make the goal %s", goal_title(goal->kind));
    else
        *label = text_of("Swap the goal's %s", swap_words(&model->goal_board, &goal->custom).text);
    return command;
}

static Command solvable_board(const Model *model, Text *label) {
    Command command = {.kind = COMMAND_SET_BOARDS, .setup = {model->start, model->goal}};
    if (model->goal.kind == GOAL_AUTO)
        command.setup.goal = goal_from_board(&model->goal_board);
    parity_flip(&command.setup.start);
    *label = text_of("Swap tiles %s", swap_words(&model->start, &command.setup.start).text);
    return command;
}

static Command search_anyway(const Model *model, Text *label) {
    (void)model;
    *label = text_of("Search anyway");
    return (Command){.kind = COMMAND_SEARCH_ANYWAY};
}

static const struct {
    Control control;
    Command (*prepare)(const Model *model, Text *label);
} remedies[REMEDY_COUNT] = {
    {{"reachable goal", .tip = "Keep the board, and switch to a goal that it can reach."},
     other_goal},
    {{"make solvable",
      .tip = "Keep the goal. Swapping any two tiles turns odd into even, and even into odd."},
     solvable_board},
    {{"search anyway",
      .tip = "Skip the parity check, and watch the search run out of boards or of memory."},
     search_anyway},
};

void parity_remedy(const View *view, Rect rect, int remedy) {
    Text label;
    const Command command = remedies[remedy].prepare(view->model, &label);
    if (ui_button(view->ui, remedies[remedy].control, rect, label.text))
        view_emit(view, command);
}

static void paragraph(const View *view, Rect *rect, Colour colour, const char *words) {
    const float height = ui_paragraph_size(view->ui, rect->w, FONT_BODY, words).y;
    ui_paragraph(view->ui, cut_top(rect, height, view->spacing->gap), FONT_BODY, colour, words);
}

void parity_panel(const View *view, Rect rect) {
    const Spacing *spacing = view->spacing;
    const Board *goal = &view->model->goal_board;
    Rect inside = view_panel(view, rect);
    const float row = spacing->control_height + spacing->control_gap;
    Rect buttons = cut_bottom(&inside, REMEDY_COUNT * row + 22, spacing->gap);
    const char *law = parity_law(goal->size);
    const Text sum = parity_sum_words(goal);
    const float words = ui_paragraph_size(view->ui, inside.w, FONT_BODY, law).y +
                        ui_paragraph_size(view->ui, inside.w, FONT_BODY, sum.text).y +
                        3 * spacing->gap;
    view_caption(view, cut_top(&inside, 18, spacing->control_gap),
                 "The goal, counted the same way");
    parity_goal(view, cut_top(&inside, inside.h - words, spacing->gap));
    paragraph(view, &inside, view->theme->text, sum.text);
    paragraph(view, &inside, view->theme->text_dim, law);

    view_caption(view, cut_top(&buttons, 18, 4), "What now?");
    for (int i = 0; i < REMEDY_COUNT; i++)
        parity_remedy(view, cut_top(&buttons, spacing->control_height, spacing->control_gap), i);
}
