/* A short solution, quickly, for a board of any size. Nothing says that it is the shortest. */
#ifndef TILESCOPE_SEARCH_ALGORITHMS_ANYTIME_BEAM_H
#define TILESCOPE_SEARCH_ALGORITHMS_ANYTIME_BEAM_H

#include "search/budget.h"
#include "tilescope/base/cancel.h"
#include "tilescope/search/search.h"

typedef struct {
    const Board *start;
    const Board *goal;
    uint32_t width;
    size_t length_to_beat;
    uint64_t most_expanded; /* by the count in `counters` */
    Budget *budget;
    SearchCounters *counters; /* it adds to them */
    CancelToken cancel;
} AnytimeBeamRequest;

/* False if it finds nothing shorter or runs out of memory. If it is interrupted, it makes what it
 * can of the best board so far. */
bool anytime_beam_find(const AnytimeBeamRequest *request, Path *path);

#endif
