/* The boards that the search cases solve: dealt from seeds, or read from files. */
#ifndef TESTS_BENCH_SUITE_H
#define TESTS_BENCH_SUITE_H

#include "tilescope/puzzle/goal.h"

#include <stdnoreturn.h>

enum { MAX_BOARDS = 100, UNKNOWN_LENGTH = -1 };

typedef enum { SUITE_4X4, SUITE_HARD, SUITE_5X5, SUITE_10X10, SUITE_COUNT } SuiteKind;

typedef struct {
    Board board;
    int shortest; /* or UNKNOWN_LENGTH, until a file or a search tells it */
} Task;

typedef struct {
    GoalKind goal;
    int count;
    Task tasks[MAX_BOARDS];
} Suite;

/* Dealt on first use, unless it has been read. */
Suite *suite_of(SuiteKind kind);

/* Takes the first MAX_BOARDS of the file, in any notation of the product's. */
void suite_read_boards(SuiteKind kind, const char *path);

/* A line for each board, in their order: a number and a length. Other lines are passed over. */
void suite_read_lengths(SuiteKind kind, const char *path);

/* Ends the benchmark with a message and exit code 2. */
noreturn void give_up(Text message);

#endif
