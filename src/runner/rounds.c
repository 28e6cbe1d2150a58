#include "tilescope/runner/rounds.h"

#include "tilescope/base/numbers.h"

#include <string.h>

/* Well above the expansions between two looks at the counters. */
enum { SMALLEST_TO_GO_BY = 10000 };

void rounds_follow(Rounds *rounds, const SearchCounters *counters) {
    if (counters->round == rounds->number + 1) {
        rounds->recent[0].expanded = counters->expanded - rounds->began_at;
        memmove(rounds->recent + 1, rounds->recent, (ROUNDS_KEPT - 1) * sizeof(Round));
        rounds->count = min_int(rounds->count + 1, ROUNDS_KEPT);
    } else if (counters->round != rounds->number) {
        rounds->count = counters->round > 0;
    }
    if (counters->round != rounds->number || counters->expanded < rounds->began_at)
        rounds->began_at = counters->expanded;
    rounds->number = counters->round;
    rounds->recent[0] = (Round){counters->bound, counters->expanded - rounds->began_at};
}

uint64_t rounds_estimate(const Rounds *rounds) {
    if (rounds->count < 3 || rounds->recent[2].expanded < SMALLEST_TO_GO_BY)
        return 0;
    const double last = (double)rounds->recent[1].expanded;
    return (uint64_t)(last * last / (double)rounds->recent[2].expanded);
}
