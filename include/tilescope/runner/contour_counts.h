/* Counts a search's expansions by their f. The window chooses the bands, for all lanes together, so
 * the counts are kept by level: f rounded down, and halved as often as it takes to fit. */
#ifndef TILESCOPE_RUNNER_CONTOUR_COUNTS_H
#define TILESCOPE_RUNNER_CONTOUR_COUNTS_H

#include "tilescope/runner/visit_counts.h"
#include "tilescope/search/contours.h"

enum { MOST_LEVELS = UINT16_MAX, NO_LEVEL = UINT16_MAX };

/* Of one level or one band. */
typedef struct {
    uint64_t expansions;
    /* These two only where there are totals. */
    uint32_t boards; /* different ones expanded */
    uint32_t total;  /* of the whole space, whose cheapest path gives them this f */
} BandCount;

typedef struct {
    FRange range;
    int halvings;
    /* The space is enumerable, and each board is sure to be first expanded by a cheapest path. */
    bool has_totals;
    uint32_t level_count;
    uint32_t spot_count;
    BandCount *levels;
    uint16_t *spot_levels; /* the lowest at which each spot was expanded, or NO_LEVEL */
} ContourCounts;

typedef struct {
    ContourCounts counts;
    SearchConfig config;
    Estimator estimator; /* if the search has a heuristic */
    StateShape shape;
    FRange range_at_start;
} ContourCounter;

/* NULL if memory runs out or it is interrupted. The job must have contours. */
ContourCounter *contour_counter_create(const Job *job, const VisitCounts *visits,
                                       CancelToken cancel);
void contour_counter_destroy(ContourCounter *counter);
void contour_counter_clear(ContourCounter *counter);
void contour_counter_count(ContourCounter *counter, const uint64_t *state, PathCost g,
                           uint32_t spot);

/* One block, to be given to free(). NULL if memory runs out. */
ContourCounts *contour_counts_copy(const ContourCounts *counts);

/* What the starts of bands must be multiples of. */
static inline int64_t contour_counts_grain(const ContourCounts *counts) {
    return (int64_t)1 << counts->halvings;
}

/* Fills one count for each band. */
void contour_counts_by_band(const ContourCounts *counts, const Bands *bands, BandCount *by_band);

/* Copies a shade for each spot, with 1 more than its band in place of how often it was expanded. */
void contour_counts_shade(const ContourCounts *counts, const Bands *bands, const uint8_t *shades,
                          uint8_t *banded);

#endif
