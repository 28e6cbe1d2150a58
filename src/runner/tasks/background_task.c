#include "tilescope/runner/tasks/background_task.h"

#include "runner/thread.h"

#include <stdlib.h>

struct BackgroundTask {
    const TaskKind *kind;
    Waker waker;
    void *taken; /* the thread's own copy of the request */
    Thread thread;

    /* Guarded by the thread's lock. */
    void *request;
    bool has_request;
    bool is_abandoned; /* the work in hand is no longer wanted */
    bool has_answer;
    void *answer;
};

static bool is_abandoned(void *context) {
    BackgroundTask *task = context;
    thread_lock(&task->thread);
    const bool abandoned = task->is_abandoned || task->thread.must_quit;
    thread_unlock(&task->thread);
    return abandoned;
}

/* Returns false when the thread should quit. */
static bool take_request(BackgroundTask *task) {
    Thread *thread = &task->thread;
    thread_lock(thread);
    while (!thread->must_quit && !task->has_request)
        thread_await_work(thread);
    memcpy(task->taken, task->request, task->kind->request_bytes);
    task->has_request = task->is_abandoned = false;
    const bool goes_on = !thread->must_quit;
    thread_unlock(thread);
    return goes_on;
}

static void deliver(BackgroundTask *task, void *answer) {
    thread_lock(&task->thread);
    const bool is_wanted = !task->is_abandoned;
    if (is_wanted) {
        task->has_answer = true;
        task->answer = answer;
    }
    thread_unlock(&task->thread);
    if (!is_wanted)
        task->kind->destroy(answer);
    else if (task->waker.wake)
        task->waker.wake(task->waker.context);
}

static int serve(void *context) {
    BackgroundTask *task = context;
    while (take_request(task))
        deliver(task, task->kind->run(task->taken, (CancelToken){is_abandoned, task}));
    return 0;
}

static void release(BackgroundTask *task) {
    free(task->request);
    free(task->taken);
    free(task);
}

BackgroundTask *background_task_create(const TaskKind *kind, Waker waker) {
    BackgroundTask *task = malloc(sizeof *task);
    if (!task)
        return NULL;
    *task = (BackgroundTask){.kind = kind,
                             .waker = waker,
                             .taken = malloc(kind->request_bytes),
                             .request = calloc(1, kind->request_bytes)};
    if (task->taken && task->request && thread_start(&task->thread, serve, kind->name, task))
        return task;
    release(task);
    return NULL;
}

void background_task_destroy(BackgroundTask *task) {
    if (!task)
        return;
    thread_stop(&task->thread);
    task->kind->destroy(task->answer);
    release(task);
}

void background_task_request(BackgroundTask *task, const void *request) {
    thread_lock(&task->thread);
    void *unclaimed = task->answer;
    task->answer = NULL;
    task->has_answer = false;
    task->is_abandoned = true;
    task->has_request = request != NULL;
    if (request)
        memcpy(task->request, request, task->kind->request_bytes);
    thread_unlock_and_signal(&task->thread);
    task->kind->destroy(unclaimed);
}

bool background_task_poll(BackgroundTask *task, void **answer) {
    thread_lock(&task->thread);
    const bool has_answer = task->has_answer;
    *answer = task->answer;
    task->has_answer = false;
    task->answer = NULL;
    thread_unlock(&task->thread);
    return has_answer;
}
