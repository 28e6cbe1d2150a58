#include "tilescope/runner/history.h"

#include "tilescope/base/numbers.h"

#include "support/testing.h"

/* Noise, so that nearly every sample has its extremes somewhere in its middle. */
static uint64_t value_at(uint64_t expansion, int series) {
    return mix_bits(expansion * SERIES_COUNT + series) % 1000000;
}

static void record(History *history, uint64_t first, uint64_t last) {
    for (uint64_t expansion = first; expansion <= last; expansion++) {
        uint64_t values[SERIES_COUNT];
        for (int series = 0; series < SERIES_COUNT; series++)
            values[series] = value_at(expansion, series);
        history_record(history, expansion, values);
    }
}

static void assert_extremes(const Sample *sample, uint64_t first, int series) {
    uint64_t low = UINT64_MAX;
    uint64_t high = 0;
    for (uint64_t expansion = first; expansion <= sample->last; expansion++) {
        low = min_u64(low, value_at(expansion, series));
        high = max_u64(high, value_at(expansion, series));
    }
    assert_int_equal(sample->low[series], low);
    assert_int_equal(sample->high[series], high);
    assert_int_equal(sample->latest[series], value_at(sample->last, series));
}

static void assert_covers(const Samples *samples, uint64_t expansions) {
    uint64_t covered = 0;
    for (size_t i = 0; i < samples->count; i++) {
        for (int series = 0; series < SERIES_COUNT; series++)
            assert_extremes(&samples->items[i], covered + 1, series);
        covered = samples->items[i].last;
    }
    assert_int_equal(covered, expansions);
}

TEST(condensing_keeps_every_peak_and_trough) {
    History history = {0};
    record(&history, 1, 100000);
    history_close_sample(&history);
    assert_covers(&history.closed, 100000);
    samples_free(&history.closed);
}

TEST(samples_begin_singly_and_stay_few_and_fine) {
    History history = {0};
    record(&history, 1, 100000);
    const Sample *samples = history.closed.items;
    for (size_t i = 1; i < history.closed.count; i++) {
        const uint64_t first = samples[i - 1].last + 1;
        assert_in_range(samples[i].last - first + 1, 1, max_u64(first / 256, 1));
    }
    /* 512, and then 256 for each factor of e, with a little over for the rounding. */
    assert_in_range(history.closed.count, 512, 512 + 1.2 * 256 * log(100000.0 / 512));
    samples_free(&history.closed);
}

TEST(a_replay_adds_only_what_is_new) {
    History history = {0};
    record(&history, 1, 3001);
    record(&history, 1, 700);
    record(&history, 1, 5000);
    history_close_sample(&history);
    history_close_sample(&history);
    assert_covers(&history.closed, 5000);
    samples_free(&history.closed);
}

TEST(samples_are_counted_up_to_an_expansion) {
    Samples samples = {0};
    assert_int_equal(samples_until(&samples, 5), 0);
    assert_true(samples_append(&samples, (Sample[]){{.last = 1}, {.last = 4}}, 2));
    assert_true(samples_append(&samples, (Sample[]){{.last = 5}, {.last = 6}, {.last = 8}}, 3));
    const size_t expected[] = {0, 1, 1, 1, 2, 3, 4, 4, 5, 5};
    for (uint64_t expansion = 0; expansion < 10; expansion++)
        assert_int_equal(samples_until(&samples, expansion), expected[expansion]);
    samples_free(&samples);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(condensing_keeps_every_peak_and_trough),
        cmocka_unit_test(samples_begin_singly_and_stay_few_and_fine),
        cmocka_unit_test(a_replay_adds_only_what_is_new),
        cmocka_unit_test(samples_are_counted_up_to_an_expansion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
