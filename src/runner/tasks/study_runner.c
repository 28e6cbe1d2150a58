/* A background task answers only once, but a study has results to show all along. So the thread
 * copies its table into a shared report about 30 times a second, from inside the cancel token
 * that the study polls. */
#include "tilescope/runner/tasks/study_runner.h"

#include "tilescope/base/platform.h"
#include "tilescope/base/thread.h"
#include "tilescope/runner/tasks/background_task.h"

#include <stdlib.h>

static const double SECONDS_BETWEEN_UPDATES = 1.0 / 30;

struct StudyRunner {
    BackgroundTask *task;
    Waker waker;
    StudyReport working; /* the thread's own */

    Lock lock; /* guards the rest */
    uint32_t wanted_run;
    bool has_update;
    StudyReport published;
};

typedef struct {
    StudyRunner *runner;
    uint32_t run;
    StudyPlan plan;
} StudyRequest;

typedef struct {
    const StudyRequest *request;
    CancelToken cancel;
    double next_update_at;
} Publisher;

static void publish(const StudyRequest *request) {
    StudyRunner *runner = request->runner;
    lock_acquire(&runner->lock);
    const bool is_wanted = request->run == runner->wanted_run;
    if (is_wanted) {
        runner->published = runner->working;
        runner->has_update = true;
    }
    lock_release(&runner->lock);
    if (is_wanted && runner->waker.wake)
        runner->waker.wake(runner->waker.context);
}

static bool publish_and_poll(void *context) {
    Publisher *publisher = context;
    const double now = platform_seconds();
    if (now >= publisher->next_update_at) {
        publish(publisher->request);
        publisher->next_update_at = now + SECONDS_BETWEEN_UPDATES;
    }
    return cancel_requested(publisher->cancel);
}

static void *run(const void *context, CancelToken cancel) {
    const StudyRequest *request = context;
    StudyReport *working = &request->runner->working;
    Publisher publisher = {.request = request, .cancel = cancel};
    working->state = STUDY_RUNNING;
    const StudyEnding ending =
        study_run(&request->plan, &working->table, (CancelToken){publish_and_poll, &publisher},
                  &working->error);
    if (ending != STUDY_INTERRUPTED) {
        working->state = ending == STUDY_FINISHED ? STUDY_OVER : STUDY_REFUSED;
        publish(request);
    }
    return NULL;
}

static const TaskKind study_task = {
    .name = "study", .request_bytes = sizeof(StudyRequest), .run = run, .destroy = free};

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
    runner->has_update = false;
    lock_release(&runner->lock);
    if (plan)
        background_task_request(runner->task, &(StudyRequest){runner, number, *plan});
    else
        background_task_request(runner->task, NULL);
}

void study_runner_poll(StudyRunner *runner, StudyReport *report) {
    lock_acquire(&runner->lock);
    if (runner->has_update)
        *report = runner->published;
    runner->has_update = false;
    lock_release(&runner->lock);
}
