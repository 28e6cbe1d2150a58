/* What the cases share: the executable that is measured, its private cache of tables, and a
 * trial, which is one timed process that solves some boards and has its answers checked. */
#ifndef TESTS_BENCH_TRIAL_H
#define TESTS_BENCH_TRIAL_H

#include "bench/suite.h"

typedef struct {
    int length;
    bool is_shortest;
    double expanded;
    double reached;
    double peak_bytes;
} Answer;

typedef struct {
    double seconds; /* from starting the process until it has ended */
    double resident_bytes;
    Answer answers[MAX_BOARDS];
} Trial;

/* Gives `program` the boards on its standard input, if there are any. Gives up unless it solves
 * each, at a length that agrees with all that is known of that board; a length that it says is the
 * shortest is known from then on. */
Trial trial_run(const char *program, const char *const *arguments, Task *const *tasks, int count);

/* Points the programs started from now on at the cache of that name, which is empty at first.
 * All lie in a temporary folder that goes when the benchmark ends. */
void use_private_cache(const char *name);

/* The same, after removing whatever that cache holds. */
void use_empty_cache(const char *name);

/* Chooses the `tilescope` that the cases measure from now on: that path, or this build's if it is
 * NULL. The path is not copied. */
void select_program(const char *path);
const char *measured_program(void);

/* Sorts the values, of which there must be at least one. */
double median_of(double *values, int count);

#endif
