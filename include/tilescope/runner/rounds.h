/* The sizes of the last rounds of an iterative deepening search, from which the size of the
 * present round is estimated. */
#ifndef TILESCOPE_RUNNER_ROUNDS_H
#define TILESCOPE_RUNNER_ROUNDS_H

#include "tilescope/search/search.h"

enum { ROUNDS_KEPT = 10 };

typedef struct {
    double bound;
    uint64_t expanded;
} Round;

typedef struct {
    uint32_t number; /* of the present round */
    uint64_t began_at;
    int count;
    Round recent[ROUNDS_KEPT]; /* the present one first, and then those just before it */
} Rounds;

/* Call often: the ends of rounds are known only as closely as the calls come. */
void rounds_follow(Rounds *rounds, const SearchCounters *counters);

/* Each round is about as many times larger than the last as that was than the one before. Returns 0
 * while the rounds are too small to tell. */
uint64_t rounds_estimate(const Rounds *rounds);

#endif
