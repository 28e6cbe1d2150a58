#include "runner/worker.h"

#include "runner/stopwatch.h"
#include "tilescope/base/platform.h"
#include "tilescope/search/timing.h"

#include <math.h>
#include <stdlib.h>

enum { FIRST_SLICE = 64, LONGEST_SLICE = 2048 };

/* The first covers every search on a 3x3 that stores its boards, and most that do not. */
enum { DRY_RUN_STEPS_ENUMERABLE = 2000000, DRY_RUN_STEPS_LARGE = 200000 };

static const double DRY_RUN_SECONDS = 0.2;
static const double SLICE_SECONDS = 0.002;

/* An expansion, recorded during a slice and processed after it, outside the timed part. */
typedef struct {
    uint64_t frontier;
    uint64_t stored;
    uint64_t bytes;
    double temperature;
    PathCost g;
    uint32_t depth;
    NodeId node;
} ExpansionRecord;

struct Worker {
    Job job;
    WorkerCallbacks callbacks;
    Search *search;
    Snapshot now;
    /* A fast search would not come out the same again, so its two ends are kept instead. */
    bool is_in_long_step;
    double long_step_began;
    Snapshot before_long_step;
    Snapshot after_long_step;
    uint64_t slice;
    uint64_t out_of_time_step; /* where the time limit fell, so that every replay ends there */
    bool has_new_shades;
    bool has_new_result;
    bool holds_nodes;
    Stopwatch stopwatch;
    History history;
    VisitCounts counts;
    ContourCounter *contours; /* NULL unless they are wanted */
    bool has_tried_contours;
    Estimator estimator; /* open if the history has h */
    StateShape shape;
    size_t record_count;
    ExpansionRecord records[LONGEST_SLICE];
    uint64_t recorded_states[LONGEST_SLICE * STATE_MAX_WORDS];
};

static void record_expansion(void *context, const Search *search, const SearchEvent *event) {
    (void)search;
    Worker *worker = context;
    const size_t at = worker->record_count++;
    worker->records[at] = (ExpansionRecord){event->counters->frontier,
                                            event->counters->stored,
                                            event->counters->bytes,
                                            event->counters->temperature,
                                            event->g,
                                            event->depth,
                                            event->node};
    state_copy(worker->shape, &worker->recorded_states[at * worker->shape.words], event->state);
}

static bool should_cancel(void *context) {
    Worker *worker = context;
    if (worker->is_in_long_step) {
        worker->now.counters = *search_counters(worker->search);
        worker->now.counters.seconds = platform_seconds() - worker->long_step_began;
        rounds_follow(&worker->now.rounds, &worker->now.counters);
        worker->callbacks.in_long_step(worker->callbacks.context);
    }
    return cancel_requested(worker->callbacks.cancel);
}

static uint64_t estimate_in_parts(const Worker *worker, const uint64_t *state) {
    if (!worker->estimator.heuristic)
        return 0;
    uint8_t tiles[MAX_CELLS];
    state_to_tiles(worker->shape, state, tiles);
    return (uint64_t)(fmin(estimator_value(&worker->estimator, tiles), UINT32_MAX) *
                          ESTIMATE_PARTS +
                      0.5);
}

static void process_records(Worker *worker) {
    uint64_t expansion = search_counters(worker->search)->expanded - worker->record_count;
    for (size_t i = 0; i < worker->record_count; i++) {
        const ExpansionRecord *record = &worker->records[i];
        const uint64_t *state = &worker->recorded_states[i * worker->shape.words];
        /* A bidirectional search keeps all its nodes, so they can still be asked about. */
        const bool is_from_goal =
            worker->counts.goal_expansions && search_node(worker->search, record->node).from_goal;
        const uint64_t values[SERIES_COUNT] = {
            [SERIES_FRONTIER] = record->frontier,
            [SERIES_DEPTH] = record->depth,
            [SERIES_STORED] = record->stored,
            [SERIES_ESTIMATE] = estimate_in_parts(worker, state),
            [SERIES_MEMORY] = record->bytes,
            [SERIES_TEMPERATURE] = (uint64_t)(record->temperature * TEMPERATURE_PARTS + 0.5),
            [SERIES_DISTANCE] = visit_counts_count(&worker->counts, state, record->depth,
                                                   ++expansion, is_from_goal),
        };
        history_record(&worker->history, expansion, values);
        if (worker->contours)
            contour_counter_count(worker->contours, state, record->g,
                                  visit_counts_spot(&worker->counts, state, record->depth));
    }
    worker->record_count = 0;
}

static void take_snapshot(Worker *worker) {
    Snapshot *now = &worker->now;
    now->status = search_status(worker->search);
    now->counters = *search_counters(worker->search);
    now->counters.seconds = stopwatch_seconds_at(&worker->stopwatch, now->counters.steps);
    now->node = search_current(worker->search);
    now->branch = search_current_branch(worker->search);
    if (worker->job.config.algorithm->kind != KIND_LOCAL) /* restarts forecast nothing */
        rounds_follow(&now->rounds, &now->counters);
    worker->has_new_shades = true;
    worker->has_new_result = now->status != SEARCH_RUNNING;
    if (now->status != SEARCH_RUNNING)
        now->finish = (Finish){true, now->counters.steps, now->counters.seconds};
}

