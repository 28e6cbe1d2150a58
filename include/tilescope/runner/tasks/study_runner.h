/* A study on a thread of its own, which sends copies of its table as that fills. */
#ifndef TILESCOPE_RUNNER_TASKS_STUDY_RUNNER_H
#define TILESCOPE_RUNNER_TASKS_STUDY_RUNNER_H

#include "tilescope/runner/report.h"
#include "tilescope/study/study.h"

typedef enum { STUDY_READY, STUDY_RUNNING, STUDY_CANCELLED, STUDY_OVER, STUDY_REFUSED } StudyState;

typedef struct {
    StudyState state;
    StudyTable table;
    Text error; /* if it was refused */
} StudyReport;

typedef struct StudyRunner StudyRunner;

/* NULL if the system refuses the memory or the thread. */
StudyRunner *study_runner_create(Waker waker);
void study_runner_destroy(StudyRunner *runner);

/* Abandons any earlier study. With NULL, the thread then rests. */
void study_runner_request(StudyRunner *runner, const StudyPlan *plan);

/* Overwrites `report` if the last study requested has sent a newer one. Never waits for a search.
 */
void study_runner_poll(StudyRunner *runner, StudyReport *report);

#endif
