/* Draws a board's tiles, at rest or in motion, as numbers or as pieces of a picture. */
#include "views/common/board_view.h"

#include "views/common/picture_tiles.h"

#include <math.h>

enum { LONGEST_SIDE_OF_A_THUMBNAIL = 4 };

/* The colours have settled by the middle of a cut. */
static const float CUT_FADE_SPEED = 2;

void board_view_background(const View *view, const Grid *grid) {
    canvas_rounded(view->canvas, grid->frame, grid->corner + grid->pitch - grid->side,
                   view->theme->well);
}

void board_view_tile(const View *view, const Grid *grid, TilePlace place, int tile, Colour fill) {
    const Rect rect = grid_rect(grid, place);
    canvas_rounded(view->canvas, rect, grid->corner, fill);
    if (grid->has_numbers) {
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

/* After a cut, a cell's colour changes gradually, so that only the numbers change at once. */
static Colour tile_colour(const View *view, const Motion *motion, int cell,
                          const uint8_t *goal_cells, Colour moving) {
    const Model *model = view->model;
    const Board *board = &motion->board;
    const int tile = board->tiles[cell];
    const bool is_solved =
        board_equal(board, &model->goal_board) && motion_is_at_rest(motion, model->now);
    const TilePlace place = motion_place(motion, cell, model->now);
    const Colour colour = tile == motion->moved_tile && !is_solved
                              ? moving
                              : resting_colour(view, board->size, place, goal_cells[tile]);
    const float progress = motion_progress(motion, model->now);
    if (!motion->is_cut || progress >= 1)
        return colour;
    const int earlier = motion->before.tiles[cell];
    const bool was_home = earlier != BLANK && goal_cells[earlier] == cell;
    return colour_mix(was_home ? view->theme->tile_home : view->theme->tile, colour,
                      CUT_FADE_SPEED * progress);
}

static void draw_plain_tiles(const View *view, const Grid *grid, const Motion *motion,
                             Colour moving) {
    const Board *board = &motion->board;
    uint8_t goal_cells[MAX_CELLS];
    board_locate_tiles(&view->model->goal_board, goal_cells);
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        if (cell != board->blank)
            board_view_tile(view, grid, motion_place(motion, cell, view->model->now),
                            board->tiles[cell],
                            tile_colour(view, motion, cell, goal_cells, moving));
    }
}

/* The board's rim lights up at a jump, to tell it from a slide that was missed. */
static void draw_jump_cue(const View *view, const Grid *grid, const Motion *motion, Colour colour) {
    const float left = 1 - motion_progress(motion, view->model->now);
    if (motion->transition.kind != TRANSITION_JUMP || !motion->is_cut || left <= 0)
        return;
    const float rim = grid->pitch - grid->side;
    canvas_outline(view->canvas, grid->frame, grid->corner + rim, max_float(1.5F, rim * 0.4F),
                   colour_faded(colour, left));
}

void board_view_moving(const View *view, Rect room, const Motion *motion, Colour moving) {
    if (canvas_is_blind(view->canvas))
        return;
    const Grid grid = grid_in(view, room, motion->board.size);
    board_view_background(view, &grid);
    draw_jump_cue(view, &grid, motion, moving);
    /* A move that is being taken back is not one that the search makes, so its colour is pale. */
    if (motion->is_taking_back)
        moving = colour_mix(moving, view->theme->tile_home, 0.6F);
    if (!picture_tiles_draw(view, &grid, motion, moving))
        draw_plain_tiles(view, &grid, motion, moving);
}

void board_view_goal(const View *view, Rect room) {
    const Model *model = view->model;
    const Motion still = motion_at_rest(&model->goal_board, model->now);
    board_view_moving(view, room, &still, 0);
}

void board_view_still(const View *view, Rect room, const Board *board) {
    if (canvas_is_blind(view->canvas))
        return;
    const Grid grid = grid_in(view, room, board->size);
    board_view_background(view, &grid);
    const Motion still = motion_at_rest(board, view->model->now);
    draw_plain_tiles(view, &grid, &still, 0);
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
