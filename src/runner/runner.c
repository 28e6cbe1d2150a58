/* The search thread, and the window's side of it. The window writes the job and the latest order
 * into a mailbox, a struct under a lock. The thread copies the mailbox between short slices of
 * work, advances the search towards the order, and sends reports back through a bounded queue.
 *
 * A report that fulfils an order waits for room in the queue and is never dropped. Progress
 * reports are sent only if there is room; otherwise their contents go into the next one. Each
 * job gets a new run number, by which the work and the reports of the previous job are
 * cancelled. */
#include "tilescope/runner/runner.h"

#include "runner/queue.h"
#include "runner/worker.h"
#include "tilescope/base/platform.h"
#include "tilescope/base/thread.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

static const double SECONDS_BETWEEN_REPORTS = 0.012;

/* A replay shorter than this shows only where it ends, so that stepping back does not flicker. */
static const double SECONDS_OF_QUIET_REPLAY = 0.2;

typedef struct {
    uint32_t run;
    bool has_job;
    Job job;
    uint32_t order_number;
    Order order;
} Mailbox;

struct Runner {
    Thread thread;
    Lock lock; /* guards the next two, and is signalled when they change */
    Mailbox mailbox;
    bool must_quit;
    _Atomic uint32_t wanted_run;
    Queue *queue;
    Waker waker;

    /* The thread's own. */
    Mailbox taken;
    Worker *worker;
    bool is_fulfilled;
    double next_report_at;
};

static bool is_cancelled(void *context) {
    Runner *runner = context;
    return atomic_load_explicit(&runner->wanted_run, memory_order_relaxed) != runner->taken.run;
}

static void send(Runner *runner, Report *report) {
    report->run = runner->taken.run;
    report->order = runner->taken.order_number;
    report->has_arrived = runner->is_fulfilled;
    if (queue_push(runner->queue, report) && runner->waker.wake)
        runner->waker.wake(runner->waker.context);
}

static void send_state(Runner *runner) {
    const double began = platform_seconds();
    Report report = {0};
    worker_report(runner->worker, runner->taken.order.probe, &report);
    const double now = platform_seconds();
    /* However large the map, reporting takes at most a quarter of the thread's time. */
    runner->next_report_at = now + fmax(SECONDS_BETWEEN_REPORTS, 3 * (now - began));
    send(runner, &report);
}

static void send_state_if_due(void *context) {
    Runner *runner = context;
    if (platform_seconds() >= runner->next_report_at && queue_has_room(runner->queue))
        send_state(runner);
}

static void send_failure(Runner *runner) {
    const Snapshot snapshot = {.status = SEARCH_LIMIT,
                               .node = {.board = runner->taken.job.start, .move = MOVE_NONE},
                               .branch = branch_at_root(&runner->taken.job.start),
                               .finish = {.is_known = true},
                               .probe = NO_SPOT};
    send(runner, &(Report){.snapshot = snapshot,
                           .has_result = true,
                           .result = search_result_without_memory()});
}

static void begin_run(Runner *runner) {
    worker_destroy(runner->worker);
    runner->worker = NULL;
    if (runner->taken.has_job && !is_cancelled(runner))
        runner->worker =
            worker_create(&runner->taken.job,
                          (WorkerCallbacks){{is_cancelled, runner}, send_state_if_due, runner});
    if (runner->worker) {
        send_state(runner);
        worker_dry_run(runner->worker);
    }
}

static void follow_order(Runner *runner) {
    const Order *order = &runner->taken.order;
    if (!runner->worker || is_cancelled(runner)) {
        runner->is_fulfilled = true;
        if (runner->taken.has_job)
            send_failure(runner);
        return;
    }
    const bool has_gone_back = order->may_go_back && worker_go_back(runner->worker, order);
    if (worker_follow_contours(runner->worker, order) || has_gone_back)
        runner->next_report_at = platform_seconds() + SECONDS_OF_QUIET_REPLAY;
    runner->is_fulfilled = worker_advance(runner->worker, order);
    if (runner->is_fulfilled)
        send_state(runner);
    else
        send_state_if_due(runner);
    worker_free_finished_search(runner->worker);
}

/* Returns false when the thread should quit. */
static bool read_mailbox(Runner *runner) {
    lock_acquire(&runner->lock);
    while (!runner->must_quit && runner->is_fulfilled &&
           runner->mailbox.order_number == runner->taken.order_number)
        lock_wait(&runner->lock);
    runner->taken = runner->mailbox;
    runner->mailbox.order.may_go_back = false;
    const bool goes_on = !runner->must_quit;
    lock_release(&runner->lock);
    runner->is_fulfilled = false;
    return goes_on;
}

static void run_thread(void *context) {
    Runner *runner = context;
    for (uint32_t run = 0; read_mailbox(runner); run = runner->taken.run) {
        if (runner->taken.run != run)
            begin_run(runner);
        else
            follow_order(runner);
    }
    worker_destroy(runner->worker);
}

static void release(Runner *runner) {
    queue_destroy(runner->queue);
    lock_destroy(&runner->lock);
    free(runner);
}

Runner *runner_create(Waker waker) {
    Runner *runner = calloc(1, sizeof *runner);
    if (!runner || !lock_init(&runner->lock)) {
        free(runner);
        return NULL;
    }
    runner->waker = waker;
    atomic_init(&runner->wanted_run, 0);
    runner->queue = queue_create();
    const ThreadPlan plan = {"search", run_thread, runner, .is_background = true};
    if (runner->queue && thread_start(&runner->thread, plan))
        return runner;
    release(runner);
    return NULL;
}

void runner_destroy(Runner *runner) {
    if (!runner)
        return;
    runner_begin(runner, NULL);
    lock_acquire(&runner->lock);
    runner->must_quit = true;
    lock_release(&runner->lock);
    lock_signal(&runner->lock);
    thread_join(&runner->thread);
    release(runner);
}

/* The queue refuses the old run before the search can learn that it is cancelled, so no report
 * ever says so. */
void runner_begin(Runner *runner, const Job *job) {
    const uint32_t run = atomic_load(&runner->wanted_run) + 1;
    queue_cancel_before(runner->queue, run);
    atomic_store(&runner->wanted_run, run);
    lock_acquire(&runner->lock);
    Mailbox *mailbox = &runner->mailbox;
    mailbox->run = run;
    mailbox->has_job = job != NULL;
    if (job)
        mailbox->job = *job;
    mailbox->order_number++;
    mailbox->order = (Order){.seconds = INFINITY, .probe = NO_SPOT};
    lock_release(&runner->lock);
    lock_signal(&runner->lock);
}

uint32_t runner_order(Runner *runner, Order order) {
    lock_acquire(&runner->lock);
    Mailbox *mailbox = &runner->mailbox;
    order.may_go_back |= mailbox->order.may_go_back; /* the thread may not have seen that one */
    mailbox->order = order;
    const uint32_t number = ++mailbox->order_number;
    lock_release(&runner->lock);
    lock_signal(&runner->lock);
    return number;
}

bool runner_poll(Runner *runner, Report *report) {
    return queue_pop(runner->queue, report);
}
