/* Boards are drawn as large as fits, in the middle of the room they are given. */
#ifndef TILESCOPE_VIEWS_COMMON_BOARD_VIEW_H
#define TILESCOPE_VIEWS_COMMON_BOARD_VIEW_H

#include "views/common/view.h"

/* Where the cells of a board lie. */
typedef struct {
    BoardSize size;
    Rect frame;
    Point origin;
    float pitch;
    float side;
    float corner;
    Font font;
} Grid;

Grid grid_in(const View *view, Rect room, BoardSize size);
Rect grid_rect(const Grid *grid, TilePlace place);
Rect grid_cell(const Grid *grid, int cell);

/* NO_CELL outside the board. */
int grid_cell_at(const Grid *grid, Point point);

/* For a board whose tiles have colours of their own: first the well, then each tile. */
void board_view_well(const View *view, const Grid *grid);
void board_view_tile(const View *view, const Grid *grid, TilePlace place, int tile, Colour fill);

/* These two show the picture, where one is chosen. */
void board_view_moving(const View *view, Rect room, const Motion *motion, Colour moving);
void board_view_goal(const View *view, Rect room);

/* Always in numbers: such a board is there to be read beside words about its tiles. */
void board_view_still(const View *view, Rect room, const Board *board);

/* The same where room is short: of a large board, only the cells round the blank. */
void board_view_thumbnail(const View *view, Rect room, const Board *board);
bool board_view_is_cropped(BoardSize size);

#endif
