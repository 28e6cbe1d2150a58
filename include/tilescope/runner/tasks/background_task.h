/* A thread for one kind of background work, of which only the newest request matters. */
#ifndef TILESCOPE_RUNNER_TASKS_BACKGROUND_TASK_H
#define TILESCOPE_RUNNER_TASKS_BACKGROUND_TASK_H

#include "tilescope/runner/report.h"
#include "tilescope/search/node_pool.h"

typedef struct {
    const char *name;
    size_t request_bytes;
    /* Runs on the thread with a copy of the request. Returns NULL if it fails or is interrupted. */
    void *(*run)(const void *request, Interruption interruption);
    void (*destroy)(void *answer); /* must accept NULL */
} ErrandKind;

typedef struct Errand Errand;

/* NULL if the system refuses the memory or the thread. */
Errand *errand_create(const ErrandKind *kind, Waker waker);
void errand_destroy(Errand *errand);

/* Abandons any earlier request. With NULL, the thread then rests. */
void errand_request(Errand *errand, const void *request);

/* True once the last request is answered. The answer is the caller's, and NULL if the work failed.
 * Never waits. */
bool errand_poll(Errand *errand, void **answer);

#endif
