/* Advances one search to the step that an order names, a short slice at a time, and collects
 * what the window shows of it. Searches are deterministic, so it goes back by starting again. It
 * knows nothing of threads. */
#ifndef TILESCOPE_RUNNER_WORKER_H
#define TILESCOPE_RUNNER_WORKER_H

#include "tilescope/runner/report.h"

typedef struct Worker Worker;

/* Both are called every millisecond or so. A fast search is one long step, during which
 * `in_long_step` is the only chance to report. */
typedef struct {
    CancelToken cancel;
    void (*in_long_step)(void *context);
    void *context;
} WorkerCallbacks;

/* NULL if memory runs out. */
Worker *worker_create(const Job *job, WorkerCallbacks callbacks);
void worker_destroy(Worker *worker);

/* Runs ahead without recording for a moment, then returns to the start. For most searches on a
 * small board that finds the finish, which the timeline and the pace need, and times them
 * undisturbed: a short one several times over, of which the least counts. */
void worker_dry_run(Worker *worker);

/* Starts again if the order is for an earlier step, and says whether it did. */
bool worker_go_back(Worker *worker, const Order *order);

/* Begins or ends the counting by f, as the order wants. Beginning late means starting again, and it
 * says whether it did. */
bool worker_follow_contours(Worker *worker, const Order *order);

/* Works for a few milliseconds at most, or to the end of a fast search, and says whether the order
 * is fulfilled. */
bool worker_advance(Worker *worker, const Order *order);

/* Fills in the snapshot, and all that has not been reported yet. */
void worker_report(Worker *worker, uint32_t probe, Report *report);

/* Frees the nodes of a search whose end has been reported. */
void worker_free_finished_search(Worker *worker);

#endif
