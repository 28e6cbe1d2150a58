/* The parts that screens are made of, each in the file of its name. */
#ifndef TILESCOPE_VIEWS_PARTS_H
#define TILESCOPE_VIEWS_PARTS_H

#include "tilescope/puzzle/rows.h"
#include "tilescope/views/board_view.h"

/* notice_view.c: the notice is drawn last, and returns its place. Being on top, it must be offered
 * a click first. */
Rect notice_view(const View *view);
void notice_catch_click(const View *view, Rect last_place);

void tables_banner(const View *view);
bool tables_banner_has_pointer(const View *view);
void export_menu(const View *view, Rect rect);
void save_panel(const View *view);
void top_bar(const View *view, Rect rect);
void board_menu(const View *view, Rect rect);

/* board_menu.c: `direction` is -1 to undo and 1 to redo. */
void undo_button(const View *view, Rect rect, int direction);

void editor_screen(const View *view, Rect rect);
void editor_bar(const View *view, Rect rect);
void editor_board(const View *view, Rect room, Side side);

typedef struct {
    Text heading;
    Text detail;
} Headline;

/* headline.c */
Headline headline_of(const Model *model);
Text algorithm_sentence(const SearchConfig *config, BoardSize size);

/* What a lane that goes row by row is placing; it has no cells for any other lane. */
RowsStage lane_stage(const Model *model, const Lane *lane);

/* hand_view.c: `room` is that of the large board, which must be drawn first. */
void hand_on_board(const View *view, Rect room);
Headline hand_headline(const Model *model);
void hand_strip(const View *view, Rect rect);

void transport_bar(const View *view, Rect rect);

void solve_screen(const View *view, Rect rect);
void unsolvable_screen(const View *view, Rect rect); /* in place of Compare and Tree */
void algorithm_menu(const View *view, Rect rect);
void stage(const View *view, Rect rect);
void fast_panel(const View *view, Rect rect);
void move_list(const View *view, Rect rect, const Playback *playback, Colour colour);

void tree_screen(const View *view, Rect rect);

void compare_screen(const View *view, Rect rect);
void race_table(const View *view, Rect rect);
void lane_card(const View *view, Rect rect, int lane);
void lane_board_view(const View *view, Rect room, const Lane *lane);

void study_screen(const View *view, Rect rect);
void study_bar(const View *view, Rect rect);

/* lane_card.c: the lane's number on its colour, so that colour is never the only sign of it. */
void lane_badge(const View *view, Point centre, float radius, int lane);

/* overlay.c */
void counter_columns(const View *view, Rect rect, const Lane *lane);
void counter_rows(const View *view, Rect rect, const Lane *lane);
void overlay(const View *view, Rect rect, const Lane *lane);

/* chart.c: one series for every lane of the race. */

const char *chart_title(Series series);
void chart(const View *view, Rect rect, ChartSpec spec);

/* results_list.c */
float results_list_height(int rows);
void results_list(const View *view, Rect rect);
void results_panel(const View *view);

/* lane_controls.c: the controls for one lane's algorithm, heuristic and parameter. */
Text shortest_sentence(const SearchConfig *config);
void algorithm_control(const View *view, Rect rect, int lane);
void heuristic_control(const View *view, Rect rect, int lane);
void parameter_control(const View *view, Rect rect, int lane);

/* count_finder.c */
float count_finder_height(const View *view);
void count_finder_focus(Ui *ui);
void count_finder(const View *view, Rect rect, int lane);

/* panels.c: opens a panel of that inner size, by the control that opened it or, given NULL, in the
 * middle of the window. Returns the room inside, under the title. */
Rect panel_open(const View *view, const WidgetRecord *opener, const char *title, float w, float h);
void size_panel(const View *view);
void shuffle_panel(const View *view);
void rules_panel(const View *view);
void help_panel(const View *view);
void notable_panel(const View *view);

#endif
