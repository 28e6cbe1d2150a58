#include "tilescope/runner/tasks/audit_task.h"

#include <stdlib.h>

static void *audit_all(const void *context, CancelToken cancel) {
    const AuditRequest *request = context;
    Distances from_goal;
    if (!distances_measure_until(&from_goal, &request->goal, cancel))
        return NULL;
    Audit *audits = calloc(heuristic_count(), sizeof *audits);
    for (int i = 0; audits && i < heuristic_count(); i++) {
        if (!audit_measure(&audits[i], &from_goal, heuristic_at(i), request->weight, cancel)) {
            free(audits);
            audits = NULL;
        }
    }
    distances_free(&from_goal);
    return audits;
}

const TaskKind audit_task = {
    .name = "audit", .request_bytes = sizeof(AuditRequest), .run = audit_all, .destroy = free};
