/* Reads a user's heuristic, tries it on the puzzle on show and judges it, off the render thread. */
#ifndef TILESCOPE_RUNNER_TASKS_TRIAL_TASK_H
#define TILESCOPE_RUNNER_TASKS_TRIAL_TASK_H

#include "tilescope/base/user_folder.h"
#include "tilescope/runner/tasks/background_task.h"

typedef struct {
    FilePath text; /* a name, a formula or a file's path */
    Costs costs;
    Board start;
    Board goal;
} TrialRequest;

/* The answer, for the caller to free. */
typedef struct {
    const Heuristic *heuristic; /* NULL if it cannot be used */
    bool is_sound;              /* it was found to be admissible */
    Text words;                 /* the verdict in a line, or else the mistake */
} HeuristicTrial;

extern const TaskKind trial_task;

#endif
