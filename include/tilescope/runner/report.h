/* What passes between the window and a search thread. All of it is copied, never shared. */
#ifndef TILESCOPE_RUNNER_REPORT_H
#define TILESCOPE_RUNNER_REPORT_H

#include "tilescope/runner/contour_counts.h"
#include "tilescope/runner/history.h"
#include "tilescope/runner/rounds.h"
#include "tilescope/runner/visit_counts.h"

/* Where the search should be: at `step` or after `seconds` of computing, whichever comes first. */
typedef struct {
    uint64_t step;
    double seconds;
    bool may_go_back; /* if not, a search that is further on stays where it is */
    uint32_t probe;   /* a spot of the map whose visits to report, or NO_SPOT */
    bool wants_contours;
} Order;

/* Where a search ends, once a run ahead or the search itself has got there. */
typedef struct {
    bool is_known;
    uint64_t steps;
    double seconds;
} Finish;

/* The state of a search at one step. */
typedef struct {
    SearchStatus status;
    SearchCounters counters;
    NodeView node;
    Branch branch; /* that leads to the node */
    Finish finish;
    Rounds rounds;
    uint32_t probe;
    Visits probe_visits;
} Snapshot;

/* A batch: the latest state, and all that happened since the last batch in condensed form. */
typedef struct {
    uint32_t run;
    uint32_t order;   /* the number of the order being followed */
    bool has_arrived; /* that order is fulfilled */
    Snapshot snapshot;
    Samples samples;
    uint8_t *shades;         /* a shade for each spot, or NULL if they have not changed */
    ContourCounts *contours; /* with the shades, if they are being counted */
    bool has_result;
    SearchResult result;
} Report;

void report_free(Report *report);

/* Called on a worker's thread when it has something for the window. May be empty. */
typedef struct {
    void (*wake)(void *context);
    void *context;
} Waker;

#endif
