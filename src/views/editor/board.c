/* One of the editor's two boards: its tiles, its cursor, and what pointer and keys do to it. */
#include "views/common/board_view.h"
#include "views/parity/parity.h"
#include "views/screens.h"

#include "tilescope/puzzle/parity.h"

typedef struct {
    const View *view;
    const Editor *editor;
    Side side;
    const Board *board;
    Grid grid;
    Touch touch;
    int pointed_at;
} EditedBoard;

static void emit_edit(const EditedBoard *edited, EditKind kind, int cell) {
    view_emit(edited->view, (Command){.kind = COMMAND_EDIT, .edit = {kind, edited->side, cell, 0}});
}

static void handle_pointer(const EditedBoard *edited) {
    const Ui *ui = edited->view->ui;
    const int cell = edited->pointed_at;
    if (!edited->touch.held)
        return;
    if (ui->event.kind == UI_PRESS && cell != NO_CELL)
        emit_edit(edited, EDIT_LIFT, cell);
    else if (ui->event.kind == UI_RELEASE)
        emit_edit(edited, cell == NO_CELL ? EDIT_LET_GO : EDIT_SWAP, max_int(cell, 0));
}

/* The board with the cursor takes the keys, unless Tab has gone to another control. */
static void handle_keys(const EditedBoard *edited) {
    Ui *ui = edited->view->ui;
    const Editor *editor = edited->editor;
    if (edited->touch.focused && editor->side != edited->side)
        emit_edit(edited, EDIT_POINT, 0);
    if (editor->side != edited->side || ui->top_layer != LAYER_SCREEN ||
        (ui->shows_focus && !edited->touch.focused))
        return;
    const Move arrow = view_take_arrow(edited->view);
    const int beside =
        arrow == MOVE_NONE ? NO_CELL : size_neighbour(edited->board->size, editor->cursor, arrow);
    const bool is_entered =
        (edited->touch.activated && !edited->touch.held) || ui_take(ui, UI_ENTER);
    if (beside != NO_CELL)
        emit_edit(edited, EDIT_POINT, beside);
    else if (is_entered && editor->typed > 0)
        view_emit(edited->view,
                  (Command){.kind = COMMAND_EDIT, .edit = {EDIT_TYPE, edited->side, 0, ' '}});
    else if (is_entered)
        emit_edit(edited, editor->lifted == NO_CELL ? EDIT_LIFT : EDIT_SWAP, editor->cursor);
    else if (ui_take(ui, UI_BACKSPACE))
        emit_edit(edited, EDIT_BACKSPACE, 0);
    else if ((editor->lifted != NO_CELL || editor->typed > 0) && ui_take(ui, UI_ESCAPE))
        emit_edit(edited, EDIT_LET_GO, 0);
}

static int lifted_cell(const EditedBoard *edited) {
    return edited->editor->side == edited->side ? edited->editor->lifted : NO_CELL;
}

static void draw_tiles(const EditedBoard *edited, bool is_counting) {
    const View *view = edited->view;
    const Board *board = edited->board;

    const int lifted = lifted_cell(edited);
    const int focus =
        lifted == NO_CELL && edited->pointed_at != board->blank ? edited->pointed_at : NO_CELL;
    board_view_background(view, &edited->grid);
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        const bool is_home = board->tiles[cell] == view->model->goal_board.tiles[cell];
        Colour fill = is_home ? view->theme->tile_home : view->theme->tile;
        if (is_counting)
            fill = parity_tile_colour(view, board, focus, cell);
        if (cell != board->blank && cell != lifted)
            board_view_tile(view, &edited->grid, place_of_cell(board->size, cell),
                            board->tiles[cell], fill);
    }
    if (is_counting && lifted == NO_CELL)
        parity_badges(view, &edited->grid, board);
}

/* It hangs from the pointer, or a little off the cursor's cell so that the tile there shows. */
static void draw_lifted(const EditedBoard *edited) {
    const View *view = edited->view;
    const Grid *grid = &edited->grid;
    const int lifted = lifted_cell(edited);
    if (lifted == NO_CELL)
        return;
    TilePlace place = place_of_cell(grid->size, edited->editor->cursor);
    place = (TilePlace){place.column + 0.12F, place.row - 0.12F};
    if (edited->touch.held) {
        const Point pointer = view->ui->pointer;
        place = (TilePlace){(pointer.x - grid->origin.x - grid->side / 2) / grid->pitch,
                            (pointer.y - grid->origin.y - grid->side / 2) / grid->pitch};
    }
    if (lifted == edited->board->blank)
        canvas_outline(view->canvas, grid_rect(grid, place), grid->corner, 3,
                       view->theme->text_dim);
    else
        board_view_tile(view, grid, place, edited->board->tiles[lifted], view->theme->focus);
}

static void draw_cursor(const EditedBoard *edited) {
    const View *view = edited->view;
    const Editor *editor = edited->editor;
    if (editor->side != edited->side)
        return;
    const bool is_aiming = edited->touch.held && edited->pointed_at != NO_CELL;
    const Rect cell = grid_cell(&edited->grid, is_aiming ? edited->pointed_at : editor->cursor);
    if (editor->typed > 0) {
        canvas_rounded(view->canvas, cell, edited->grid.corner, view->theme->control);
        ui_label(view->ui, rect_inset(cell, -3, 0), edited->grid.font, view->theme->text,
                 ALIGN_CENTRE, text_of("%d_", editor->typed).text);
    }
    canvas_outline(view->canvas, rect_inset(cell, -3, -3), edited->grid.corner + 3, 3,
                   view->theme->focus);
}

void editor_board(const View *view, Rect room, Side side) {
    const Model *model = view->model;
    EditedBoard edited = {.view = view,
                          .editor = &model->editor,
                          .side = side,
                          .board = side == SIDE_START ? &model->start : &model->goal_board,
                          .grid = grid_in(view, room, model->start.size)};
    edited.touch = ui_touch(
        view->ui,
        (Control){"edited board", (int)side, .tip = "Drag a tile, or click a cell and type."},
        edited.grid.frame);
    edited.pointed_at =
        edited.touch.hovered ? grid_cell_at(&edited.grid, view->ui->pointer) : NO_CELL;
    handle_pointer(&edited);
    handle_keys(&edited);
    draw_tiles(&edited, !parity_can_reach(&model->start, &model->goal_board));
    draw_cursor(&edited);
    draw_lifted(&edited);
}
