/* A thread for one kind of background work, of which only the newest request matters. A new
 * request cancels the one in progress, and the caller polls for the answer. */
#ifndef TILESCOPE_RUNNER_TASKS_BACKGROUND_TASK_H
#define TILESCOPE_RUNNER_TASKS_BACKGROUND_TASK_H

#include "tilescope/base/cancel.h"
#include "tilescope/runner/report.h"

typedef struct {
    const char *name;
    size_t request_bytes;
    /* Runs on the thread with a copy of the request. Returns NULL if it fails or is interrupted. */
    void *(*run)(const void *request, CancelToken cancel);
    void (*destroy)(void *answer); /* must accept NULL */
} TaskKind;

typedef struct BackgroundTask BackgroundTask;

/* NULL if the system refuses the memory or the thread. */
BackgroundTask *background_task_create(const TaskKind *kind, Waker waker);
void background_task_destroy(BackgroundTask *task);

/* Abandons any earlier request. With NULL, the thread then rests. */
void background_task_request(BackgroundTask *task, const void *request);

/* True once the last request is answered. The answer is the caller's, and NULL if the work failed.
 * Never waits. */
bool background_task_poll(BackgroundTask *task, void **answer);

#endif
