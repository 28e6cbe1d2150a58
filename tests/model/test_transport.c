/* Pause, step, skip and the timeline, both ways and in both phases. Unless it says otherwise, a
 * test has A* on the course board: 408 expansions, a last step that finds the goal, 20 moves. */
#include "model/drive.h"

#include "support/patience.h"
#include "support/plain.h"
#include "support/testing.h"

#define GOAL "1 2 3/4 5 6/7 8 0"
#define SOLUTION "ULLDRUULDDRUULDRURDD"

static Model *model;

static int set_up(void **state) {
    (void)state;
    model = open_model(COURSE_BOARD, "-a astar");
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    model_destroy(model);
    return 0;
}

static void seek(Phase phase, double share) {
    perform(model, (Command){.kind = COMMAND_SEEK, .moment = {phase, share}});
}

static void assert_at_expansion(uint64_t expansion) {
    const Problem problem = problem_of(COURSE_BOARD, "last", "-a astar");
    Search *straight = problem_begin(&problem, NULL);
    search_advance(straight, expansion);
    const Board board = search_current(straight).board;
    search_destroy(straight);
    assert_int_equal(expanded(model), expansion);
    assert_int_equal(race_moment(model_race(model)).phase, PHASE_SEARCH);
    assert_board(lane_board(first_lane(model)), board_text(&board).text);
}

static void assert_at_end_of_search(void) {
    assert_int_equal(expanded(model), 408);
    assert_int_equal(moves_played(model), 0);
    assert_board(lane_board(first_lane(model)), GOAL);
    assert_status(model, "solved in 20 moves");
}

static void assert_at_move(int move) {
    Board board = board_of(COURSE_BOARD);
    for (int i = 0; i < move; i++)
        plain_move(&board, move_from_letter(SOLUTION[i], MOVES_OF_BLANK));
    assert_int_equal(moves_played(model), move);
    assert_int_equal(race_moment(model_race(model)).phase, PHASE_SOLUTION);
    assert_board(lane_board(first_lane(model)), board_text(&board).text);
}

TEST(pausing_holds_the_search_and_its_time) {
    once(model, COMMAND_PLAY_OR_PAUSE);
    let_pass(model, 3);
    const SearchCounters before = first_lane(model)->now.counters;
    once(model, COMMAND_PLAY_OR_PAUSE);
    let_pass(model, 5);
    assert_at_expansion(before.expanded);
    assert_near(first_lane(model)->now.counters.seconds, before.seconds, 0);
    assert_false(model_is_animating(model));
    once(model, COMMAND_PLAY_OR_PAUSE);
    let_pass(model, 1);
    assert_true(expanded(model) > before.expanded);
}

TEST(steps_go_both_ways_through_the_search_and_stop_at_its_start) {
    for (int expansion = 1; expansion <= 4; expansion++) {
        once(model, COMMAND_STEP_FORWARD);
        assert_at_expansion(expansion);
    }
    for (int expansion = 3; expansion >= -1; expansion--) {
        once(model, COMMAND_STEP_BACK);
        assert_at_expansion(max_int(expansion, 0));
    }
}

TEST(steps_cross_between_the_phases_both_ways) {
    once(model, COMMAND_SKIP_FORWARD);
    assert_at_end_of_search();
    for (int move = 0; move <= 21; move++) {
        once(model, COMMAND_STEP_FORWARD);
        assert_at_move(min_int(move, 20));
    }
    for (int move = 19; move >= 0; move--) {
        once(model, COMMAND_STEP_BACK);
        assert_at_move(move);
    }
    once(model, COMMAND_STEP_BACK);
    assert_at_end_of_search();
    once(model, COMMAND_STEP_BACK);
    assert_at_expansion(408);
    once(model, COMMAND_STEP_FORWARD);
    assert_at_end_of_search();
}

TEST(steps_that_outrun_the_thread_all_count) {
    for (int i = 0; i < 60; i++)
        model_apply(model,
                    &(Command){.kind = i % 3 == 2 ? COMMAND_STEP_BACK : COMMAND_STEP_FORWARD});
    settle(model);
    assert_at_expansion(20);
}

TEST(a_step_pauses_the_run) {
    once(model, COMMAND_PLAY_OR_PAUSE);
    let_pass(model, 3);
    const uint64_t before = expanded(model);
    once(model, COMMAND_STEP_BACK);
    let_pass(model, 2);
    assert_at_expansion(before - 1);
}

TEST(skips_go_to_the_ends_of_each_phase_in_turn) {
    repeat(model, COMMAND_STEP_FORWARD, 3);
    once(model, COMMAND_SKIP_BACK);
    assert_at_expansion(0);
    once(model, COMMAND_SKIP_FORWARD);
    assert_at_end_of_search();
    once(model, COMMAND_SKIP_FORWARD);
    assert_at_move(20);
    once(model, COMMAND_SKIP_BACK);
    assert_at_move(0);
    once(model, COMMAND_SKIP_BACK);
    assert_at_expansion(0);
}

