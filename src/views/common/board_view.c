/* Draws a board's tiles, at rest or in motion, as numbers or as pieces of a picture. */
#include "views/common/board_view.h"

#include "views/common/picture_tiles.h"

#include <math.h>

enum { LONGEST_SIDE_OF_A_THUMBNAIL = 4 };

/* In pixels. Smaller numbers are only noise. */
static const float SMALLEST_NUMBER = 6.5F;

void board_view_background(const View *view, const Grid *grid) {
    canvas_rounded(view->canvas, grid->frame, grid->corner + grid->pitch - grid->side,
                   view->theme->well);
}

void board_view_tile(const View *view, const Grid *grid, TilePlace place, int tile, Colour fill) {
    const Rect rect = grid_rect(grid, place);
    /* A rim keeps tiles apart where they cross in a glide. */
    if (place.column != floorf(place.column) || place.row != floorf(place.row)) {
        const float rim = (grid->pitch - grid->side) / 3;
        canvas_outline(view->canvas, rect_inset(rect, -rim, -rim), grid->corner + rim, rim + 2,
                       view->theme->well);
    }
    canvas_rounded(view->canvas, rect, grid->corner, fill);
    if (grid->font.size * view->canvas->scale >= SMALLEST_NUMBER) {
        ui_label(view->ui, rect, grid->font, theme_ink_on(view->theme, fill), ALIGN_CENTRE,
                 figure_count(tile).text);
    }
}

/* A tile turns light as it arrives on its goal cell, and dark as it leaves. */
static Colour resting_colour(const View *view, BoardSize size, TilePlace place, int goal_cell) {
    const int goal_row = goal_cell / size.columns;
    const float away = fabsf(place.column - (float)(goal_cell % size.columns)) +
                       fabsf(place.row - (float)goal_row);
    return colour_mix(view->theme->tile_home, view->theme->tile, away * 4);
}

static void draw_plain_tiles(const View *view, const Grid *grid, const Motion *motion,
                             Colour moving) {
    const Model *model = view->model;
    const Board *board = &motion->board;
    const bool is_home =
        board_equal(board, &model->goal_board) && motion_is_at_rest(motion, model->now);
    uint8_t goal_cells[MAX_CELLS];
    board_locate_tiles(&model->goal_board, goal_cells);
    int moved_cell = NO_CELL;
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        const int tile = board->tiles[cell];
        const TilePlace place = motion_place(motion, cell, model->now);
        if (tile != BLANK && tile == motion->moved_tile && !is_home)
            moved_cell = cell;
        else if (tile != BLANK)
            board_view_tile(view, grid, place, tile,
                            resting_colour(view, board->size, place, goal_cells[tile]));
    }
    if (moved_cell != NO_CELL)
        board_view_tile(view, grid, motion_place(motion, moved_cell, model->now),
                        motion->moved_tile, moving);
}

void board_view_moving(const View *view, Rect room, const Motion *motion, Colour moving) {
    if (canvas_is_blind(view->canvas))
        return;
    const Grid grid = grid_in(view, room, motion->board.size);
    board_view_background(view, &grid);
    if (!picture_tiles_draw(view, &grid, motion, moving))
        draw_plain_tiles(view, &grid, motion, moving);
}

void board_view_goal(const View *view, Rect room) {
    const Model *model = view->model;
    board_view_moving(view, room, &(Motion){.board = model->goal_board, .began = model->now}, 0);
}

void board_view_still(const View *view, Rect room, const Board *board) {
    if (canvas_is_blind(view->canvas))
        return;
    const Grid grid = grid_in(view, room, board->size);
    board_view_background(view, &grid);
    draw_plain_tiles(view, &grid, &(Motion){.board = *board, .began = view->model->now}, 0);
}

bool board_view_is_cropped(BoardSize size) {
    return size.columns > LONGEST_SIDE_OF_A_THUMBNAIL || size.rows > LONGEST_SIDE_OF_A_THUMBNAIL;
}

void board_view_thumbnail(const View *view, Rect room, const Board *board) {
    const BoardSize whole = board->size;
    if (!board_view_is_cropped(whole) || canvas_is_blind(view->canvas)) {
        board_view_still(view, room, board);
        return;
    }
    const BoardSize part = {(uint8_t)min_int(whole.columns, 3), (uint8_t)min_int(whole.rows, 3)};
    const int left = clamp_int(board->blank % whole.columns - 1, 0, whole.columns - part.columns);
    const int top = clamp_int(board->blank / whole.columns - 1, 0, whole.rows - part.rows);
    const Grid grid = grid_in(view, room, part);
    board_view_background(view, &grid);
    for (int i = 0; i < size_cells(part); i++) {
        const int cell = (top + i / part.columns) * whole.columns + left + i % part.columns;
        const bool is_home = board->tiles[cell] == view->model->goal_board.tiles[cell];
        if (cell != board->blank)
            board_view_tile(view, &grid, place_of_cell(part, i), board->tiles[cell],
                            is_home ? view->theme->tile_home : view->theme->tile);
    }
}
