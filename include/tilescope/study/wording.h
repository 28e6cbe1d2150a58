/* A study in words and figures, alike on the command line and on the screen. */
#ifndef TILESCOPE_STUDY_WORDING_H
#define TILESCOPE_STUDY_WORDING_H

#include "tilescope/study/table.h"

/* The name is the key in JSON. */
extern const RuleWords measure_words[MEASURE_COUNT];

Figure measure_figure(Measure measure, double mean);

/* As in JSON: "solved", "limit". */
const char *cell_status_name(CellStatus status);

/* What keeps the cell's means from being those of all its boards: "3 of 20 hit a limit". Empty if
 * nothing does. */
Text study_cell_caveat(const StudyRow *row, int search);

/* How the boards of this size are chosen, in a sentence or two. */
const char *study_sampling_note(BoardSize size);

#endif
