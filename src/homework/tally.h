/* What one run of a search counted, and how a program that counts otherwise would report it. */
#ifndef TILESCOPE_HOMEWORK_TALLY_H
#define TILESCOPE_HOMEWORK_TALLY_H

#include "tilescope/homework/counts.h"
#include "tilescope/homework/fits.h"

typedef struct {
    uint64_t values[METRIC_COUNT];
    uint64_t added; /* children that joined the frontier */
    bool is_solved;
} Tally;

static inline Tally tally_of(const SearchCounters *counters, uint64_t added) {
    return (Tally){.values = {[METRIC_EXPANDED] = counters->expanded,
                              [METRIC_GENERATED] = counters->generated,
                              [METRIC_POPPED] = counters->popped,
                              [METRIC_MAX_FRONTIER] = counters->max_frontier},
                   .added = added};
}

/* Of a search that is over. */
static inline Tally tally_take(Search *search, uint64_t added) {
    SearchResult result = search_take_result(search);
    Tally tally = tally_of(&result.counters, added);
    tally.is_solved = result.status == SEARCH_SOLVED;
    tally.values[METRIC_LENGTH] = result.path.length;
    search_result_free(&result);
    return tally;
}

static inline uint64_t tally_value(const Tally *tally, Metric metric, unsigned counting) {
    const uint64_t value = tally->values[metric];
    if (metric == METRIC_EXPANDED)
        return value + (tally->is_solved && (counting & COUNTS_GOAL));
    if (metric == METRIC_GENERATED)
        return (counting & COUNTS_ONLY_ADDED ? tally->added : value) +
               ((counting & COUNTS_START) != 0);
    return value;
}

#endif
