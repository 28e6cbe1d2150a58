/* Counts how often a search has expanded each spot of the map. A spot is one board if the state
 * space is small enough to enumerate, and otherwise one square of a grid of g against h. */
#ifndef TILESCOPE_RUNNER_VISIT_COUNTS_H
#define TILESCOPE_RUNNER_VISIT_COUNTS_H

#include "tilescope/puzzle/space.h"
#include "tilescope/search/search.h"
#include "tilescope/search/state.h"

/* A spot's shade is 0 if it was never expanded and n if 2^(n-1) times or more, plus these flags: it
 * is in the frontier; most of its expansions were in a tree that grows from the goal. */
enum { SHADE_WAITING = 0x80, SHADE_FROM_GOAL = 0x40, SHADE_LEVEL_MASK = 0x3f };

/* The grid is exact below 64 and then has 32 bands to each doubling. */
enum { DENSITY_G_BANDS = 736, DENSITY_H_BANDS = 224 };

#define NO_SPOT UINT32_MAX

typedef struct {
    uint32_t expansions; /* both stop at UINT32_MAX */
    uint32_t first_expansion;
} Visits;

typedef struct {
    bool is_enumerable;
    uint32_t spot_count;
    Visits *visits;
    uint32_t *goal_expansions; /* by spot, those from the goal; NULL unless bidirectional */
    StateShape shape;
    Distances from_goal; /* if the spots are boards */
    Estimator estimator; /* if not: the search's own heuristic, or Manhattan distance */
} VisitCounts;

int density_band(uint32_t value);
uint32_t density_band_start(int band);

/* Whether spots are boards: the map needs true distances from both ends. */
bool visit_counts_is_enumerable(const Board *start, const Board *goal);

/* The h of the grid. */
const Heuristic *visit_counts_heuristic(const SearchConfig *config);

/* Returns false if interrupted or out of memory. Either way, visit_counts_close frees what it
 * holds. */
bool visit_counts_open(VisitCounts *counts, const SearchConfig *config, const Board *start,
                       const Board *goal, CancelToken cancel);
void visit_counts_close(VisitCounts *counts);
void visit_counts_clear(VisitCounts *counts);

uint32_t visit_counts_spot(const VisitCounts *counts, const uint64_t *state, uint32_t depth);

/* Counts an expansion, and returns its board's distance from the goal, or 0 if that is unknown. */
uint32_t visit_counts_count(VisitCounts *counts, const uint64_t *state, uint32_t depth,
                            uint64_t expansion, bool is_from_goal);

/* Fills a shade for each spot. */
void visit_counts_shade(const VisitCounts *counts, const Search *search, uint8_t *shades);

#endif
