/* Runs one search on a thread of its own, for the window. The window gives it a job (the boards
 * and the algorithm) and then orders (the step to go to), and polls for reports of how the
 * search stands. No call here waits for a search. */
#ifndef TILESCOPE_RUNNER_RUNNER_H
#define TILESCOPE_RUNNER_RUNNER_H

#include "tilescope/runner/report.h"

typedef struct Runner Runner;

/* NULL if the system refuses the memory or the thread. */
Runner *runner_create(Waker waker);

/* Cancels the search and joins the thread. */
void runner_destroy(Runner *runner);

/* Cancels the run so far, and begins a new one. With a NULL job the thread rests. */
void runner_begin(Runner *runner, const Job *job);

/* Replaces the last order, and returns the number that reports will give for this one. */
uint32_t runner_order(Runner *runner, Order order);

/* Takes the next report of the current run, if there is one. The caller frees it. */
bool runner_poll(Runner *runner, Report *report);

#endif
