/* How often a short search is run to time it. Cold caches and other programs only ever add to a
 * time, so the least of several runs is the one to show. */
#ifndef TILESCOPE_SEARCH_TIMING_H
#define TILESCOPE_SEARCH_TIMING_H

#include <stdbool.h>

enum { MOST_TIMED_RUNS = 5 };

/* What the runs after the first may take together. */
#define SECONDS_FOR_TIMING 0.06

/* After so many `runs`, of which the quickest took `seconds`. */
static inline bool timing_wants_another_run(int runs, double seconds) {
    return runs < MOST_TIMED_RUNS && runs * seconds <= SECONDS_FOR_TIMING;
}

#endif
