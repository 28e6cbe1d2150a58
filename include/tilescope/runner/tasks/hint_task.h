/* Looks for a solution in the background, for a hint. */
#ifndef TILESCOPE_RUNNER_TASKS_HINT_TASK_H
#define TILESCOPE_RUNNER_TASKS_HINT_TASK_H

#include "tilescope/runner/tasks/background_task.h"

/* Answers a Job with its SearchResult. */
extern const TaskKind hint_task;

#endif
