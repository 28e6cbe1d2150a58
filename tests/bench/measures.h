/* The ways to measure the real executable. docs/benchmarks.md gives the method of each. */
#ifndef TESTS_BENCH_MEASURES_H
#define TESTS_BENCH_MEASURES_H

enum { MAX_FIGURES = 5 };

/* Starts the program with `arguments`, and fills in the figures that its comment lists. */
typedef void Measure(const char *const *arguments, double figures[MAX_FIGURES]);

/* in_window.c */
Measure measure_frames;      /* frames a second; ms of work, median and 99%; seconds in all */
Measure measure_first_frame; /* ms by the program's clock; ms from the start of the process */
Measure measure_idling;      /* per cent of a core */

/* sweep.c */
Measure measure_sweep; /* ms; the reference's ms; their ratio; MB held; MB of the process */

/* median.c: sorts the values, of which there must be an odd number. */
double median_of(double *values, int count);

#endif
