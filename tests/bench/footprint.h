#ifndef TESTS_BENCH_FOOTPRINT_H
#define TESTS_BENCH_FOOTPRINT_H

#include "cli/program.h"

typedef struct {
    double megabytes; /* resident */
    double threads;
    double files;
} Footprint;

/* Of a process that is still running. */
Footprint footprint_of(Process process);

#endif
