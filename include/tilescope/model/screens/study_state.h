/* The state of the Study screen. Its searches are the lanes of that screen's race, which are chosen
 * as on Compare but never begun: the lab runs them instead, on boards of its own. */
#ifndef TILESCOPE_MODEL_SCREENS_STUDY_STATE_H
#define TILESCOPE_MODEL_SCREENS_STUDY_STATE_H

#include "tilescope/model/race/race.h"
#include "tilescope/runner/tasks/audit_task.h"
#include "tilescope/runner/tasks/study_runner.h"

typedef enum { LAB_COST, LAB_ACCURACY, LAB_PART_COUNT } LabPart;

typedef struct {
    LabPart part;

    Sampling sampling;
    uint64_t expansion_limit; /* for every search; 0 leaves each its own */
    Measure measure;
    int first_row; /* of a table too long to show at once */

    int heuristic;
    double weight;
    int distance; /* the column of the plot that the arrow keys have reached */
} LabChoices;

/* Its threads start on first use. */
typedef struct {
    LabChoices choices;
    Waker waker;

    StudyPlan plan;
    StudyRunner *runner;
    StudyReport report;

    Errand *auditor;
    bool has_asked;
    AuditRequest asked;
    bool is_auditing;
    Audit *audits; /* by heuristic, or NULL. Those of the last weight stay until the next come. */
} Lab;

/* Also lines up the race: the searches that the scene names, or else the usual ones. */
void lab_open(Lab *lab, Race *race, const Scene *scene, Waker waker);
void lab_close(Lab *lab);

/* Call after any change to the choices, the lanes or the goal. A table that no longer answers to
 * them is emptied, and a study in progress starts again. */
void lab_follow(Lab *lab, const Race *race, const Board *goal);

void lab_run(Lab *lab);

/* Keeps what is done. */
void lab_cancel(Lab *lab);

/* Stops all work, as when the screen is left. */
void lab_rest(Lab *lab);

/* Takes in what the threads have sent. */
void lab_tick(Lab *lab);

static inline bool lab_is_running(const Lab *lab) {
    return lab->report.state == STUDY_RUNNING;
}

/* As the window's title ends: "studying", "study finished". */
const char *lab_status(const Lab *lab);

#endif
