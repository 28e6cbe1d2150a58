#include "tilescope/runner/contour_counts.h"

#include <math.h>
#include <stdlib.h>

enum { BOARDS_BETWEEN_POLLS = 1 << 12 };

static void add_count(BandCount *sum, BandCount more) {
    sum->expansions += more.expansions;
    sum->boards += more.boards;
    sum->total += more.total;
}

static void halve_levels(ContourCounts *counts) {
    for (uint32_t level = 1; level < counts->level_count; level++) {
        add_count(&counts->levels[level / 2], counts->levels[level]);
        counts->levels[level] = (BandCount){0};
    }
    for (uint32_t spot = 0; spot < counts->spot_count; spot++) {
        if (counts->spot_levels[spot] != NO_LEVEL)
            counts->spot_levels[spot] /= 2;
    }
    counts->level_count = (counts->level_count + 1) / 2;
    counts->halvings++;
}

static uint16_t make_level(ContourCounts *counts, double f) {
    const uint64_t whole = (uint64_t)contour_floor(f);
    while (whole >> counts->halvings >= MOST_LEVELS)
        halve_levels(counts);
    const uint16_t level = (uint16_t)(whole >> counts->halvings);
    counts->level_count = max_u32(counts->level_count, level + 1U);
    return level;
}

static double f_of(const ContourCounter *counter, const uint8_t *tiles, PathCost g) {
    const double h = counter->estimator.heuristic ? estimator_value(&counter->estimator, tiles) : 0;
    return config_rank(&counter->config, g, h);
}

/* That takes an f that never falls along a path. A depth-first round that stores its boards may
 * still meet one by a costly path first, and never again. */
static bool expands_by_cheapest_paths(const ContourCounter *counter) {
    const SearchConfig *config = &counter->config;
    const Heuristic *heuristic = counter->estimator.heuristic;
    return (!heuristic || (heuristic->is_consistent && config_weight(config) <= 1)) &&
           !(algorithm_deepens(config->algorithm) && config_stores_boards(config));
}

/* The cost from the start to a board is that of the way back, with each move priced as its reverse.
 */
static Costs reversed(const Costs *costs) {
    Costs back = *costs;
    for (Move move = MOVE_UP; costs->kind == COSTS_BY_DIRECTION && move < MOVE_NONE; move++)
        back.prices[move] = costs->prices[move_opposite(move)];
    return back;
}

static bool count_totals(ContourCounter *counter, const Board *start, CancelToken cancel) {
    ContourCounts *counts = &counter->counts;
    const Costs back = reversed(config_costs(&counter->config));
    TrueCosts from_start;
    if (!true_costs_measure(&from_start, start, &back, cancel))
        return false;
    Rank rank = 0;
    for (; rank < from_start.space.count; rank++) {
        if (rank % BOARDS_BETWEEN_POLLS == 0 && cancel_requested(cancel))
            break;
        const Board board = space_board(&from_start.space, rank);
        const double f = f_of(counter, board.tiles, from_start.by_rank[rank]);
        f_range_add(&counts->range, f, false);
        counts->levels[make_level(counts, f)].total++;
    }
    counts->has_totals = rank == from_start.space.count;
    true_costs_free(&from_start);
    return counts->has_totals;
}

static bool prepare(ContourCounter *counter, const Job *job, bool is_enumerable,
                    CancelToken cancel) {
    ContourCounts *counts = &counter->counts;
    const Heuristic *heuristic = config_heuristic(&job->config);
    counts->levels = calloc(MOST_LEVELS, sizeof *counts->levels);
    counts->spot_levels = malloc(counts->spot_count * sizeof *counts->spot_levels);
    if (!counts->levels || !counts->spot_levels ||
        (heuristic && !estimator_open(&counter->estimator, heuristic, config_costs(&job->config),
                                      &job->goal, cancel)))
        return false;
    contour_counter_clear(counter);
    f_range_add(&counts->range, f_of(counter, job->start.tiles, 0), true);
    if (is_enumerable && expands_by_cheapest_paths(counter) &&
        !count_totals(counter, &job->start, cancel))
        return false;
    counter->range_at_start = counts->range;
    return true;
}

