/* What theory says of a search under the rules in force: whether it is complete and optimal, and
 * its time and space in the worst case. */
#ifndef TILESCOPE_SEARCH_GUARANTEES_H
#define TILESCOPE_SEARCH_GUARANTEES_H

#include "tilescope/search/config.h"

typedef enum {
    GUARANTEE_COMPLETE,
    GUARANTEE_OPTIMAL,
    GUARANTEE_TIME,
    GUARANTEE_SPACE,
    GUARANTEE_COUNT
} GuaranteeKind;

extern const char *const guarantee_titles[GUARANTEE_COUNT];

typedef struct {
    Text answer; /* a few words; an exponent is written as in "O(b^{d+1})" */
    const char *why;
} Guarantee;

/* A custom heuristic counts with the promises that have been found to hold for `goal`. */
Guarantee guarantee_of(const SearchConfig *config, const Board *goal, GuaranteeKind kind);

/* What the letters in a search's time and space stand for: "b branching, d solution's depth". */
Text guarantees_key(const SearchConfig *config, const Board *goal);

#endif
