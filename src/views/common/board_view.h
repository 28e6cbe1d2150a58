/* Boards are drawn as large as fits, in the middle of the room they are given. */
#ifndef TILESCOPE_VIEWS_COMMON_BOARD_VIEW_H
#define TILESCOPE_VIEWS_COMMON_BOARD_VIEW_H

#include "views/common/grid.h"

/* For a board whose tiles have colours of their own: first the background, then each tile. */
void board_view_background(const View *view, const Grid *grid);
void board_view_tile(const View *view, const Grid *grid, TilePlace place, int tile, Colour fill);

/* These two show the picture, where one is chosen. */
void board_view_moving(const View *view, Rect room, const Motion *motion, Colour moving);
void board_view_goal(const View *view, Rect room);

/* price_tags.c: over the tiles. Draws nothing under unit costs. */
void board_view_prices(const View *view, const Grid *grid, const Motion *motion);

/* Always in numbers: such a board is there to be read beside words about its tiles. */
void board_view_still(const View *view, Rect room, const Board *board);

/* The same where room is short: of a large board, only the cells round the blank. */
void board_view_thumbnail(const View *view, Rect room, const Board *board);
bool board_view_is_cropped(BoardSize size);

#endif
