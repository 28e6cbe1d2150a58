/* In a browser a thread may need a new worker, which loads only while the main thread is at rest.
 * Waiting for a thread that has not begun could therefore last for ever. So whichever comes first
 * runs the thread's function: the worker, or the thread that joins it. */
#include "tilescope/base/thread.h"

#include "tilescope/base/platform.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { STACK_BYTES = 1 << 20 };

/* Whichever comes second frees this. */
struct ThreadStart {
    atomic_bool is_claimed;
    ThreadPlan plan;
};

/* Workers that are still loading for a thread that has been joined. */
static atomic_int late_workers;

static bool claim(struct ThreadStart *start) {
    if (!atomic_exchange(&start->is_claimed, true))
        return true;
    free(start);
    return false;
}

static void *run_unless_joined(void *context) {
    struct ThreadStart *start = context;
    const ThreadPlan plan = start->plan;
    if (claim(start))
        plan.run(plan.context);
    else
        late_workers--;
    return NULL;
}

bool thread_start(Thread *thread, ThreadPlan plan) {
    /* A pool can do without members, and its short jobs would each add more workers. */
    if (!plan.is_background && late_workers >= platform_core_count() - 1)
        return false;
    *thread = (Thread){.plan = plan, .start = malloc(sizeof *thread->start)};
    pthread_attr_t attributes;
    bool is_started = false;
    if (thread->start && pthread_attr_init(&attributes) == 0) {
        *thread->start = (struct ThreadStart){.plan = plan};
        (void)pthread_attr_setstacksize(&attributes, STACK_BYTES); /* the default will do, too */
        is_started =
            pthread_create(&thread->handle, &attributes, run_unless_joined, thread->start) == 0;
        pthread_attr_destroy(&attributes);
    }
    if (!is_started)
        free(thread->start);
    return is_started;
}

void thread_join(Thread *thread) {
    if (claim(thread->start)) {
        late_workers++;
        pthread_detach(thread->handle);
        thread->plan.run(thread->plan.context);
    } else {
        pthread_join(thread->handle, NULL);
    }
}
