/* The computing time of a search, step by step. A step that has been timed is not timed again, so
 * going back and forth never changes the time on show. */
#ifndef TILESCOPE_RUNNER_STOPWATCH_H
#define TILESCOPE_RUNNER_STOPWATCH_H

#include <stdint.h>

/* Laps lie at least 1/32 further each, so this many reach 2^47 steps. */
enum { STOPWATCH_LAPS = 1024 };

typedef struct {
    uint64_t step;
    double seconds;
} Lap;

/* All zeros is a stopwatch at step 0. */
typedef struct {
    Lap laps[STOPWATCH_LAPS];
    int newest; /* the furthest step timed; it moves on until it is far enough to be kept */
} Stopwatch;

static inline Lap stopwatch_furthest(const Stopwatch *watch) {
    return watch->laps[watch->newest];
}

/* Records that going on from the furthest step to `step` took `seconds`. */
void stopwatch_extend(Stopwatch *watch, uint64_t step, double seconds);

/* Of two timings of the same search, `watch` becomes the quicker. One that got less far is not. */
void stopwatch_keep_quicker(Stopwatch *watch, const Stopwatch *other);

/* These interpolate between laps, and stop at the furthest. */
double stopwatch_seconds_at(const Stopwatch *watch, uint64_t step);
uint64_t stopwatch_step_at(const Stopwatch *watch, double seconds);

#endif
