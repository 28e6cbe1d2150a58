/* Compares every heuristic with the true distances, in the background. */
#ifndef TILESCOPE_RUNNER_TASKS_AUDIT_TASK_H
#define TILESCOPE_RUNNER_TASKS_AUDIT_TASK_H

#include "tilescope/runner/tasks/background_task.h"
#include "tilescope/study/audit.h"

typedef struct {
    Board goal; /* of an enumerable size */
    double weight;
} AuditRequest;

/* Answers an AuditRequest with an array of Audit, in the order of the table of heuristics. */
extern const TaskKind audit_task;

#endif
