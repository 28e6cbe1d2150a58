/* The combinations that account for a result, and their summary. */
#ifndef TILESCOPE_HOMEWORK_FITS_H
#define TILESCOPE_HOMEWORK_FITS_H

#include "tilescope/homework/combination.h"

/* The ways in which a program may count otherwise than Tilescope does. */
typedef enum {
    COUNTS_GOAL = 1 << 0,       /* as expanded */
    COUNTS_START = 1 << 1,      /* as generated */
    COUNTS_ONLY_ADDED = 1 << 2, /* a child that is dropped does not count as generated */
    COUNTING_WAYS = 1 << 3,
} Counting;

typedef struct {
    Combination rules;
    uint8_t counting; /* of Counting */
} RuleFit;

typedef struct {
    int count;
    RuleFit list[MAX_COMBINATIONS];
} Fits;

static inline void fits_add(Fits *fits, RuleFit fit) {
    fits->list[fits->count++] = fit;
}

/* Puts the likeliest first, and otherwise keeps their order. */
void fits_sort(Fits *fits, const SearchConfig *config);

/* NULL if these rules are not among them. */
const RuleFit *fits_find(const Fits *fits, Combination rules);

/* The values that one rule may take in the first fit, while all else stays as it is. */
RuleGroup fits_leeway(const Fits *fits);

/* Picks up to `most` fits that stand for different explanations, the likeliest first. A fit is
 * passed over if it only combines changes to an earlier pick that each fit alone. Returns how many.
 */
int fits_pick_distinct(const Fits *fits, RuleFit *picks, int most);

#endif
