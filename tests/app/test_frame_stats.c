#include "app/frame_stats.h"

#include "support/testing.h"

TEST(percentiles_are_right_to_a_hundredth_of_a_millisecond) {
    static FrameStats stats;
    for (int frame = 1000; frame >= 1; frame--)
        frame_stats_add(&stats, frame * 1e-4);
    assert_near(frame_stats_percentile(&stats, 0.5), 50, 0.0101);
    assert_near(frame_stats_percentile(&stats, 0.99), 99, 0.0101);
    assert_near(frame_stats_percentile(&stats, 1), 100, 1e-9);
}

TEST(a_frame_beyond_the_last_bin_is_reported_in_full) {
    static FrameStats stats = {.first_frame_ms = 42, .animated_frames = 120, .animated_seconds = 2};
    frame_stats_add(&stats, 0.001995);
    frame_stats_add(&stats, 3);
    assert_string_equal(
        frame_stats_json(&stats).text,
        "{\"frames\":2,\"work_ms_p50\":2.00,\"work_ms_p99\":3000.00,"
        "\"work_ms_max\":3000.00,\"first_frame_ms\":42.0,\"frames_per_second\":60.0}");
}

TEST(without_animation_there_is_no_frame_rate) {
    static FrameStats stats;
    assert_contains(frame_stats_json(&stats).text, "\"frames_per_second\":null}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(percentiles_are_right_to_a_hundredth_of_a_millisecond),
        cmocka_unit_test(a_frame_beyond_the_last_bin_is_reported_in_full),
        cmocka_unit_test(without_animation_there_is_no_frame_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
