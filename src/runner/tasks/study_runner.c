/* A background task answers once, but a study has news all along, so it leaves that in a letterbox.
 */
#include "tilescope/runner/tasks/study_runner.h"

#include "tilescope/base/platform.h"
#include "tilescope/base/thread.h"
#include "tilescope/runner/tasks/background_task.h"

#include <stdlib.h>

static const double SECONDS_BETWEEN_POSTS = 1.0 / 30;

struct StudyRunner {
    BackgroundTask *task;
    Waker waker;
    StudyReport draft; /* the thread's own */

    Lock lock; /* guards the rest */
    uint32_t wanted_run;
    bool has_news;
    StudyReport posted;
};

typedef struct {
    StudyRunner *runner;
    uint32_t run;
    StudyPlan plan;
} Request;

typedef struct {
    const Request *request;
    CancelToken abandonment;
    double next_post_at;
} Watcher;

static void post(const Request *request) {
    StudyRunner *runner = request->runner;
    lock_acquire(&runner->lock);
    const bool is_wanted = request->run == runner->wanted_run;
    if (is_wanted) {
        runner->posted = runner->draft;
        runner->has_news = true;
    }
    lock_release(&runner->lock);
    if (is_wanted && runner->waker.wake)
        runner->waker.wake(runner->waker.context);
}

static bool watch(void *context) {
    Watcher *watcher = context;
    const double now = platform_seconds();
    if (now >= watcher->next_post_at) {
        post(watcher->request);
        watcher->next_post_at = now + SECONDS_BETWEEN_POSTS;
    }
    return cancel_requested(watcher->abandonment);
}

static void *run(const void *context, CancelToken abandonment) {
    const Request *request = context;
    StudyReport *draft = &request->runner->draft;
    Watcher watcher = {.request = request, .abandonment = abandonment};
    draft->state = STUDY_RUNNING;
    const StudyEnding ending =
        study_run(&request->plan, &draft->table, (CancelToken){watch, &watcher}, &draft->error);
    if (ending != STUDY_INTERRUPTED) {
        draft->state = ending == STUDY_FINISHED ? STUDY_OVER : STUDY_REFUSED;
        post(request);
    }
    return NULL;
}

static const TaskKind study_task = {
    .name = "study", .request_bytes = sizeof(Request), .run = run, .destroy = free};

StudyRunner *study_runner_create(Waker waker) {
    StudyRunner *runner = calloc(1, sizeof *runner);
    if (!runner || !lock_init(&runner->lock)) {
        free(runner);
        return NULL;
    }
    runner->waker = waker;
    runner->task = background_task_create(&study_task, (Waker){NULL, NULL});
    if (runner->task)
        return runner;
    study_runner_destroy(runner);
    return NULL;
}

void study_runner_destroy(StudyRunner *runner) {
    if (!runner)
        return;
    background_task_destroy(runner->task);
    lock_destroy(&runner->lock);
    free(runner);
}

void study_runner_request(StudyRunner *runner, const StudyPlan *plan) {
    lock_acquire(&runner->lock);
    const uint32_t number = ++runner->wanted_run;
    runner->has_news = false;
    lock_release(&runner->lock);
    if (plan)
        background_task_request(runner->task, &(Request){runner, number, *plan});
    else
        background_task_request(runner->task, NULL);
}

void study_runner_poll(StudyRunner *runner, StudyReport *report) {
    lock_acquire(&runner->lock);
    if (runner->has_news)
        *report = runner->posted;
    runner->has_news = false;
    lock_release(&runner->lock);
}
