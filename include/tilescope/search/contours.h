/* Contours: the values of f in a search, divided into a few bands. Uniform cost has no h, so its f
 * is g. Every edge between two bands is a whole number, and the least cost of a solution, C*, is
 * one of them where it is known, so a band lies wholly below C* or not at all. */
#ifndef TILESCOPE_SEARCH_CONTOURS_H
#define TILESCOPE_SEARCH_CONTOURS_H

#include "tilescope/search/algorithm.h"

enum { LEAST_BANDS = 4, MOST_BANDS = 12, NO_BAND = -1 };

/* Whether the search goes by f, and shows its expansions. */
static inline bool config_has_contours(const SearchConfig *config) {
    return algorithm_goes_by_cost(config->algorithm) && !config->is_fast;
}

/* f rounded down. A sum of square roots that falls short of a whole number only by rounding counts
 * as that number. */
int64_t contour_floor(double f);

/* What bands must cover. All zeros has no values. */
typedef struct {
    bool has_values;
    bool has_fractions;
    int64_t lowest;
    int64_t highest; /* of those that need a band; the last band is open, and takes the rest */
    int64_t spacing; /* the greatest common divisor of their differences */
} FRange;

void f_range_add(FRange *range, double f, bool needs_band);
void f_range_join(FRange *range, const FRange *other);

/* Band i holds the f from starts[i] up to, but not including, starts[i + 1]. The last has no end.
 */
typedef struct {
    int64_t starts[MOST_BANDS];
    int count;
    int cheapest_band; /* the one that starts at C*, or NO_BAND */
    int64_t spacing;   /* between the values that occur; 0 if some have fractions */
} Bands;

/* At most `most` bands, which is from LEAST_BANDS to MOST_BANDS. `cheapest` is C*, or -1. Every
 * start is a multiple of `grain`. */
Bands bands_make(FRange range, int64_t cheapest, int64_t grain, int most);

int bands_find(const Bands *bands, double f);

/* "20", "20–23", or "20+" for one that has fractions or no end. The brief form of a range is "20+".
 */
Text band_name(const Bands *bands, int band, bool is_brief);

/* "f = 20", "20 ≤ f < 24" or "f ≥ 24". */
Text band_condition(const Bands *bands, int band, char letter);

/* "f = g + h", or "g". */
Text contour_measure(const SearchConfig *config);

#endif
