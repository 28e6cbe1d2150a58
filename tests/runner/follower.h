/* The render loop's side of a runner, at its simplest: give an order, and gather the reports. */
#ifndef TESTS_RUNNER_FOLLOWER_H
#define TESTS_RUNNER_FOLLOWER_H

#include "tilescope/runner/runner.h"

#include "search/problem.h"

typedef struct {
    Runner *runner;
    uint32_t order;
    bool has_arrived;
    int reports;
    Snapshot now;
    Samples samples;
    uint8_t *shades;
    SearchResult result; /* SEARCH_RUNNING until one comes */
} Follower;

Follower follower_of(const Problem *problem, Waker waker);
void follower_close(Follower *follower);

/* Forgets what was gathered, and begins another run on the same thread. */
void follower_begin(Follower *follower, const Problem *problem);

/* An order for that step, in whichever direction it lies. */
Order order_for(uint64_t step);

void follower_send(Follower *follower, Order order);

/* Waits for the next report. */
void follower_receive(Follower *follower);

/* Sends the order, and waits until it is fulfilled. */
void follower_follow(Follower *follower, Order order);

#endif
