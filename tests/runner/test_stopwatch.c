#include "runner/stopwatch.h"

#include "support/testing.h"

TEST(a_new_stopwatch_stands_at_zero) {
    const Stopwatch watch = {0};
    assert_near(stopwatch_seconds_at(&watch, 100), 0, 0);
    assert_int_equal(stopwatch_step_at(&watch, 1), 0);
}

TEST(it_interpolates_between_laps_and_stops_at_the_furthest) {
    Stopwatch watch = {0};
    stopwatch_extend(&watch, 100, 1);
    stopwatch_extend(&watch, 200, 4);
    const Lap expected[] = {{0, 0}, {50, 0.5}, {100, 1}, {125, 2}, {200, 5}};
    for (int i = 0; i < 5; i++) {
        assert_near(stopwatch_seconds_at(&watch, expected[i].step), expected[i].seconds, 1e-12);
        assert_int_equal(stopwatch_step_at(&watch, expected[i].seconds), expected[i].step);
    }
    assert_near(stopwatch_seconds_at(&watch, 900), 5, 0);
    assert_int_equal(stopwatch_step_at(&watch, 60), 200);
}

TEST(a_second_pass_is_not_timed) {
    Stopwatch watch = {0};
    stopwatch_extend(&watch, 100, 1);
    stopwatch_extend(&watch, 40, 7);
    stopwatch_extend(&watch, 100, 7);
    assert_int_equal(stopwatch_furthest(&watch).step, 100);
    assert_near(stopwatch_furthest(&watch).seconds, 1, 0);
}

TEST(far_more_slices_than_laps_lose_no_time) {
    Stopwatch watch = {0};
    for (uint64_t slice = 1; slice <= 200000; slice++)
        stopwatch_extend(&watch, slice * 1000, slice <= 100000 ? 0.001 : 0.003);
    assert_near(stopwatch_seconds_at(&watch, 50000000), 50, 1e-6);
    assert_near(stopwatch_seconds_at(&watch, 150000000), 250, 1e-6);
    assert_near(stopwatch_furthest(&watch).seconds, 400, 1e-6);
}

TEST(it_keeps_time_when_the_laps_run_out) {
    Stopwatch watch = {0};
    int slices = 0;
    for (uint64_t step = 1; step < UINT64_MAX / 2; step += step / 31 + 1, slices++)
        stopwatch_extend(&watch, step, 1);
    assert_true(slices > STOPWATCH_LAPS);
    assert_near(stopwatch_furthest(&watch).seconds, slices, 0);
}

TEST(of_two_timings_the_quicker_whole_one_is_kept) {
    static const Lap rivals[] = {{100, 3}, {100, 1}, {60, 0.5}};
    static const double kept[] = {2, 1, 1};
    Stopwatch watch = {0};
    stopwatch_extend(&watch, 100, 2);
    for (int i = 0; i < 3; i++) {
        Stopwatch rival = {0};
        stopwatch_extend(&rival, rivals[i].step, rivals[i].seconds);
        stopwatch_keep_quicker(&watch, &rival);
        assert_near(stopwatch_seconds_at(&watch, 100), kept[i], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_stopwatch_stands_at_zero),
        cmocka_unit_test(it_interpolates_between_laps_and_stops_at_the_furthest),
        cmocka_unit_test(a_second_pass_is_not_timed),
        cmocka_unit_test(far_more_slices_than_laps_lose_no_time),
        cmocka_unit_test(it_keeps_time_when_the_laps_run_out),
        cmocka_unit_test(of_two_timings_the_quicker_whole_one_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