TEST(a_skip_while_playing_goes_on_playing) {
    once(model, COMMAND_PLAY_OR_PAUSE);
    once(model, COMMAND_SKIP_FORWARD);
    assert_at_end_of_search();
    assert_true(let_finish(model) > 3);
    assert_at_move(20);
}

TEST(the_timeline_leads_to_the_same_expansion_from_either_side) {
    uint64_t at_tenth[10] = {0};
    for (int tenth = 1; tenth < 10; tenth++) {
        seek(PHASE_SEARCH, tenth / 10.0);
        at_tenth[tenth] = expanded(model);
        assert_in_range(at_tenth[tenth], at_tenth[tenth - 1] + 1, 407);
        assert_near(race_moment(model_race(model)).share, tenth / 10.0, 0.02);
    }
    seek(PHASE_SEARCH, 1);
    assert_at_end_of_search();
    for (int tenth = 9; tenth >= 0; tenth--) {
        seek(PHASE_SEARCH, tenth / 10.0);
        assert_at_expansion(at_tenth[tenth]);
    }
}

TEST(the_timeline_leads_straight_into_the_solution_and_out_again) {
    seek(PHASE_SOLUTION, 0.5);
    assert_at_move(10);
    seek(PHASE_SOLUTION, 1);
    assert_at_move(20);
    seek(PHASE_SOLUTION, 0);
    assert_at_move(0);
    perform(model, (Command){.kind = COMMAND_SEEK_MOVE, .move = 13});
    assert_at_move(13);
    seek(PHASE_SEARCH, 0.5);
    assert_in_range(expanded(model), 1, 407);
    assert_at_expansion(expanded(model));
}

TEST(the_knob_only_moves_forward_while_a_run_plays) {
    once(model, COMMAND_PLAY_OR_PAUSE);
    double before = 0;
    while (model->now < 30 && model_is_animating(model)) {
        let_pass(model, TICK_SECONDS);
        const Moment moment = race_moment(model_race(model));
        assert_true((double)moment.phase + moment.share >= before);
        before = (double)moment.phase + moment.share;
    }
    assert_near(before, PHASE_SOLUTION + 1, 1e-9);
}

TEST(play_after_the_end_plays_it_again_and_restart_goes_back_and_waits) {
    repeat(model, COMMAND_SKIP_FORWARD, 2);
    once(model, COMMAND_PLAY_OR_PAUSE);
    assert_at_expansion(0);
    let_pass(model, 3);
    assert_status(model, "searching");
    once(model, COMMAND_RESTART);
    let_pass(model, 1);
    assert_at_expansion(0);
    assert_status(model, "ready");
}

TEST(restart_overrides_a_search_whose_reports_are_still_unread) {
    model_apply(model, &(Command){.kind = COMMAND_SKIP_FORWARD});
    const Patience patience = patience_for("the thread to get ahead");
    for (int nap = 0; nap < 200; nap++)
        patience_wait(&patience);
    once(model, COMMAND_RESTART);
    assert_at_expansion(0);
}

TEST(an_endless_search_can_be_paused_stepped_and_restarted) {
    model_destroy(model);
    model = open_model(HARD_4X4, "-a iddfs");
    search_flat_out(model);
    once(model, COMMAND_PLAY_OR_PAUSE);
    assert_status(model, "paused");
    const uint64_t steps = first_lane(model)->now.counters.steps;
    once(model, COMMAND_STEP_FORWARD);
    assert_int_equal(first_lane(model)->now.counters.steps, steps + 1);
    repeat(model, COMMAND_STEP_BACK, 2);
    assert_int_equal(first_lane(model)->now.counters.steps, steps - 1);
    once(model, COMMAND_RESTART);
    assert_int_equal(expanded(model), 0);
}

TEST(a_scene_can_open_at_an_expansion) {
    model_destroy(model);
    Scene scene = scene_of(COURSE_BOARD, "-a astar");
    scene.at = 123;
    model = open_scene(&scene);
    assert_at_expansion(123);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(pausing_holds_the_search_and_its_time, set_up, tear_down),
        cmocka_unit_test_setup_teardown(steps_go_both_ways_through_the_search_and_stop_at_its_start,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(steps_cross_between_the_phases_both_ways, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(steps_that_outrun_the_thread_all_count, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_step_pauses_the_run, set_up, tear_down),
        cmocka_unit_test_setup_teardown(skips_go_to_the_ends_of_each_phase_in_turn, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_skip_while_playing_goes_on_playing, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_timeline_leads_to_the_same_expansion_from_either_side,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_timeline_leads_straight_into_the_solution_and_out_again,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_knob_only_moves_forward_while_a_run_plays, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            play_after_the_end_plays_it_again_and_restart_goes_back_and_waits, set_up, tear_down),
        cmocka_unit_test_setup_teardown(restart_overrides_a_search_whose_reports_are_still_unread,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_endless_search_can_be_paused_stepped_and_restarted,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_scene_can_open_at_an_expansion, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
