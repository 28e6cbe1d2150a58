/* A case of the benchmark: what to run, how to measure it, and the figures that come out. */
#ifndef TESTS_BENCH_CASE_H
#define TESTS_BENCH_CASE_H

#include "bench/measures.h"

#include <stdbool.h>

enum { DEFAULT_TURNS = 5, MAX_TURNS = 99 };

/* The last is a ratio to the figure of BASELINE_COMMIT, so it shows only in a comparison. */
typedef enum { NO_TARGET, UNDER, AT_MOST, AT_LEAST, AT_MOST_OF_BASELINE } Bound;

#define BASELINE_COMMIT "9ecef40"

/* A figure is held against its target as it is printed, with that many decimals. */
typedef struct {
    const char *name;
    const char *unit;
    int decimals;
    Bound bound;
    double target;
} Metric;

typedef struct {
    const char *name;
    const char *title;
    Measure *measure;
    const char *const *arguments;
    const Metric *metrics; /* in the order of the measure's figures */
} Case;

/* Measures this build once, and prints each figure beside its target. Returns false if one is
 * missed. */
bool case_check_targets(const Case *chosen);

/* Measures this build and `other_program` alternately, `turns` times each, and prints the ratio of
 * each figure. */
void case_compare(const Case *chosen, const char *other_program, int turns);

#endif
