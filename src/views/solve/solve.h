/* The parts of the Solve screen, each in the file of its name. */
#ifndef TILESCOPE_VIEWS_SOLVE_SOLVE_H
#define TILESCOPE_VIEWS_SOLVE_SOLVE_H

#include "views/common/view.h"

void algorithm_menu(const View *view, Rect rect);
void board_panel(const View *view, Rect rect);

/* board_panel.c: the numbers of the board being expanded, the most important first. */
enum { MAX_CHIPS = 5 };
int node_statistics(const View *view, const Lane *lane, Statistic *chips);

void move_list(const View *view, Rect rect, const Playback *playback, Colour colour);
void fast_panel(const View *view, Rect rect);

float results_list_height(int rows);
void results_list(const View *view, Rect rect);

typedef struct {
    Text heading;
    Text detail;
} Headline;

/* How much a headline says. An aside is what follows the heading's comma. */
typedef struct {
    NameForm name;
    bool has_aside;
} Brevity;

/* headline.c */
Headline headline_of(const Model *model, Brevity brevity);
Text algorithm_sentence(const SearchConfig *config, const Board *goal);

/* hand_view.c: `room` is that of the large board, which must be drawn first. */
void hand_on_board(const View *view, Rect room);
Headline hand_headline(const Model *model);
Statistic hand_spent(const Model *model);
Statistic hand_left(const Model *model);
void hand_strip(const View *view, Rect rect);

/* hand_figures.c */
void hand_counter_panel(const View *view, Rect rect);
void hand_chart(const View *view, Rect rect);
Figure hand_clock(const Hand *hand); /* "1:05" */

#endif
