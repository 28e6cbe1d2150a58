#include "tilescope/runner/tasks/background_task.h"

#include "tilescope/base/thread.h"

#include <stdlib.h>

struct BackgroundTask {
    const TaskKind *kind;
    Waker waker;
    void *taken; /* the thread's own copy of the request */
    Thread thread;

    Lock lock; /* guards the rest, and is signalled when the thread has something to do */
    bool must_quit;
    void *request;
    bool has_request;
    bool is_cancelled; /* the work in hand is no longer wanted */
    bool has_answer;
    void *answer;
};

static bool is_cancelled(void *context) {
    BackgroundTask *task = context;
    lock_acquire(&task->lock);
    const bool cancelled = task->is_cancelled || task->must_quit;
    lock_release(&task->lock);
    return cancelled;
}

/* Returns false when the thread should quit. */
static bool take_request(BackgroundTask *task) {
    lock_acquire(&task->lock);
    while (!task->must_quit && !task->has_request)
        lock_wait(&task->lock);
    memcpy(task->taken, task->request, task->kind->request_bytes);
    task->has_request = task->is_cancelled = false;
    const bool goes_on = !task->must_quit;
    lock_release(&task->lock);
    return goes_on;
}

static void deliver(BackgroundTask *task, void *answer) {
    lock_acquire(&task->lock);
    const bool is_wanted = !task->is_cancelled;
    if (is_wanted) {
        task->has_answer = true;
        task->answer = answer;
    }
    lock_release(&task->lock);
    if (!is_wanted)
        task->kind->destroy(answer);
    else if (task->waker.wake)
        task->waker.wake(task->waker.context);
}

static void run_thread(void *context) {
    BackgroundTask *task = context;
    while (take_request(task))
        deliver(task, task->kind->run(task->taken, (CancelToken){is_cancelled, task}));
}

static void release(BackgroundTask *task) {
    lock_destroy(&task->lock);
    free(task->request);
    free(task->taken);
    free(task);
}

BackgroundTask *background_task_create(const TaskKind *kind, Waker waker) {
    BackgroundTask *task = calloc(1, sizeof *task);
    if (!task || !lock_init(&task->lock)) {
        free(task);
        return NULL;
    }
    task->kind = kind;
    task->waker = waker;
    task->taken = malloc(kind->request_bytes);
    task->request = calloc(1, kind->request_bytes);
    const ThreadPlan plan = {kind->name, run_thread, task, .is_background = true};
    if (task->taken && task->request && thread_start(&task->thread, plan))
        return task;
    release(task);
    return NULL;
}

void background_task_destroy(BackgroundTask *task) {
    if (!task)
        return;
    lock_acquire(&task->lock);
    task->must_quit = true;
    lock_release(&task->lock);
    lock_signal(&task->lock);
    thread_join(&task->thread);
    task->kind->destroy(task->answer);
    release(task);
}

void background_task_request(BackgroundTask *task, const void *request) {
    lock_acquire(&task->lock);
    void *unclaimed = task->answer;
    task->answer = NULL;
    task->has_answer = false;
    task->is_cancelled = true;
    task->has_request = request != NULL;
    if (request)
        memcpy(task->request, request, task->kind->request_bytes);
    lock_release(&task->lock);
    lock_signal(&task->lock);
    task->kind->destroy(unclaimed);
}

bool background_task_poll(BackgroundTask *task, void **answer) {
    lock_acquire(&task->lock);
    const bool has_answer = task->has_answer;
    *answer = task->answer;
    task->has_answer = false;
    task->answer = NULL;
    lock_release(&task->lock);
    return has_answer;
}
