/* What several screens show of a lane, or of all the lanes together. */
#ifndef TILESCOPE_VIEWS_COMMON_LANES_H
#define TILESCOPE_VIEWS_COMMON_LANES_H

#include "tilescope/puzzle/rows.h"
#include "views/common/view.h"

/* lane_controls.c: a lane's algorithm, heuristic and parameter. */
void algorithm_control(const View *view, Rect rect, int lane);
void heuristic_control(const View *view, Rect rect, int lane);

/* The last item of a menu of heuristics, and what choosing it does. */
void heuristic_menu_add_own(MenuItems *list);
void heuristic_menu_choose_own(const View *view, int lane);

void parameter_control(const View *view, Rect rect, int lane);

/* As lineup_name, in the longest form that fits. The lane's number must be shown beside it. */
Text lane_name_to_fit(const View *view, int lane, Font font, float width);

/* The longest name of the lane that a menu item can hold. */
Text lane_name_for_menu(const View *view, int lane);

/* lane_board.c */
void lane_board_view(const View *view, Rect room, const Lane *lane);

/* How the tiles came to the board being expanded, such as "back 3, down 2". It draws nothing, and
 * returns false, if there is nothing to say or no room to say it. */
bool lane_transition_label(const View *view, Rect rect, const Lane *lane, Font font, Align align);

/* What a lane that goes row by row is placing; it has no cells for any other lane. */
RowsStage lane_rows_stage(const Model *model, const Lane *lane);

/* compare/lane_card.c */
void lane_card(const View *view, Rect rect, int lane);

/* "Searching", "Solved in 20 moves": as much as fits `width`. */
Text lane_status(const View *view, int index, Font font, float width);

/* The lane's number on its colour, so that colour is never the only sign of it. */
void lane_badge(const View *view, Point centre, float radius, int lane);

/* lane_counters.c: a lane's counters, in three shapes. */
void counter_panel(const View *view, Rect rect, const Lane *lane);
void counter_columns(const View *view, Rect rect, const Lane *lane);
void counter_rows(const View *view, Rect rect, const Lane *lane);

/* For a tooltip: what a count of nodes held stands for, with the bytes that they take here. */
Text nodes_held_tip(const SearchConfig *config, uint64_t bytes);

/* The panel of counter_panel, with any figures in its two rows. */
enum { PANEL_STATISTICS = 6 };
void statistics_panel(const View *view, Rect rect, const Statistic *statistics, int count);

/* chart.c: one series for every lane of the race. */
const char *chart_title(const View *view, Series series);
bool chart_has_series(const View *view, Series series);
Series chart_first_series(const View *view); /* the one to show where there is room for one */
bool chart_has_logarithmic_values(ChartSpec spec);
/* A menu of the series that there are. Returns whether one was chosen. */
bool chart_series_choice(const View *view, Rect rect, const char *name, Series *series);
void chart(const View *view, Rect rect, ChartSpec spec);
void chart_of_lane(const View *view, Rect rect, ChartSpec spec, int lane); /* on the axes of all */

/* compare/memory_note.c: takes its room from the bottom of `rect`, if there is a note. */
void memory_note(const View *view, Rect *rect);

/* compare/race_table.c */
typedef enum {
    COLUMN_MOVES,
    COLUMN_COST,
    COLUMN_EXPANDED,
    COLUMN_GENERATED,
    COLUMN_PEAK_FRONTIER,
    COLUMN_PEAK_HELD,
    COLUMN_MEMORY,
    COLUMN_TIME,
    COLUMN_COUNT
} RaceColumn;

bool race_table_is_best(const Race *race, const SearchResult *result, RaceColumn column);
void race_table(const View *view, Rect rect);

#endif
