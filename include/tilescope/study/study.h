/* A study runs several searches on many boards at each solution length, and tabulates their mean
 * cost. The command and the Study screen both run it through this. */
#ifndef TILESCOPE_STUDY_STUDY_H
#define TILESCOPE_STUDY_STUDY_H

#include "tilescope/base/cancel.h"
#include "tilescope/study/table.h"

typedef enum { STUDY_FINISHED, STUDY_INTERRUPTED, STUDY_FAILED } StudyEnding;

/* Fills `table`, shortest length first. `cancel` is asked between searches and every
 * millisecond or so within them, and may read the table then. A failure sets `error`. */
StudyEnding study_run(const StudyPlan *plan, StudyTable *table, CancelToken cancel, Text *error);

#endif
