/* A custom heuristic's value for every board that can reach one goal, in an enumerable space. They
 * are worked out by the first thread that asks, and shared by all. */
#ifndef TILESCOPE_SEARCH_CUSTOM_VALUES_H
#define TILESCOPE_SEARCH_CUSTOM_VALUES_H

#include "search/custom/source.h"

typedef struct {
    const CustomSource *source;
    Costs costs;
    Board goal;
    Space space;
    double *by_rank;
    uint8_t *bytes_by_rank;   /* the same where bytes can hold them, to spare the cache; or NULL */
    const Heuristic *checked; /* the variant whose promises hold under these costs */
} Values;

/* The board must be able to reach the goal. */
static ALWAYS_INLINE double values_of(const Values *values, Packed board, int blank) {
    const Rank rank = space_rank_with_blank(&values->space, board, blank);
    return values->bytes_by_rank ? values->bytes_by_rank[rank] : values->by_rank[rank];
}

/* Waits if another thread is at work on the same. `error` is set on TABLES_FAILED. Only on
 * TABLES_READY is there anything to release. */
TablesOutcome values_acquire(const Values **values, const CustomSource *source, const Costs *costs,
                             const Board *goal, const TableRequest *request, Text *error);

/* Accepts NULL. */
void values_release(const Values *values);

/* fill.c: sets the two arrays, which the caller frees, and `checked` from the other fields. */
TablesOutcome values_fill(Values *values, const TableRequest *request, Text *error);

/* table.c: reads `by_rank` from the source's CSV text. */
TablesOutcome values_read_table(Values *values, CancelToken cancel, Text *error);

#endif