static void start_again(Worker *worker) {
    search_restart(worker->search);
    worker->holds_nodes = true;
    take_snapshot(worker);
}

/* A search that is over already may not have opened its tables, so these must not. */
static bool open_tables(Worker *worker) {
    const Job *job = &worker->job;
    const CancelToken cancel = {should_cancel, worker};
    const SearchConfig config =
        search_status(worker->search) == SEARCH_RUNNING ? job->config : config_default();
    return visit_counts_open(&worker->counts, &config, &job->start, &job->goal, cancel) &&
           (!history_has_estimate(&config, job->start.size) ||
            estimator_open(&worker->estimator, config_heuristic(&config), config_costs(&config),
                           &job->goal, cancel));
}

Worker *worker_create(const Job *job, WorkerCallbacks callbacks) {
    Worker *worker = calloc(1, sizeof *worker);
    if (!worker)
        return NULL;
    worker->job = *job;
    worker->callbacks = callbacks;
    worker->slice = FIRST_SLICE;
    worker->out_of_time_step = UINT64_MAX;
    worker->shape = state_shape(job->start.size);
    SearchConfig untimed = job->config;
    if (!job->config.is_fast)
        untimed.limits.seconds = INFINITY;
    const SearchObserver observer = {worker,
                                     job->config.is_fast ? 0 : EVENT_EXPANDED,
                                     record_expansion,
                                     {should_cancel, worker}};
    worker->search = search_create(&untimed, &job->start, &job->goal, &observer);
    if (!worker->search || !open_tables(worker)) {
        worker_destroy(worker);
        return NULL;
    }
    take_snapshot(worker);
    return worker;
}

void worker_destroy(Worker *worker) {
    if (!worker)
        return;
    search_destroy(worker->search);
    visit_counts_close(&worker->counts);
    contour_counter_destroy(worker->contours);
    estimator_close(&worker->estimator);
    samples_free(&worker->history.closed);
    free(worker);
}

/* The thread's own clock leaves out the time that other lanes had the core, but reading it takes
 * longer than a short slice; the engine's clock is the reverse. So the lesser is right. */
static double advance_timed(Search *search, uint64_t steps) {
    const double engine_before = search_counters(search)->seconds;
    const double thread_before = platform_thread_seconds();
    search_advance(search, steps);
    return fmin(platform_thread_seconds() - thread_before,
                search_counters(search)->seconds - engine_before);
}

static void keep_time_limit(Worker *worker) {
    const double allowed = worker->job.config.limits.seconds;
    const Lap furthest = stopwatch_furthest(&worker->stopwatch);
    if (furthest.seconds >= allowed)
        worker->out_of_time_step = furthest.step;
    if (search_counters(worker->search)->steps >= worker->out_of_time_step)
        search_stop_for_time(worker->search, allowed);
}

static void run_slice(Worker *worker, uint64_t wanted) {
    const uint64_t from = worker->now.counters.steps;
    const uint64_t timed = stopwatch_furthest(&worker->stopwatch).step;
    uint64_t steps = min_u64(wanted, worker->slice);
    if (from < timed)
        steps = min_u64(steps, timed - from);
    const double seconds = advance_timed(worker->search, steps);
    if (seconds > SLICE_SECONDS)
        worker->slice = max_u64(worker->slice / 2, 1);
    else if (steps == worker->slice)
        worker->slice = min_u64(worker->slice * 2, LONGEST_SLICE);
    stopwatch_extend(&worker->stopwatch, search_counters(worker->search)->steps, seconds);
    keep_time_limit(worker);
    process_records(worker);
    take_snapshot(worker);
}

static void take_long_step(Worker *worker) {
    if (worker->after_long_step.finish.is_known) {
        worker->now = worker->after_long_step;
        return;
    }
    worker->before_long_step = worker->now;
    worker->is_in_long_step = true;
    worker->long_step_began = platform_seconds();
    search_advance(worker->search, SEARCH_TO_THE_END);
    worker->is_in_long_step = false;
    const SearchCounters *counters = search_counters(worker->search);
    stopwatch_extend(&worker->stopwatch, counters->steps, counters->seconds);
    take_snapshot(worker);
    worker->after_long_step = worker->now;
    worker->before_long_step.finish = worker->now.finish;
}

static void run_unwatched(Worker *worker) {
    const uint64_t horizon = space_is_enumerable(worker->job.start.size) ? DRY_RUN_STEPS_ENUMERABLE
                                                                         : DRY_RUN_STEPS_LARGE;
    const Snapshot *now = &worker->now;
    while (now->status == SEARCH_RUNNING && now->counters.steps < horizon &&
           now->counters.seconds < DRY_RUN_SECONDS)
        run_slice(worker, max_u64(now->counters.steps / 4, FIRST_SLICE / 2));
}

