/* An audit in words, alike on the command line and on the screen. */
#ifndef TILESCOPE_STUDY_VERDICT_H
#define TILESCOPE_STUDY_VERDICT_H

#include "tilescope/study/miss.h"

/* A value of h, with as many decimals as it has, up to six digits in all. */
Figure verdict_figure(double h);

/* "Admissible and consistent.", "Not admissible: it overestimates 12 boards." */
Text verdict_line(const Audit *audit);

/* "needs 3 moves", or under other costs "costs 17". */
Text verdict_true_cost(const Audit *audit, const AuditBoard *board);

/* What came of looking for a miss, in a sentence that leaves the board unnamed. */
Text verdict_of_miss(const Miss *miss);

#endif
