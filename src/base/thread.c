#define _GNU_SOURCE /* for pthread_setname_np */

#include "tilescope/base/thread.h"

#include "tilescope/base/macros.h"

#include <signal.h>
#include <sys/resource.h>

/* Nothing recurses, but some systems give a thread as little as 128 KB by default. */
enum { STACK_BYTES = 1 << 20 };

/* How much the nice value of a background thread is raised. */
enum { BACKGROUND_NICENESS = 12 };

/* With SIGPIPE blocked, a write to a closed pipe fails instead of ending the program. */
static void block_signals(void) {
    static const int numbers[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGPIPE,
                                  SIGALRM, SIGTERM, SIGCHLD, SIGWINCH};
    sigset_t signals;
    sigemptyset(&signals);
    for (int i = 0; i < COUNT_OF(numbers); i++)
        sigaddset(&signals, numbers[i]);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
}

/* Only on Linux does the nice value belong to a thread rather than to the whole process. The
 * thread works just as well if either call is refused. */
static void set_name_and_priority(const ThreadPlan *plan) {
#ifdef __linux__
    if (plan->name)
        (void)pthread_setname_np(pthread_self(), plan->name);
    if (plan->is_background)
        (void)setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + BACKGROUND_NICENESS);
#else
    (void)plan;
#endif
}

static void *run_plan(void *context) {
    const ThreadPlan *plan = context;
    block_signals();
    set_name_and_priority(plan);
    plan->run(plan->context);
    return NULL;
}

bool thread_start(Thread *thread, ThreadPlan plan) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    (void)pthread_attr_setstacksize(&attributes, STACK_BYTES); /* the default will do, too */
    thread->plan = plan;
    const int failure = pthread_create(&thread->handle, &attributes, run_plan, &thread->plan);
    pthread_attr_destroy(&attributes);
    return failure == 0;
}

void thread_join(Thread *thread) {
    pthread_join(thread->handle, NULL);
}
