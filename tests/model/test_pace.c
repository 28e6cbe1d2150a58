/* The Auto speed as a curve, and as it plays; and the fixed speeds. */
#include "model/drive.h"

#include "tilescope/model/race/speed.h"

#include "support/testing.h"

/* In steps a second: an eye can follow single slides up to about here. */
static const double FOLLOWABLE = 4;

static const double lengths[] = {1, 2, 9, 20, 33, 409, 45002, 181441, 5e7};

static void assert_sound_curve(const Pace *pace, double length) {
    assert_near(pace_position(pace, 0), 0, 0);
    assert_near(pace_position(pace, pace->seconds), length, length * 1e-6);
    assert_true(pace_position(pace, 0.75) <= 0.75 * FOLLOWABLE);
    double before = 0;
    for (int i = 1; i < 200; i++) {
        const double seconds = pace->seconds * i / 200;
        const double position = pace_position(pace, seconds);
        const double slope = (pace_position(pace, seconds + 1e-6) - position) / 1e-6;
        assert_true(position > before);
        assert_near(pace_seconds(pace, position), seconds, 1e-6);
        assert_near(pace_rate(pace, position), slope, slope * 0.01);
        before = position;
    }
}

TEST(a_search_of_any_length_starts_slowly_and_takes_15_seconds_at_most) {
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        const Pace pace = pace_for_search(&lengths[i], 1);
        assert_sound_curve(&pace, lengths[i]);
        assert_true(pace.seconds <= 15);
    }
}

TEST(a_solution_takes_10_seconds_at_most_and_slows_for_its_last_moves) {
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        const Pace pace = pace_for_solution(lengths[i]);
        assert_sound_curve(&pace, lengths[i]);
        assert_true(pace.seconds <= 10 + 1e-9);
        assert_true(lengths[i] - pace_position(&pace, fmax(pace.seconds - 0.75, 0)) <=
                    0.75 * FOLLOWABLE);
    }
}

TEST(a_search_of_unknown_length_speeds_up_past_any_processor) {
    const Pace pace = pace_for_search((double[]){INFINITY}, 1);
    assert_true(pace_position(&pace, 1) <= FOLLOWABLE);
    assert_true(pace_rate(&pace, pace_position(&pace, 15)) > 1e9);
}

TEST(depth_first_is_watchable_from_end_to_end_in_half_a_minute) {
    Model *model = open_model(COURSE_BOARD, "-a dfs");
    once(model, COMMAND_PLAY_OR_PAUSE);
    let_pass(model, 1.5);
    assert_in_range(expanded(model), 1, 1.5 * FOLLOWABLE);
    while (model->now < 30 && moves_played(model) < 45002 - 2)
        let_pass(model, TICK_SECONDS);
    assert_true(let_finish(model) >= 2 / FOLLOWABLE);
    assert_true(model->now >= 15 && model->now <= 30);
    assert_int_equal(expanded(model), 140720);
    assert_int_equal(moves_played(model), 45002);
    assert_board(&first_lane(model)->motion.board, "1 2 3/4 5 6/7 8 0");
    model_destroy(model);
}

TEST(a_short_run_shows_every_expansion_and_every_move) {
    const char *const expected[] = {"1 2 3/4 0 6/7 5 8", "1 2 3/4 5 6/7 0 8", "1 2 3/4 5 6/7 8 0",
                                    "1 2 3/0 4 6/7 5 8", "1 2 3/4 0 6/7 5 8", "1 2 3/4 5 6/7 0 8",
                                    "1 2 3/4 5 6/7 8 0"};
    Model *model = open_model("1 2 3/0 4 6/7 5 8", "-a astar");
    const Board *shown = &first_lane(model)->motion.board;
    once(model, COMMAND_PLAY_OR_PAUSE);
    for (int i = 0; i < COUNT_OF(expected); i++) {
        const Board before = *shown;
        while (board_equal(shown, &before) && model_is_animating(model))
            let_pass(model, TICK_SECONDS);
        assert_board(shown, expected[i]);
    }
    model_destroy(model);
}

TEST(a_fixed_speed_is_kept_in_both_phases) {
    Model *model = open_model(COURSE_BOARD, "-a astar");
    perform(model, (Command){.kind = COMMAND_SET_SPEED, .speed = {SPEED_FIXED, 4}});
    once(model, COMMAND_PLAY_OR_PAUSE);
    let_pass(model, 3.1);
    assert_int_equal(expanded(model), 12);
    once(model, COMMAND_SKIP_FORWARD);
    perform(model, (Command){.kind = COMMAND_SEEK_MOVE, .move = 5});
    once(model, COMMAND_PLAY_OR_PAUSE);
    let_pass(model, 2.1);
    assert_int_equal(moves_played(model), 5 + 8);
    model_destroy(model);
}

TEST(a_stall_does_not_make_the_run_leap) {
    Model *model = open_model(COURSE_BOARD, "-a astar");
    once(model, COMMAND_PLAY_OR_PAUSE);
    model_tick(model, 3600);
    settle(model);
    assert_in_range(expanded(model), 0, FOLLOWABLE);
    model_destroy(model);
}

TEST(the_speed_keys_run_from_one_step_a_second_to_unthrottled) {
    Model *model = open_model(COURSE_BOARD, "-a astar");
    repeat(model, COMMAND_SLOWER, SPEED_NOTCH_COUNT);
    assert_near(model->speed.steps_per_second, 1, 0);
    for (int notch = 0; notch + 1 < SPEED_NOTCH_COUNT; notch++) {
        const double rate = model->speed.steps_per_second;
        assert_int_equal(model->speed.kind, SPEED_FIXED);
        assert_int_equal(speed_notch_near(rate), notch);
        once(model, COMMAND_FASTER);
        assert_true(race_rate(model_race(model), model->speed) > rate);
    }
    once(model, COMMAND_FASTER);
    assert_int_equal(model->speed.kind, SPEED_MAX);
    once(model, COMMAND_AUTO_SPEED);
    assert_int_equal(model->speed.kind, SPEED_AUTO);
    model_destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_of_any_length_starts_slowly_and_takes_15_seconds_at_most),
        cmocka_unit_test(a_solution_takes_10_seconds_at_most_and_slows_for_its_last_moves),
        cmocka_unit_test(a_search_of_unknown_length_speeds_up_past_any_processor),
        cmocka_unit_test(depth_first_is_watchable_from_end_to_end_in_half_a_minute),
        cmocka_unit_test(a_short_run_shows_every_expansion_and_every_move),
        cmocka_unit_test(a_fixed_speed_is_kept_in_both_phases),
        cmocka_unit_test(a_stall_does_not_make_the_run_leap),
        cmocka_unit_test(the_speed_keys_run_from_one_step_a_second_to_unthrottled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
