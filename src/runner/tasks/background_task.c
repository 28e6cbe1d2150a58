#include "tilescope/runner/tasks/background_task.h"

#include "runner/thread.h"

#include <stdlib.h>

struct Errand {
    const ErrandKind *kind;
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
    Errand *errand = context;
    thread_lock(&errand->thread);
    const bool abandoned = errand->is_abandoned || errand->thread.must_quit;
    thread_unlock(&errand->thread);
    return abandoned;
}

/* Returns false when the thread should quit. */
static bool take_request(Errand *errand) {
    Thread *thread = &errand->thread;
    thread_lock(thread);
    while (!thread->must_quit && !errand->has_request)
        thread_await_work(thread);
    memcpy(errand->taken, errand->request, errand->kind->request_bytes);
    errand->has_request = errand->is_abandoned = false;
    const bool goes_on = !thread->must_quit;
    thread_unlock(thread);
    return goes_on;
}

static void deliver(Errand *errand, void *answer) {
    thread_lock(&errand->thread);
    const bool is_wanted = !errand->is_abandoned;
    if (is_wanted) {
        errand->has_answer = true;
        errand->answer = answer;
    }
    thread_unlock(&errand->thread);
    if (!is_wanted)
        errand->kind->destroy(answer);
    else if (errand->waker.wake)
        errand->waker.wake(errand->waker.context);
}

static int serve(void *context) {
    Errand *errand = context;
    while (take_request(errand))
        deliver(errand, errand->kind->run(errand->taken, (Interruption){is_abandoned, errand}));
    return 0;
}

static void release(Errand *errand) {
    free(errand->request);
    free(errand->taken);
    free(errand);
}

Errand *errand_create(const ErrandKind *kind, Waker waker) {
    Errand *errand = malloc(sizeof *errand);
    if (!errand)
        return NULL;
    *errand = (Errand){.kind = kind,
                       .waker = waker,
                       .taken = malloc(kind->request_bytes),
                       .request = calloc(1, kind->request_bytes)};
    if (errand->taken && errand->request &&
        thread_start(&errand->thread, serve, kind->name, errand))
        return errand;
    release(errand);
    return NULL;
}

void errand_destroy(Errand *errand) {
    if (!errand)
        return;
    thread_stop(&errand->thread);
    errand->kind->destroy(errand->answer);
    release(errand);
}

void errand_request(Errand *errand, const void *request) {
    thread_lock(&errand->thread);
    void *unclaimed = errand->answer;
    errand->answer = NULL;
    errand->has_answer = false;
    errand->is_abandoned = true;
    errand->has_request = request != NULL;
    if (request)
        memcpy(errand->request, request, errand->kind->request_bytes);
    thread_unlock_and_signal(&errand->thread);
    errand->kind->destroy(unclaimed);
}

bool errand_poll(Errand *errand, void **answer) {
    thread_lock(&errand->thread);
    const bool has_answer = errand->has_answer;
    *answer = errand->answer;
    errand->has_answer = false;
    errand->answer = NULL;
    thread_unlock(&errand->thread);
    return has_answer;
}
