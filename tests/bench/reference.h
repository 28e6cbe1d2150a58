/* The references: two searches as a textbook has them. They share no code with the product, so a
 * ratio to one means the same from one version, and roughly from one machine, to the next. Making
 * them faster would spoil that. Each prints as `tilescope solve --json` does, and returns an exit
 * code. */
#ifndef TESTS_BENCH_REFERENCE_H
#define TESTS_BENCH_REFERENCE_H

/* The arguments with which the benchmark starts itself to run one in a fresh process. */
#define REFERENCE_ARGUMENT "--reference"
#define REFERENCE_IDASTAR_ARGUMENT "--reference-idastar"

/* Breadth-first over the whole 3x3 space, with a queue and a hash set: `expanded`, `seconds`. */
int reference_main(void);

/* IDA* on each solvable 4x4 of the standard input, in the printed form: `length`, `expanded`. */
int reference_idastar_main(void);

#endif
