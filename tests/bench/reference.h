/* The yardstick: breadth-first over the whole 3x3 space as a textbook has it, with a queue and a
 * hash set. It shares no code with the product, so a ratio to it means the same from one version,
 * and roughly from one machine, to the next. Making it faster would spoil that. */
#ifndef TESTS_BENCH_REFERENCE_H
#define TESTS_BENCH_REFERENCE_H

/* The argument with which the benchmark starts itself to run this in a fresh process. */
#define REFERENCE_ARGUMENT "--reference"

/* Prints `expanded` and `seconds` as `tilescope solve --json` does, and returns an exit code. */
int reference_main(void);

#endif
