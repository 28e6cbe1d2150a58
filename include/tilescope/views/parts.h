/* The parts that screens are made of, each in the file of its name. */
#ifndef TILESCOPE_VIEWS_PARTS_H
#define TILESCOPE_VIEWS_PARTS_H

#include "tilescope/views/view.h"

void top_bar(const View *view, Rect rect);
void transport_bar(const View *view, Rect rect);

void solve_screen(const View *view, Rect rect);
void algorithm_menu(const View *view, Rect rect);
void stage(const View *view, Rect rect);
void move_list(const View *view, Rect rect, const Playback *playback, Colour colour);

/* board_view.c: boards are drawn as large as fits, in the middle of `room`. */
Rect board_frame(Rect room, BoardSize size);
void board_view_moving(const View *view, Rect room, const Motion *motion, Colour moving);
void board_view_still(const View *view, Rect room, const Board *board);

/* overlay.c */
typedef enum {
    COUNTER_FRONTIER,
    COUNTER_DEPTH,
    COUNTER_TIME,
    COUNTER_EXPANDED,
    COUNTER_GENERATED,
    COUNTER_MEMORY,
} Counter;

Reading overlay_reading(const Lane *lane, Counter counter);
void overlay(const View *view, Rect rect, const Lane *lane);

/* chart.c: one series for every lane of the race. */
typedef struct {
    Series series;
    bool is_logarithmic;
} ChartSpec;

const char *chart_title(Series series);
void chart(const View *view, Rect rect, ChartSpec spec);

/* results_list.c */
float results_list_height(int rows);
void results_list(const View *view, Rect rect);
void results_panel(const View *view);

/* lane_controls.c: the controls for one lane's heuristic and parameter. */
Text shortest_sentence(const SearchConfig *config);
void heuristic_control(const View *view, Rect rect, int lane);
void parameter_control(const View *view, Rect rect, int lane);

/* panels.c: opens a panel of that inner size, by the control that opened it or, given NULL, in the
 * middle of the window. Returns the room inside, under the title. */
Rect panel_open(const View *view, const WidgetRecord *opener, const char *title, float w, float h);
void size_panel(const View *view);
void shuffle_panel(const View *view);
void rules_panel(const View *view);
void help_panel(const View *view);

#endif
