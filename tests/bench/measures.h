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
Measure measure_minimised;   /* the same, with the window hidden in mid-search */

/* in_browser.c: the first argument names a measure of tests/web/measure.js, which has its figures.
 */
Measure measure_in_browser;
Measure measure_browser_against_native;

/* soak.c */
Measure measure_soak; /* MB at the end; growth of memory in %, of threads, and of open files */

/* quitting.c: ms after SIGINT, after SIGTERM and, for the window, after its close button. */
Measure measure_stopping;        /* a command, after a moment's work */
Measure measure_stopping_large;  /* once it holds 2 GB */
Measure measure_quitting;        /* the window, after a moment's work */
Measure measure_quitting_large;  /* once it holds 2 GB */
Measure measure_quitting_saving; /* while it saves a picture */

/* exhaustive_bfs.c: ms; the reference's ms; their ratio; MB held; MB of the process. */
Measure measure_exhaustive_bfs;

/* formula.c: seconds. */
Measure measure_verdict;

/* solving.c: here `arguments` are options of `solve`. "Time" is two figures, seconds and units. */
Measure measure_unit;         /* seconds; millions of expansions */
Measure measure_exact_ten;    /* time */
Measure measure_ten;          /* time */
Measure measure_easy_six;     /* time; bytes a board, held by the search and by the process */
Measure measure_cold;         /* time */
Measure measure_cached;       /* time */
Measure measure_large_build;  /* time; GB of the process */
Measure measure_large_cached; /* time */
Measure measure_hard;         /* mean time; units of the slowest */
Measure measure_5x5;          /* seconds, mean and slowest; mean length; its excess in %, or NaN */
Measure measure_10x10;        /* ms of the slowest; mean length */

#endif
