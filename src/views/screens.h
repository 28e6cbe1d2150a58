/* What the window is made of, each in the file of its name: the screens, the bars above and below
 * them, and what floats over them. */
#ifndef TILESCOPE_VIEWS_SCREENS_H
#define TILESCOPE_VIEWS_SCREENS_H

#include "views/common/view.h"

void solve_screen(const View *view, Rect rect);
void unsolvable_screen(const View *view, Rect rect); /* in place of Compare and Tree */
void compare_screen(const View *view, Rect rect);
void tree_screen(const View *view, Rect rect);
void study_screen(const View *view, Rect rect);

/* editor_screen.c and editor_board.c */
void editor_screen(const View *view, Rect rect);
void editor_bar(const View *view, Rect rect);
void editor_board(const View *view, Rect room, Side side);

void top_bar(const View *view, Rect rect);
void export_menu(const View *view, Rect rect);
void board_menu(const View *view, Rect rect);

/* board_menu.c: `direction` is -1 to undo and 1 to redo. */
void undo_button(const View *view, Rect rect, int direction);

void transport_bar(const View *view, Rect rect);
void study_bar(const View *view, Rect rect);

void tables_banner(const View *view);
bool tables_banner_has_pointer(const View *view);

/* notice_view.c: the notice is drawn last, and returns its place. Being on top, it must be offered
 * a click first. */
Rect notice_view(const View *view);
void notice_catch_click(const View *view, Rect last_place);

#endif
