/* Several lanes under one transport. */
#include "tilescope/model/race/lineup.h"
#include "tilescope/model/race/speed.h"

#include "model/racing.h"
#include "support/testing.h"

#include <time.h>

#define SMALL_BOARD "4 5 0/1 2 3"

static const Entrants four_kinds = {{"-a dfs", "-a astar", "-a bidir", "-a idastar"}};

static void seek(Model *model, Phase phase, double share) {
    perform(model, (Command){.kind = COMMAND_SEEK, .moment = {phase, share}});
}

/* The slow speeds would take minutes, so the end is skipped to after a while. */
static void race_at(Model *model, Speed speed) {
    once(model, COMMAND_RESTART);
    perform(model, (Command){.kind = COMMAND_SET_SPEED, .speed = speed});
    once(model, COMMAND_PLAY_OR_PAUSE);
    let_pass(model, 1.5);
    assert_lanes_follow_the_engine(model);
    if (!race_is_search_over(model_race(model)))
        once(model, COMMAND_SKIP_FORWARD);
    assert_lanes_end_as_the_engine(model);
}

TEST(lanes_end_as_plain_searches_at_every_speed_and_by_both_rules) {
    Model *model = open_race(SMALL_BOARD, four_kinds);
    for (RaceRule rule = RACE_BY_EXPANSIONS; rule <= RACE_BY_TIME; rule++) {
        set_race_rule(model, rule);
        for (int notch = 0; notch < SPEED_NOTCH_COUNT; notch++)
            race_at(model, speed_at_notch(notch));
        race_at(model, (Speed){SPEED_AUTO, 0});
        let_finish(model);
        assert_true(model_is_done(model));
    }
    model_destroy(model);
}

TEST(seeking_back_and_forth_changes_no_count) {
    Model *model = open_race(SMALL_BOARD, four_kinds);
    Random random = random_seeded(3);
    for (RaceRule rule = RACE_BY_EXPANSIONS; rule <= RACE_BY_TIME; rule++) {
        set_race_rule(model, rule);
        for (int i = 0; i < 60; i++) {
            seek(model, i % 5 == 4 ? PHASE_SOLUTION : PHASE_SEARCH,
                 random_below(&random, 11) / 10.0);
            repeat(model, i % 2 ? COMMAND_STEP_BACK : COMMAND_STEP_FORWARD, i % 4);
            assert_lanes_follow_the_engine(model);
        }
        seek(model, PHASE_SOLUTION, 1);
        assert_lanes_end_as_the_engine(model);
        assert_true(model_is_done(model));
    }
    model_destroy(model);
}

TEST(the_default_race_takes_between_8_and_35_seconds) {
    Model *model = open_race(LECTURE_BOARD, (Entrants){{NULL}});
    assert_status(model, "ready");
    once(model, COMMAND_PLAY_OR_PAUSE);
    assert_status(model, "racing");
    assert_in_range(let_finish(model), 8, 34);
    assert_status(model, "race finished");
    assert_lanes_end_as_the_engine(model);
    assert_int_equal(model_race(model)->lanes[1].playback.played, 10);
    model_destroy(model);
}

/* Nothing settles in between, so that each change meets threads at work. */
TEST(lanes_come_and_go_in_mid_race) {
    static const Command changes[] = {
        {.kind = COMMAND_ADD_LANE},
        {.kind = COMMAND_RESTART},
        {.kind = COMMAND_ADD_LANE},
        {.kind = COMMAND_REMOVE_LANE, .lane = 0},
        {.kind = COMMAND_SET_RACE_RULE, .race_rule = RACE_BY_TIME},
        {.kind = COMMAND_ADD_LANE},
        {.kind = COMMAND_REMOVE_LANE, .lane = 3},
        {.kind = COMMAND_SET_RACE_RULE, .race_rule = RACE_BY_EXPANSIONS},
        {.kind = COMMAND_NEXT_ALGORITHM},
    };
    Model *model = open_race(LECTURE_BOARD, (Entrants){{NULL}});
    for (int i = 0; i < COUNT_OF(changes); i++) {
        if (race_is_running(model_race(model)))
            model_apply(model, &(Command){.kind = COMMAND_PLAY_OR_PAUSE});
        search_flat_out(model);
        model_apply(model, &changes[i]);
    }
    seek(model, PHASE_SOLUTION, 1);
    assert_lanes_end_as_the_engine(model);
    model_destroy(model);
}

/* This search would not end, and its thread is always further on than it has reported. */
TEST(an_unthrottled_search_slows_down_from_where_its_thread_is) {
    for (int pauses = 0; pauses <= 1; pauses++) {
        Model *model = open_model(HARD_4X4, "-a iddfs");
        search_flat_out(model);
        nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
        for (int i = 0; i < 2 * pauses; i++)
            model_apply(model, &(Command){.kind = COMMAND_PLAY_OR_PAUSE});
        perform(model, (Command){.kind = COMMAND_SET_SPEED, .speed = speed_at_notch(0)});
        assert_lanes_follow_the_engine(model);
        const uint64_t before = expanded(model);
        let_pass(model, 3);
        assert_in_range(expanded(model), before + 1, before + 10);
        model_destroy(model);
    }
}

TEST(a_stuck_or_limited_lane_holds_up_no_other) {
    Scene scene = race_scene(
        COURSE_BOARD, (Entrants){{"-a hill", "-a dfs --max-expanded 50", "-a bfs", "-a astar"}});
    scene.memory_is_chosen = true;
    scene.configs[2].limits.bytes = 200000;
    Model *model = open_scene(&scene);
    const Lane *lanes = model_race(model)->lanes;
    perform(model, (Command){.kind = COMMAND_SET_SPEED, .speed = {SPEED_MAX, 0}});
    for (RaceRule rule = RACE_BY_EXPANSIONS; rule <= RACE_BY_TIME; rule++) {
        set_race_rule(model, rule);
        once(model, COMMAND_PLAY_OR_PAUSE);
        let_finish(model);
        assert_status(model, "race finished");
        assert_int_equal(lanes[0].result.status, SEARCH_STUCK);
        assert_int_equal(lanes[1].result.status, SEARCH_LIMIT);
        assert_int_equal(lanes[1].result.counters.expanded, 50);
        assert_int_equal(lanes[2].result.status, SEARCH_LIMIT);
        assert_int_equal(lanes[3].playback.played, 20);
        assert_lanes_end_as_the_engine(model);
    }
    model_destroy(model);
}

TEST(an_unsolvable_board_ends_the_race_before_it_starts) {
    Model *model = open_race(UNSOLVABLE_BOARD, (Entrants){{NULL}});
    once(model, COMMAND_PLAY_OR_PAUSE);
    let_finish(model);
    assert_status(model, "unsolvable");
    model_destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lanes_end_as_plain_searches_at_every_speed_and_by_both_rules),
        cmocka_unit_test(seeking_back_and_forth_changes_no_count),
        cmocka_unit_test(the_default_race_takes_between_8_and_35_seconds),
        cmocka_unit_test(lanes_come_and_go_in_mid_race),
        cmocka_unit_test(an_unthrottled_search_slows_down_from_where_its_thread_is),
        cmocka_unit_test(a_stuck_or_limited_lane_holds_up_no_other),
        cmocka_unit_test(an_unsolvable_board_ends_the_race_before_it_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
