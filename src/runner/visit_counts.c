#include "tilescope/runner/visit_counts.h"

#include "tilescope/puzzle/parity.h"

#include <stdlib.h>

enum { BAND_BITS = 5, BANDS_PER_DOUBLING = 1 << BAND_BITS };

/* Only rules that keep repeats make a frontier longer than this on an enumerable space. */
enum { MOST_FRONTIER_NODES = 4000000 };

static int bit_length(uint32_t value) {
    return value == 0 ? 0 : 32 - __builtin_clz(value);
}

int density_band(uint32_t value) {
    const int dropped_bits = max_int(bit_length(value) - BAND_BITS - 1, 0);
    return dropped_bits * BANDS_PER_DOUBLING + (int)(value >> dropped_bits);
}

uint32_t density_band_start(int band) {
    const int dropped_bits = max_int(band / BANDS_PER_DOUBLING - 1, 0);
    return (uint32_t)(band - dropped_bits * BANDS_PER_DOUBLING) << dropped_bits;
}

bool visit_counts_is_enumerable(const Board *start, const Board *goal) {
    return space_is_enumerable(start->size) && parity_can_reach(start, goal);
}

static uint32_t count_spots(const Board *start, const Board *goal) {
    return visit_counts_is_enumerable(start, goal) ? space_of(start).count
                                                   : DENSITY_G_BANDS * DENSITY_H_BANDS;
}

const Heuristic *visit_counts_heuristic(const SearchConfig *config) {
    return config_heuristic(config) ? config_heuristic(config) : heuristic_named("manhattan");
}

bool visit_counts_open(VisitCounts *counts, const SearchConfig *config, const Board *start,
                       const Board *goal, CancelToken cancel) {
    *counts = (VisitCounts){.is_enumerable = visit_counts_is_enumerable(start, goal),
                            .spot_count = count_spots(start, goal),
                            .shape = state_shape(start->size)};
    counts->visits = calloc(counts->spot_count, sizeof *counts->visits);
    if (!counts->visits)
        return false;
    if (config->algorithm->kind == KIND_BIDIRECTIONAL) {
        counts->goal_expansions = calloc(counts->spot_count, sizeof *counts->goal_expansions);
        if (!counts->goal_expansions)
            return false;
    }
    return counts->is_enumerable
               ? distances_measure_until(&counts->from_goal, goal, cancel)
               : estimator_open(&counts->estimator, visit_counts_heuristic(config),
                                config_costs(config), goal, cancel);
}

void visit_counts_close(VisitCounts *counts) {
    free(counts->visits);
    free(counts->goal_expansions);
    distances_free(&counts->from_goal);
    estimator_close(&counts->estimator);
    *counts = (VisitCounts){0};
}

void visit_counts_clear(VisitCounts *counts) {
    memset(counts->visits, 0, counts->spot_count * sizeof *counts->visits);
    if (counts->goal_expansions)
        memset(counts->goal_expansions, 0, counts->spot_count * sizeof *counts->goal_expansions);
}

static uint32_t grid_spot(const VisitCounts *counts, const uint64_t *state, uint32_t depth) {
    uint8_t tiles[MAX_CELLS];
    state_to_tiles(counts->shape, state, tiles);
    const uint32_t h = (uint32_t)(estimator_value(&counts->estimator, tiles) + 0.5);
    return density_band(depth) * DENSITY_H_BANDS + min_int(density_band(h), DENSITY_H_BANDS - 1);
}

uint32_t visit_counts_spot(const VisitCounts *counts, const uint64_t *state, uint32_t depth) {
    return counts->is_enumerable ? space_rank_packed(&counts->from_goal.space, state[0])
                                 : grid_spot(counts, state, depth);
}

uint32_t visit_counts_count(VisitCounts *counts, const uint64_t *state, uint32_t depth,
                            uint64_t expansion, bool is_from_goal) {
    const uint32_t spot = visit_counts_spot(counts, state, depth);
    Visits *visits = &counts->visits[spot];
    if (visits->expansions == 0)
        visits->first_expansion = (uint32_t)min_u64(expansion, UINT32_MAX);
    visits->expansions += visits->expansions < UINT32_MAX;
    if (is_from_goal)
        counts->goal_expansions[spot] += counts->goal_expansions[spot] < UINT32_MAX;
    return counts->is_enumerable ? counts->from_goal.by_rank[spot] : 0;
}

typedef struct {
    const Space *space;
    uint8_t *shades;
} Shading;

static void mark_waiting(void *context, const uint64_t *state) {
    const Shading *shading = context;
    shading->shades[space_rank_packed(shading->space, state[0])] |= SHADE_WAITING;
}

void visit_counts_shade(const VisitCounts *counts, const Search *search, uint8_t *shades) {
    const Visits *visits = counts->visits;
    /* Doubled and made odd, a count has one more bit and is never 0, which spares a branch. */
    for (uint32_t spot = 0, count = counts->spot_count; spot < count; spot++)
        shades[spot] = (uint8_t)(63 - __builtin_clzll((uint64_t)visits[spot].expansions * 2 + 1));
    for (uint32_t spot = 0; counts->goal_expansions && spot < counts->spot_count; spot++) {
        if (counts->goal_expansions[spot] > visits[spot].expansions / 2)
            shades[spot] |= SHADE_FROM_GOAL;
    }
    if (counts->is_enumerable) {
        Shading shading = {&counts->from_goal.space, shades};
        search_visit_frontier(search, MOST_FRONTIER_NODES, mark_waiting, &shading);
    }
}
