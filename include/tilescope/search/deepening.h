/* IDA* for when only the answer matters: nodes in any order, on every core, and without the runs
 * of moves that another run does as well. The solution is a shortest one, and the same on any
 * number of threads; the counts may differ from run to run. */
#ifndef TILESCOPE_SEARCH_DEEPENING_H
#define TILESCOPE_SEARCH_DEEPENING_H

#include "tilescope/search/search.h"

typedef struct {
    /* A heuristic for the search's goal, for which deepening_suits holds. */
    const Estimator *estimator;
    /* The length of a solution that the caller has, or SIZE_MAX. Only shorter ones are sought. */
    size_t known_length;
    /* How long to try, or INFINITY. The search's own limits hold as well. */
    double seconds;
} DeepeningTask;

typedef enum {
    DEEPENING_FOUND,        /* the path is a shortest one, and the caller's to free */
    DEEPENING_NONE_SHORTER, /* the known length is proven to be the shortest */
    DEEPENING_GAVE_UP,      /* the task's time is up, and the search goes on */
    DEEPENING_ENDED,        /* the search is over: cancelled, or at one of its limits */
} DeepeningOutcome;

/* True of `manhattan`, `conflict`, `misplaced` and `pdb`. */
bool deepening_suits(const Estimator *estimator);

/* Looks for a shortest path from the search's start, which must be able to reach the goal. It is
 * meant for an Algorithm's `solve`: it adds to the search's counters, keeps `round` and `bound` up
 * to date, and calls ending_poll on this thread. No solution is shorter than the last `bound`. */
DeepeningOutcome deepening_run(Search *search, DeepeningTask task, Path *path);

#endif
