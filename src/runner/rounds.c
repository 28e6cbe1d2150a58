#include "tilescope/runner/rounds.h"

/* Well above the expansions between two looks at the counters. */
enum { SMALLEST_TO_GO_BY = 10000 };

void rounds_follow(Rounds *rounds, const SearchCounters *counters) {
    if (counters->round == rounds->round)
        return;
    const bool is_next = counters->round == rounds->round + 1;
    *rounds = (Rounds){.round = counters->round,
                       .began_at = counters->expanded,
                       .last = is_next ? counters->expanded - rounds->began_at : 0,
                       .before_last = is_next ? rounds->last : 0};
}

uint64_t rounds_estimate(const Rounds *rounds) {
    if (rounds->before_last < SMALLEST_TO_GO_BY)
        return 0;
    return (uint64_t)((double)rounds->last * (double)rounds->last / (double)rounds->before_last);
}
