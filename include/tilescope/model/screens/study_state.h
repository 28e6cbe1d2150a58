/* The state of the Study screen. Its searches are the lanes of that screen's race, which are chosen
 * as on Compare but never begun: the Study screen runs them instead, on boards of its own. */
#ifndef TILESCOPE_MODEL_SCREENS_STUDY_STATE_H
#define TILESCOPE_MODEL_SCREENS_STUDY_STATE_H

#include "tilescope/model/race/race.h"
#include "tilescope/model/screens/accuracy_state.h"
#include "tilescope/runner/tasks/study_runner.h"

typedef enum { STUDY_PART_COST, STUDY_PART_ACCURACY, STUDY_PART_COUNT } StudyPart;

typedef struct {
    StudyPart part;

    Sampling sampling;
    uint64_t expansion_limit; /* for every search; 0 leaves each its own */
    Measure measure;
    int first_row; /* of a table too long to show at once */

    AccuracyChoices accuracy;
} StudyChoices;

/* Its threads start on first use. */
typedef struct {
    StudyChoices choices;
    Waker waker;

    StudyPlan plan;
    StudyRunner *runner;
    StudyReport report;

    AccuracyState accuracy;
} StudyScreenState;

void study_state_open(StudyScreenState *study, const Scene *scene, Waker waker);
void study_state_close(StudyScreenState *study);

/* Call after any change to the choices, the lanes or the goal. A table that no longer answers to
 * them is emptied, and a study in progress starts again. */
void study_state_follow(StudyScreenState *study, const Race *race, const Board *goal);

void study_state_run(StudyScreenState *study);

/* Keeps what is done. */
void study_state_cancel(StudyScreenState *study);

/* Stops all work, as when the screen is left. */
void study_state_rest(StudyScreenState *study);

/* Takes in what the threads have sent. */
void study_state_tick(StudyScreenState *study);

static inline bool study_state_is_running(const StudyScreenState *study) {
    return study->report.state == STUDY_RUNNING;
}

/* As the window's title ends: "studying", "study finished". */
const char *study_state_status(const StudyScreenState *study);

#endif
