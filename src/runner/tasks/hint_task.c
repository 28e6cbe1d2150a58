#include "tilescope/runner/tasks/hint_task.h"

#include <stdlib.h>

static void *find_solution(const void *request, CancelToken cancel) {
    const Job *job = request;
    const SearchObserver observer = {.cancel = cancel};
    SearchResult *result = malloc(sizeof *result);
    if (result)
        *result = search_run(&job->config, &job->start, &job->goal, &observer);
    return result;
}

static void destroy_answer(void *answer) {
    if (answer)
        search_result_free(answer);
    free(answer);
}

const TaskKind hint_task = {
    .name = "hint", .request_bytes = sizeof(Job), .run = find_solution, .destroy = destroy_answer};
