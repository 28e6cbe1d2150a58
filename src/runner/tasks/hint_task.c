#include "tilescope/runner/tasks/hint_task.h"

#include <stdlib.h>

static void *advise(const void *request, CancelToken cancel) {
    const Job *job = request;
    const SearchObserver observer = {.cancel = cancel};
    SearchResult *result = malloc(sizeof *result);
    if (result)
        *result = search_run(&job->config, &job->start, &job->goal, &observer);
    return result;
}

static void discard(void *answer) {
    if (answer)
        search_result_free(answer);
    free(answer);
}

const TaskKind hint_task = {
    .name = "advice", .request_bytes = sizeof(Job), .run = advise, .destroy = discard};
