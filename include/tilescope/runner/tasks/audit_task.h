/* Judges heuristics in the background. */
#ifndef TILESCOPE_RUNNER_TASKS_AUDIT_TASK_H
#define TILESCOPE_RUNNER_TASKS_AUDIT_TASK_H

#include "tilescope/runner/tasks/background_task.h"
#include "tilescope/study/miss.h"

/* Answers an AuditPlan with an AuditSet. */
extern const TaskKind audit_task;

/* Answers a MissQuestion with a Miss. */
extern const TaskKind miss_task;

#endif
