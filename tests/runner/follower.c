#include "runner/follower.h"

#include "support/patience.h"
#include "support/testing.h"

static void forget(Follower *follower) {
    samples_free(&follower->samples);
    free(follower->shades);
    search_result_free(&follower->result);
    *follower = (Follower){.runner = follower->runner};
}

Follower follower_of(const Problem *problem, Waker waker) {
    Follower follower = {.runner = runner_create(waker)};
    assert_non_null(follower.runner);
    follower_begin(&follower, problem);
    return follower;
}

void follower_close(Follower *follower) {
    runner_destroy(follower->runner);
    forget(follower);
}

void follower_begin(Follower *follower, const Problem *problem) {
    forget(follower);
    runner_begin(follower->runner, &(Job){problem->config, problem->start, problem->goal});
}

Order order_for(uint64_t step) {
    return (Order){.step = step, .seconds = INFINITY, .may_go_back = true, .probe = NO_SPOT};
}

void follower_send(Follower *follower, Order order) {
    follower->order = runner_order(follower->runner, order);
    follower->has_arrived = false;
}

static void take(Follower *follower, Report *report) {
    follower->reports++;
    follower->has_arrived = report->has_arrived && report->order == follower->order;
    follower->now = report->snapshot;
    assert_true(samples_append(&follower->samples, report->samples.items, report->samples.count));
    if (report->shades) {
        free(follower->shades);
        follower->shades = report->shades;
        report->shades = NULL;
    }
    if (report->has_result) {
        search_result_free(&follower->result);
        follower->result = report->result;
        report->result.path = (Path){0};
    }
}

void follower_receive(Follower *follower) {
    const Patience patience = patience_for("a report");
    Report report;
    while (!runner_poll(follower->runner, &report))
        patience_wait(&patience);
    take(follower, &report);
    report_free(&report);
    assert_int_not_equal(follower->now.status, SEARCH_CANCELLED);
}

void follower_follow(Follower *follower, Order order) {
    follower_send(follower, order);
    while (!follower->has_arrived)
        follower_receive(follower);
}
