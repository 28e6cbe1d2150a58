/* The combinations that account for a result, and their summary. */
#ifndef TILESCOPE_HOMEWORK_FITS_H
#define TILESCOPE_HOMEWORK_FITS_H

#include "tilescope/homework/combination.h"

typedef struct {
    int count;
    Combination list[MAX_COMBINATIONS];
} Fits;

static inline void fits_add(Fits *fits, Combination rules) {
    fits->list[fits->count++] = rules;
}

/* Puts those that differ least from `usual` first, and otherwise keeps their order. */
void fits_sort(Fits *fits, Combination usual);

/* For each rule, the values that some fit has. */
RuleGroup fits_span(const Fits *fits);

/* Divides the fits into a few groups that hold exactly them, in the order of their first members.
 * Returns how many. */
int fits_group(const Fits *fits, RuleGroup groups[MAX_COMBINATIONS]);

/* The first fit in one of those groups. */
Combination fits_first_in(const Fits *fits, RuleGroup group);

#endif
