/* What the charts show: the course of a search, condensed so that no peak is lost. */
#ifndef TILESCOPE_RUNNER_HISTORY_H
#define TILESCOPE_RUNNER_HISTORY_H

#include "tilescope/search/config.h"

#include <stddef.h>

enum { ESTIMATE_PARTS = 100, TEMPERATURE_PARTS = 100000 };

typedef enum {
    SERIES_FRONTIER,
    SERIES_DEPTH,
    SERIES_STORED,   /* nodes held */
    SERIES_DISTANCE, /* from the goal; 0 where the space is not enumerable */
    SERIES_ESTIMATE, /* h in hundredths; 0 unless history_has_estimate */
    SERIES_MEMORY,
    SERIES_TEMPERATURE, /* of annealing, in TEMPERATURE_PARTS; otherwise 0 */
    SERIES_COUNT,
} Series;

/* The extremes over the expansions since the sample before, up to and including `last`. */
typedef struct {
    uint64_t last;
    uint64_t low[SERIES_COUNT];
    uint64_t high[SERIES_COUNT];
    uint64_t latest[SERIES_COUNT]; /* the values of expansion `last` */
} Sample;

typedef struct {
    Sample *items;
    size_t count;
    size_t capacity;
} Samples;

/* The first 512 expansions have a sample each; later ones span 1/256 of all that came before.
 * That is finer than a pixel on a linear or a logarithmic axis, and 5,000 cover a billion. */
typedef struct {
    Samples closed; /* not yet handed on */
    Sample open;
    uint64_t open_count;
    uint64_t open_width;
} History;

/* Whether the h of each expansion is recorded. Working it out again slows a search down, so on a
 * large board that is done only where h is what the search follows. */
bool history_has_estimate(const SearchConfig *config, BoardSize size);

/* Returns false, changing nothing, if memory runs out. */
bool samples_append(Samples *samples, const Sample *items, size_t count);
void samples_free(Samples *samples);

/* How many samples end at or before that expansion. */
size_t samples_until(const Samples *samples, uint64_t expansion);

/* An expansion that was recorded before, in an earlier pass over the search, is ignored. */
void history_record(History *history, uint64_t expansion, const uint64_t values[SERIES_COUNT]);
void history_close_sample(History *history);

#endif
