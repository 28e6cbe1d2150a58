/* Why a board cannot reach its goal, shown on the board itself, and what to do about it. */
#ifndef TILESCOPE_VIEWS_PARITY_PARITY_H
#define TILESCOPE_VIEWS_PARITY_PARITY_H

#include "views/common/board_view.h"

enum { REMEDY_COUNT = 3 };

/* marks.c */

/* A tile's colour while the one on `focus`, which may be NO_CELL, is being counted. */
Colour parity_tile_colour(const View *view, const Board *board, int focus, int cell);

/* On each tile, how many smaller ones come after it. */
void parity_badges(const View *view, const Grid *grid, const Board *board);

/* "In reading order, 8 comes before 5 smaller tiles." */
Text parity_tile_words(const Board *board, int cell);

/* "3 + 0 + 1 = 4: even", with the blank's row where that counts. */
Text parity_sum_words(const Board *board);
Text parity_sum_to_fit(const View *view, const Board *board, Rect box); /* if need be, no terms */

/* panel.c */

/* Whether parity has ruled out the run on show. */
bool parity_is_explained(const View *view);

/* Counts the tile under the pointer, or else each in turn, and says so in `caption`. */
void parity_board(const View *view, Rect room, Rect caption, const Board *board);

/* The board's sum, under a heading. */
void parity_caption(const View *view, Rect rect, const char *heading, const Board *board);
void parity_goal(const View *view, Rect room);
void parity_panel(const View *view, Rect rect);
const char *parity_law(BoardSize size);
void parity_remedy(const View *view, Rect rect, int remedy);

#endif
