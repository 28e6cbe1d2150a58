#include "tilescope/runner/tasks/audit_task.h"

#include <stdlib.h>

static void *measure(const void *plan, CancelToken cancel) {
    return audit_set_measure(plan, cancel);
}

static void destroy_set(void *set) {
    audit_set_destroy(set);
}

const TaskKind audit_task = {
    .name = "audit", .request_bytes = sizeof(AuditPlan), .run = measure, .destroy = destroy_set};

static void *find_miss(const void *question, CancelToken cancel) {
    Miss *miss = malloc(sizeof *miss);
    if (miss && miss_find(miss, question, cancel))
        return miss;
    free(miss);
    return NULL;
}

const TaskKind miss_task = {
    .name = "miss", .request_bytes = sizeof(MissQuestion), .run = find_miss, .destroy = free};
