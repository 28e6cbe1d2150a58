/* The parts of the Study screen. */
#ifndef TILESCOPE_VIEWS_STUDY_STUDY_H
#define TILESCOPE_VIEWS_STUDY_STUDY_H

#include "views/common/axis.h"

enum { NO_ROW = -1 };

void study_setup(const View *view, Rect rect);

/* Returns the row that has the pointer or the focus, or NO_ROW. */
int study_grid(const View *view, Rect rect);
void study_chart(const View *view, Rect rect, int marked_row);

void accuracy_figures(const View *view, Rect rect);
void accuracy_against_choice(const View *view, Rect rect);

/* These two need the chosen heuristic's audit. The cards take their room from `rest`. */
void accuracy_plot(const View *view, Rect rect);
void verdict_cards(const View *view, Rect *rest);
void verdict_cards_in_a_row(const View *view, Rect rect);
void verdict_cards_in_a_column(const View *view, Rect rect);

/* screen.c: says why there is none, in its place. */
void study_without_audit(const View *view, Rect rect);

/* accuracy_words.c */

/* As much of a title as fits `width`. That of an audit adds its weight, and the blank if counted.
 */
Text accuracy_title(const View *view, const Heuristic *heuristic, Font font, float width);
Text accuracy_audit_title(const View *view, const Audit *audit, Font font, float width);

/* At most seven characters. */
Figure accuracy_mean(double mean);

/* What the plot shows, in a sentence or two. */
Text accuracy_commentary(const AccuracyState *state);

/* words.c */

/* A line for each search, with whatever qualifies its mean. */
Text study_row_text(const View *view, const StudyRow *row);

/* What the table shows so far, in a sentence or two. */
Text study_commentary(const View *view);

static inline void study_choose(const View *view, const StudyChoices *choices) {
    view_emit(view, (Command){.kind = COMMAND_SET_STUDY, .study = *choices});
}

/* chart.c: a plot's frame in `rect`, with `x_title` under it. */
void study_plot_frame(const View *view, Plot *plot, Rect rect, const char *x_title);

#endif