ContourCounter *contour_counter_create(const Job *job, const VisitCounts *visits,
                                       CancelToken cancel) {
    ContourCounter *counter = calloc(1, sizeof *counter);
    if (!counter)
        return NULL;
    counter->config = job->config;
    counter->shape = visits->shape;
    counter->counts.spot_count = visits->spot_count;
    if (prepare(counter, job, visits->is_enumerable, cancel))
        return counter;
    contour_counter_destroy(counter);
    return NULL;
}

void contour_counter_destroy(ContourCounter *counter) {
    if (!counter)
        return;
    estimator_close(&counter->estimator);
    free(counter->counts.levels);
    free(counter->counts.spot_levels);
    free(counter);
}

void contour_counter_clear(ContourCounter *counter) {
    ContourCounts *counts = &counter->counts;
    counts->range = counter->range_at_start;
    for (uint32_t level = 0; level < counts->level_count; level++)
        counts->levels[level] = (BandCount){.total = counts->levels[level].total};
    for (uint32_t spot = 0; spot < counts->spot_count; spot++)
        counts->spot_levels[spot] = NO_LEVEL;
}

void contour_counter_count(ContourCounter *counter, const uint64_t *state, PathCost g,
                           uint32_t spot) {
    ContourCounts *counts = &counter->counts;
    uint8_t tiles[MAX_CELLS];
    state_to_tiles(counter->shape, state, tiles);
    const double f = f_of(counter, tiles, g);
    /* An infinite f belongs in the last band, which has no end. */
    const uint16_t level = make_level(counts, f);
    f_range_add(&counts->range, f, true);
    counts->levels[level].expansions++;
    counts->levels[level].boards += counts->has_totals && counts->spot_levels[spot] == NO_LEVEL;
    if (level < counts->spot_levels[spot])
        counts->spot_levels[spot] = level;
}

ContourCounts *contour_counts_copy(const ContourCounts *counts) {
    const size_t level_bytes = counts->level_count * sizeof *counts->levels;
    const size_t spot_bytes = counts->spot_count * sizeof *counts->spot_levels;
    ContourCounts *copy = malloc(sizeof *copy + level_bytes + spot_bytes);
    if (!copy)
        return NULL;
    *copy = *counts;
    copy->levels = memcpy(copy + 1, counts->levels, level_bytes);
    copy->spot_levels = memcpy(copy->levels + counts->level_count, counts->spot_levels, spot_bytes);
    return copy;
}

static int band_of_level(const ContourCounts *counts, const Bands *bands, uint32_t level) {
    return bands_find(bands, (double)((uint64_t)level << counts->halvings));
}

void contour_counts_by_band(const ContourCounts *counts, const Bands *bands, BandCount *by_band) {
    memset(by_band, 0, (size_t)bands->count * sizeof *by_band);
    for (uint32_t level = 0; level < counts->level_count; level++) {
        const BandCount count = counts->levels[level];
        if (count.expansions > 0 || count.total > 0)
            add_count(&by_band[band_of_level(counts, bands, level)], count);
    }
}

void contour_counts_shade(const ContourCounts *counts, const Bands *bands, const uint8_t *shades,
                          uint8_t *banded) {
    uint8_t by_level[MOST_LEVELS + 1];
    for (uint32_t level = 0; level < counts->level_count; level++) {
        if (counts->levels[level].expansions > 0)
            by_level[level] = (uint8_t)(band_of_level(counts, bands, level) + 1);
    }
    by_level[NO_LEVEL] = 0;
    const uint16_t *levels = counts->spot_levels;
    for (uint32_t spot = 0, count = counts->spot_count; spot < count; spot++)
        banded[spot] = by_level[levels[spot]] | (shades[spot] & SHADE_WAITING);
}
