#include "tilescope/runner/history.h"

#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/space.h"
#include "tilescope/search/algorithm.h"

#include <stdlib.h>
#include <string.h>

enum { SAMPLES_PER_SPAN = 256 };

bool history_has_estimate(const SearchConfig *config, BoardSize size) {
    return config_heuristic(config) &&
           (space_is_enumerable(size) || config->algorithm->ranks_by == RANKS_BY_H);
}

bool samples_append(Samples *samples, const Sample *items, size_t count) {
    if (count == 0)
        return true;
    if (samples->count + count > samples->capacity) {
        const size_t capacity = 2 * (samples->count + count);
        Sample *grown = realloc(samples->items, capacity * sizeof *grown);
        if (!grown)
            return false;
        samples->items = grown;
        samples->capacity = capacity;
    }
    memcpy(samples->items + samples->count, items, count * sizeof *items);
    samples->count += count;
    return true;
}

void samples_free(Samples *samples) {
    free(samples->items);
    *samples = (Samples){0};
}

size_t samples_until(const Samples *samples, uint64_t expansion) {
    size_t low = 0;
    size_t high = samples->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (samples->items[middle].last <= expansion)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Without memory the sample stays open and grows wider, which loses detail but no peak. */
void history_close_sample(History *history) {
    if (history->open_count > 0 && samples_append(&history->closed, &history->open, 1))
        history->open_count = 0;
}

void history_record(History *history, uint64_t expansion, const uint64_t values[SERIES_COUNT]) {
    Sample *open = &history->open;
    if (expansion <= open->last)
        return;
    if (history->open_count++ == 0) {
        history->open_width = expansion / SAMPLES_PER_SPAN;
        memcpy(open->low, values, sizeof open->low);
        memcpy(open->high, values, sizeof open->high);
    }
    open->last = expansion;
    memcpy(open->latest, values, sizeof open->latest);
    for (int series = 0; series < SERIES_COUNT; series++) {
        open->low[series] = min_u64(open->low[series], values[series]);
        open->high[series] = max_u64(open->high[series], values[series]);
    }
    if (history->open_count >= history->open_width)
        history_close_sample(history);
}
