/* The panels, of which at most one is open. */
#ifndef TILESCOPE_VIEWS_PANELS_PANELS_H
#define TILESCOPE_VIEWS_PANELS_PANELS_H

#include "views/common/view.h"

/* panel.c: opens a panel of that inner size, by the control that opened it or, given NULL, in the
 * middle of the window. Returns the room inside, under the title. */
Rect panel_open(const View *view, const WidgetRecord *opener, const char *title, float w, float h);

void costs_panel(const View *view);
void formula_panel(const View *view);
void help_panel(const View *view);
void open_panel(const View *view);
void results_panel(const View *view); /* in solve/results_list.c */
void rules_panel(const View *view);
void local_search_panel(const View *view);
void save_panel(const View *view);

/* new_board.c */
void notable_panel(const View *view);
void shuffle_panel(const View *view);
void size_panel(const View *view);

/* count_finder.c: the foot of the Rules panel. */
float count_finder_height(const View *view);
void count_finder(const View *view, Rect rect, int lane);
void count_finder_focus(Ui *ui);

#endif
