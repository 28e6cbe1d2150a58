/* The window's side of the exchange with one search thread. Orders go out numbered, and each report
 * names the order that it follows, so the lane knows when the thread has caught up. */
#include "tilescope/model/race/lane.h"

#include <stdlib.h>

static void forget_run(Lane *lane) {
    samples_free(&lane->samples);
    free(lane->shades);
    free(lane->contours);
    search_result_free(&lane->result);
    *lane = (Lane){.config = lane->config,
                   .running = lane->config,
                   .hue = lane->hue,
                   .time_scale = 1,
                   .goal_hue = lane->goal_hue,
                   .runner = lane->runner,
                   .motion = lane->motion,
                   .board_number = lane->board_number,
                   .now = {.node = {.move = MOVE_NONE}, .probe = NO_SPOT}};
}

static void fail_without_thread(Lane *lane) {
    lane->result = (SearchResult){.status = SEARCH_LIMIT,
                                  .reason = text_of("The system would not start a search thread.")};
    lane->now.status = SEARCH_LIMIT;
    lane->now.finish.is_known = true;
    lane->has_result = lane->is_order_heard = lane->is_settled = true;
}

void lane_begin(Lane *lane, const Job *job, Waker waker) {
    forget_run(lane);
    lane->now.node.board = job->start;
    lane->now.branch = branch_at_root(&job->start);
    lane->shown = lane->now;
    lane->running = job->config;
    if (!lane->runner)
        lane->runner = runner_create(waker);
    if (lane->runner)
        runner_begin(lane->runner, job);
    else
        fail_without_thread(lane);
}

void lane_rest(Lane *lane) {
    forget_run(lane);
    if (lane->runner)
        runner_begin(lane->runner, NULL);
}

void lane_close(Lane *lane) {
    forget_run(lane);
    runner_destroy(lane->runner);
    lane->runner = NULL;
}

static bool asks_for_something_new(const Lane *lane, Order order) {
    const Order last = lane->order;
    if (lane->order_number == 0 || order.may_go_back || order.probe != last.probe ||
        order.wants_contours != last.wants_contours)
        return true;
    const bool has_ended = lane->is_settled && lane->now.status != SEARCH_RUNNING;
    return !has_ended && (order.step != last.step || order.seconds != last.seconds);
}

void lane_order(Lane *lane, Order order) {
    if (!lane->runner || !asks_for_something_new(lane, order))
        return;
    lane->order = order;
    /* Rounding must not leave the thread one step short of the finish. */
    order.seconds = order.seconds / lane->time_scale * (1 + 1e-12);
    lane->order_number = runner_order(lane->runner, order);
    lane->is_order_heard = lane->is_settled = false;
}

/* A replay ends as the first pass did, unless the system's memory gave out in one of them. */
static void take_result(Lane *lane, Report *report, const Board *start) {
    if (lane->has_result && lane->result.status == report->result.status &&
        lane->result.counters.steps == report->result.counters.steps)
        return;
    search_result_free(&lane->result);
    lane->result = report->result;
    report->result.path = (Path){0};
    lane->has_result = lane->is_result_new = true;
    lane->playback = lane->result.status == SEARCH_SOLVED ? playback_of(&lane->result.path, start)
                                                          : (Playback){0};
}

static void take_report(Lane *lane, Report *report, const Board *start) {
    lane->has_report = true;
    lane->now = report->snapshot;
    lane->is_order_heard = report->order == lane->order_number;
    lane->is_settled = lane->is_order_heard && report->has_arrived;
    /* Without memory for these samples, the charts draw a straight line across them. */
    (void)samples_append(&lane->samples, report->samples.items, report->samples.count);
    if (report->shades) {
        free(lane->shades);
        lane->shades = report->shades;
        report->shades = NULL;
        free(lane->contours);
        lane->contours = report->contours;
        report->contours = NULL;
    }
    if (report->has_result)
        take_result(lane, report, start);
}

/* A fast search does other work in each run, so its time is its own. */
static void agree_on_time(Lane *lane, Report *report, Timings *timings) {
    Snapshot *now = &report->snapshot;
    if (!now->finish.is_known || now->finish.seconds <= 0 || lane->running.is_fast)
        return;
    const double agreed = timings_agree(timings, &lane->running, now->finish);
    lane->time_scale = agreed / now->finish.seconds;
    now->finish.seconds = agreed;
    now->counters.seconds =
        now->status == SEARCH_RUNNING ? now->counters.seconds * lane->time_scale : agreed;
    report->result.counters.seconds = agreed;
}

void lane_receive(Lane *lane, const Board *start, Timings *timings) {
    Report report;
    while (lane->runner && runner_poll(lane->runner, &report)) {
        agree_on_time(lane, &report, timings);
        take_report(lane, &report, start);
        report_free(&report);
    }
}

const Board *lane_board(const Lane *lane) {
    return playback_has_begun(&lane->playback) ? &lane->playback.board : &lane->now.node.board;
}

Branch lane_branch(const Lane *lane) {
    const Playback *playback = &lane->playback;
    return playback_has_begun(playback)
               ? branch_of_path(&playback->board, playback->path, playback->played)
               : lane->now.branch;
}
