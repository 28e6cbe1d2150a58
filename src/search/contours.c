#include "tilescope/search/contours.h"

#include "tilescope/base/numbers.h"
#include "tilescope/search/wording.h"

#include <math.h>
#include <stdlib.h>

static const double ROUNDING_ERROR = 1e-9;

/* Above any finite f, yet exact as a double. */
static const double HIGHEST_F = 1e15;

int64_t contour_floor(double f) {
    return (int64_t)clamp_double(f + ROUNDING_ERROR, 0, HIGHEST_F);
}

static int64_t common_divisor(int64_t a, int64_t b) {
    while (a != 0) {
        const int64_t rest = b % a;
        b = a;
        a = rest;
    }
    return b;
}

void f_range_join(FRange *range, const FRange *other) {
    if (!range->has_values)
        *range = *other;
    if (!other->has_values)
        return;
    range->has_fractions |= other->has_fractions;
    if (range->spacing != 1)
        range->spacing = common_divisor(common_divisor(other->spacing, range->spacing),
                                        llabs(other->lowest - range->lowest));
    range->lowest = (int64_t)min_u64(range->lowest, other->lowest);
    range->highest = (int64_t)max_u64(range->highest, other->highest);
}

void f_range_add(FRange *range, double f, bool needs_band) {
    if (!isfinite(f))
        return;
    const int64_t whole = contour_floor(f);
    f_range_join(range, &(FRange){.has_values = true,
                                  .has_fractions = f - (double)whole > ROUNDING_ERROR,
                                  .lowest = whole,
                                  .highest = needs_band ? whole : 0});
}

/* The bands below `pivot` are counted back from it, and the others on from it. The one at C* is as
 * narrow as can be, since it is the only one that a search leaves part of. */
typedef struct {
    int64_t lowest, highest;
    int64_t pivot;
    int64_t pivot_width; /* 0 for that of the others */
} Division;

static bool divide(Bands *bands, const Division *division, int64_t width, int most) {
    const int64_t below = (division->pivot - division->lowest + width - 1) / width;
    int64_t start = division->pivot - below * width;
    for (bands->count = 0; bands->count < most;) {
        const bool is_cheapest = start == division->pivot && division->pivot_width > 0;
        if (is_cheapest)
            bands->cheapest_band = bands->count;
        bands->starts[bands->count++] = start > division->lowest ? start : division->lowest;
        if (start > division->highest)
            return true;
        start += is_cheapest ? division->pivot_width : width;
    }
    return false;
}

Bands bands_make(FRange range, int64_t cheapest, int64_t grain, int most) {
    /* Even, since under Manhattan distance f rises by twos. */
    static const int multiples[] = {1, 2, 4, 6};
    if (cheapest >= 0)
        f_range_add(&range, (double)cheapest, true);
    const int64_t spacing =
        range.has_fractions || grain > 1 ? 1 : (int64_t)max_u64(range.spacing, 1);
    const int64_t unit = spacing * grain;
    const int64_t lowest = range.lowest - range.lowest % grain;
    const bool marks_cheapest = cheapest >= 0 && cheapest % grain == 0;
    const Division division = {lowest, (int64_t)max_u64(range.highest, lowest),
                               marks_cheapest ? cheapest : lowest, marks_cheapest ? unit : 0};
    Bands bands = {.cheapest_band = NO_BAND, .spacing = range.has_fractions ? 0 : spacing};
    for (int64_t power = unit;; power *= 10) {
        for (int i = 0; i < COUNT_OF(multiples); i++) {
            if (divide(&bands, &division, power * multiples[i], most))
                return bands;
        }
    }
}

int bands_find(const Bands *bands, double f) {
    const int64_t whole = contour_floor(f);
    int band = bands->count - 1;
    while (band > 0 && whole < bands->starts[band])
        band--;
    return band;
}

static bool has_one_value(const Bands *bands, int band) {
    return band + 1 < bands->count &&
           bands->starts[band + 1] - bands->starts[band] == bands->spacing;
}

Text band_name(const Bands *bands, int band, bool is_brief) {
    const uint64_t start = (uint64_t)bands->starts[band];
    const Figure first =
        is_brief && start > 9999 ? figure_compact((double)start) : figure_count(start);
    if (has_one_value(bands, band))
        return text_of("%s", first.text);
    if (is_brief || band + 1 == bands->count || bands->spacing == 0)
        return text_of("%s+", first.text);
    return text_of("%s–%s", first.text,
                   figure_count(bands->starts[band + 1] - bands->spacing).text);
}

Text band_condition(const Bands *bands, int band, char letter) {
    const Figure first = figure_count(bands->starts[band]);
    if (has_one_value(bands, band))
        return text_of("%c = %s", letter, first.text);
    if (band + 1 == bands->count)
        return text_of("%c ≥ %s", letter, first.text);
    return text_of("%s ≤ %c < %s", first.text, letter, figure_count(bands->starts[band + 1]).text);
}

Text contour_measure(const SearchConfig *config) {
    return config->algorithm->ranks_by == RANKS_BY_F
               ? text_of("f = %s", config_f_formula(config).text)
               : text_of("g");
}
