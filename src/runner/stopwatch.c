#include "runner/stopwatch.h"

#include <stdbool.h>

enum { LAP_SPACING = 32 };

static bool newest_is_worth_keeping(const Stopwatch *watch) {
    if (watch->newest == 0)
        return true;
    const uint64_t kept = watch->laps[watch->newest - 1].step;
    return watch->newest + 1 < STOPWATCH_LAPS &&
           stopwatch_furthest(watch).step > kept + kept / LAP_SPACING;
}

void stopwatch_extend(Stopwatch *watch, uint64_t step, double seconds) {
    const Lap furthest = stopwatch_furthest(watch);
    if (step <= furthest.step)
        return;
    watch->newest += newest_is_worth_keeping(watch);
    watch->laps[watch->newest] = (Lap){step, furthest.seconds + seconds};
}

void stopwatch_keep_quicker(Stopwatch *watch, const Stopwatch *other) {
    const Lap own = stopwatch_furthest(watch);
    const Lap theirs = stopwatch_furthest(other);
    if (theirs.step > own.step || (theirs.step == own.step && theirs.seconds < own.seconds))
        *watch = *other;
}

double stopwatch_seconds_at(const Stopwatch *watch, uint64_t step) {
    for (int lap = 1; lap <= watch->newest; lap++) {
        const Lap from = watch->laps[lap - 1];
        const Lap to = watch->laps[lap];
        if (step < to.step) {
            const double share = (double)(step - from.step) / (double)(to.step - from.step);
            return from.seconds + share * (to.seconds - from.seconds);
        }
    }
    return stopwatch_furthest(watch).seconds;
}

uint64_t stopwatch_step_at(const Stopwatch *watch, double seconds) {
    for (int lap = 1; lap <= watch->newest; lap++) {
        const Lap from = watch->laps[lap - 1];
        const Lap to = watch->laps[lap];
        if (seconds < to.seconds) {
            const double share = (seconds - from.seconds) / (to.seconds - from.seconds);
            return from.step + (uint64_t)(share * (double)(to.step - from.step));
        }
    }
    return stopwatch_furthest(watch).step;
}
