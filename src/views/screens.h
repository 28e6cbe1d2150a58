/* The large parts of the window: the screens, the bars above and below them, and what floats over
 * them. */
#ifndef TILESCOPE_VIEWS_SCREENS_H
#define TILESCOPE_VIEWS_SCREENS_H

#include "views/common/view.h"

/* Draws a part of the window into `rect`, and emits commands for the input on it. */
typedef void (*Part)(const View *view, Rect rect);

/* A row of the table in screens.c. */
typedef struct {
    Part content;
    Part presented;                         /* in its place while presenting */
    Part (*bottom_bar)(const Model *model); /* returns NULL for no bar */
    bool (*may_wait_for_tables)(const Model *model);
    bool explains_parity;    /* if not, unsolvable_screen replaces it for an unsolvable board */
    bool has_heuristic_menu; /* if not, the Rules panel offers the heuristic and the parameter */
} ScreenView;

const ScreenView *screen_view(Screen screen);

void solve_screen(const View *view, Rect rect);
void unsolvable_screen(const View *view, Rect rect); /* in place of Compare and Tree */
void compare_screen(const View *view, Rect rect);
void tree_screen(const View *view, Rect rect);
void study_screen(const View *view, Rect rect);

/* editor/ */
void editor_screen(const View *view, Rect rect);
void editor_bar(const View *view, Rect rect);
void editor_board(const View *view, Rect room, Side side);

void top_bar(const View *view, Rect rect);
void export_menu(const View *view, Rect rect);
void board_menu(const View *view, Rect rect);

/* board_menu.c: `direction` is -1 to undo and 1 to redo. */
void undo_button(const View *view, Rect rect, int direction);

/* transport_bar.c: the buttons that skip, step and play, cut from the left of `row`. */
void transport_buttons(const View *view, Rect *row);
void transport_bar(const View *view, Rect rect);
void study_run_button(const View *view, Rect *row);
void study_bar(const View *view, Rect rect);

void tables_banner(const View *view);
bool tables_banner_has_pointer(const View *view);

/* notice_view.c: the notice is drawn last, and returns its place. Being on top, it must be offered
 * a click first. `screen` ends above a lesson's caption. */
Rect notice_view(const View *view, Rect screen);
void notice_catch_click(const View *view, Rect last_place);

#endif
