/* The numbers that a student's program reports, for one board or in a table of several. */
#ifndef TILESCOPE_HOMEWORK_COUNTS_H
#define TILESCOPE_HOMEWORK_COUNTS_H

#include "tilescope/puzzle/goal.h"

typedef enum {
    METRIC_EXPANDED,
    METRIC_GENERATED,
    METRIC_POPPED,
    METRIC_MAX_FRONTIER,
    METRIC_LENGTH
} Metric;

enum { METRIC_COUNT = METRIC_LENGTH + 1, MAX_COUNT_ROWS = 200 };

typedef struct {
    unsigned given; /* a bit for each Metric */
    uint64_t values[METRIC_COUNT];
} Counts;

static inline bool counts_has(const Counts *counts, Metric metric) {
    return (counts->given >> metric & 1U) != 0;
}

/* "215 expanded", and for all that are given "215 expanded, length 14". */
Text metric_text(Metric metric, uint64_t value);
Text counts_text(const Counts *counts);

typedef struct {
    Board start;
    Board goal;
    Counts counts;
} CountRow;

typedef struct {
    int count;
    CountRow rows[MAX_COUNT_ROWS];
} CountTable;

/* Reads CSV with a column `board` and a column for some of the metrics. `size` may be ANY_SIZE.
 * On success there is a row at least; on failure `line` is where the problem lies, or 0. */
bool count_table_read(CountTable *table, const char *text, size_t length, BoardSize size,
                      const Goal *goal, int *line, Text *problem);

#endif