/* Times a search that has just ended a few times more, and keeps the quickest. Under a short time
 * limit a slower run might end elsewhere, so there the first stands. */
static void time_again(Worker *worker) {
    const Snapshot *now = &worker->now;
    if (worker->job.config.limits.seconds < 2 * DRY_RUN_SECONDS)
        return;
    for (int runs = 1; now->status != SEARCH_RUNNING && now->status != SEARCH_CANCELLED &&
                       timing_wants_another_run(runs, now->finish.seconds);
         runs++) {
        const Stopwatch best = worker->stopwatch;
        worker->stopwatch.newest = 0;
        start_again(worker);
        run_unwatched(worker);
        stopwatch_keep_quicker(&worker->stopwatch, &best);
        worker->now.finish.seconds = stopwatch_furthest(&worker->stopwatch).seconds;
    }
}

void worker_dry_run(Worker *worker) {
    if (worker->job.config.is_fast)
        return;
    search_observe(worker->search, 0);
    run_unwatched(worker);
    time_again(worker);
    search_observe(worker->search, EVENT_EXPANDED);
    start_again(worker);
}

/* Past the furthest step timed, the step for a time is a guess from the pace so far. */
static uint64_t step_for(const Worker *worker, const Order *order) {
    if (isinf(order->seconds))
        return order->step;
    const Lap furthest = stopwatch_furthest(&worker->stopwatch);
    if (order->seconds <= furthest.seconds)
        return min_u64(order->step, stopwatch_step_at(&worker->stopwatch, order->seconds));
    const double steps_per_second = (double)furthest.step / fmax(furthest.seconds, 1e-9);
    const double more = fmin((order->seconds - furthest.seconds) * steps_per_second, LONGEST_SLICE);
    return min_u64(order->step, furthest.step + 1 + (uint64_t)more);
}

bool worker_go_back(Worker *worker, const Order *order) {
    if (step_for(worker, order) >= worker->now.counters.steps)
        return false;
    visit_counts_clear(&worker->counts);
    if (worker->contours)
        contour_counter_clear(worker->contours);
    if (worker->job.config.is_fast)
        worker->now = worker->before_long_step;
    else
        start_again(worker);
    return true;
}

static uint64_t steps_to_go(const Worker *worker, const Order *order) {
    const uint64_t target = step_for(worker, order);
    const uint64_t steps = worker->now.counters.steps;
    return worker->now.status == SEARCH_RUNNING && target > steps ? target - steps : 0;
}

/* Counts that are no longer wanted stay for as long as they are true, to spare a replay. */
bool worker_follow_contours(Worker *worker, const Order *order) {
    if (!order->wants_contours && steps_to_go(worker, order) > 0) {
        contour_counter_destroy(worker->contours);
        worker->contours = NULL;
        worker->has_tried_contours = false;
    }
    const bool is_ruled_out =
        worker->now.status != SEARCH_RUNNING && worker->now.counters.steps == 0;
    if (!order->wants_contours || worker->has_tried_contours || is_ruled_out ||
        !config_has_contours(&worker->job.config))
        return false;
    worker->has_tried_contours = true;
    worker->contours =
        contour_counter_create(&worker->job, &worker->counts, worker->callbacks.cancel);
    if (!worker->contours)
        return false;
    const bool goes_back = worker->now.counters.steps > 0;
    visit_counts_clear(&worker->counts);
    start_again(worker);
    return goes_back;
}

bool worker_advance(Worker *worker, const Order *order) {
    if (steps_to_go(worker, order) > 0 && worker->job.config.is_fast)
        take_long_step(worker);
    else if (steps_to_go(worker, order) > 0)
        run_slice(worker, steps_to_go(worker, order));
    return steps_to_go(worker, order) == 0;
}

void worker_report(Worker *worker, uint32_t probe, Report *report) {
    report->snapshot = worker->now;
    report->snapshot.probe = probe;
    if (probe < worker->counts.spot_count)
        report->snapshot.probe_visits = worker->counts.visits[probe];
    /* Without memory for the shades, the map catches up with a later report. */
    report->shades = worker->has_new_shades ? malloc(worker->counts.spot_count) : NULL;
    if (report->shades) {
        visit_counts_shade(&worker->counts, worker->search, report->shades);
        report->contours = worker->contours ? contour_counts_copy(&worker->contours->counts) : NULL;
        worker->has_new_shades = false;
    }
    if (worker->has_new_result) {
        history_close_sample(&worker->history);
        report->has_result = true;
        report->result = search_take_result(worker->search);
        report->result.counters = worker->now.counters;
        worker->has_new_result = false;
    }
    report->samples = worker->history.closed;
    worker->history.closed = (Samples){0};
}

void worker_free_finished_search(Worker *worker) {
    const bool is_all_reported = !worker->has_new_result && !worker->has_new_shades;
    if (worker->holds_nodes && worker->now.status != SEARCH_RUNNING && is_all_reported) {
        search_restart(worker->search);
        worker->holds_nodes = false;
    }
}
