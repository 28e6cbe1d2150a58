/* The list of earlier results on the present board. */
#include "model/drive.h"

#include "support/testing.h"

static void solve_with(Model *model, const char *options) {
    configure(model, options);
    once(model, COMMAND_SKIP_FORWARD);
}

static void assert_listed(const Model *model, int index, size_t length, uint64_t expansions) {
    assert_true(index < model->results.count);
    assert_int_equal(model->results.items[index].length, length);
    assert_int_equal(model->results.items[index].counters.expanded, expansions);
}

TEST(results_are_listed_newest_first_and_once_for_each_choice) {
    Model *model = open_model(COURSE_BOARD, "-a astar");
    solve_with(model, "-a astar");
    solve_with(model, "-a greedy");
    solve_with(model, "-a astar:conflict");
    solve_with(model, "-a astar");
    assert_int_equal(model->results.count, 3);
    assert_listed(model, 0, 20, 408);
    assert_listed(model, 1, 20, 213);
    assert_listed(model, 2, 60, 191);
    model_destroy(model);
}

TEST(a_result_is_not_given_away_before_the_search_is_shown_to_end) {
    Model *model = open_model(COURSE_BOARD, "-a astar");
    repeat(model, COMMAND_STEP_FORWARD, 3);
    assert_int_equal(model->results.count, 0);
    once(model, COMMAND_SKIP_FORWARD);
    once(model, COMMAND_RESTART);
    assert_int_equal(model->results.count, 1);
    model_destroy(model);
}

TEST(another_board_or_goal_clears_the_list) {
    const Command changes[] = {{.kind = COMMAND_SHUFFLE},
                               {.kind = COMMAND_SET_SIZE, .size = {2, 2}},
                               {.kind = COMMAND_SET_GOAL, .goal = GOAL_SPIRAL}};
    Model *model = open_model("4 5 0/1 2 3", "-a bfs");
    for (int i = 0; i < COUNT_OF(changes); i++) {
        solve_with(model, "-a bfs");
        assert_int_equal(model->results.count, 1);
        perform(model, changes[i]);
        assert_int_equal(model->results.count, 0);
    }
    model_destroy(model);
}

TEST(a_full_list_drops_its_oldest) {
    Results results = {.count = 0};
    SearchConfig config = config_of("-a dls");
    for (config.depth_limit = 1; config.depth_limit <= MAX_RESULTS + 3; config.depth_limit++)
        results_add(&results, &config, &(SearchResult){.status = SEARCH_STUCK});
    assert_int_equal(results.count, MAX_RESULTS);
    for (int i = 0; i < MAX_RESULTS; i++)
        assert_int_equal(results.items[i].config.depth_limit, MAX_RESULTS + 3 - i);
}

TEST(a_search_has_the_same_time_on_every_screen) {
    Model *model = open_model(COURSE_BOARD, "-a astar");
    once(model, COMMAND_SKIP_FORWARD);
    const double seconds = first_lane(model)->result.counters.seconds;
    assert_true(seconds > 0);
    once(model, COMMAND_TREE_SCREEN);
    assert_near(first_lane(model)->now.counters.seconds, seconds, 0);
    once(model, COMMAND_COMPARE_SCREEN);
    configure(model, "-a astar");
    for (RaceRule rule = RACE_BY_EXPANSIONS; rule <= RACE_BY_TIME; rule++) {
        perform(model, (Command){.kind = COMMAND_SET_RACE_RULE, .race_rule = rule});
        once(model, COMMAND_SKIP_FORWARD);
        for (int lane = 0; lane < 2; lane++)
            assert_near(model_race(model)->lanes[lane].result.counters.seconds, seconds, 0);
    }
    assert_near(model->results.items[0].counters.seconds, seconds, 0);
    model_destroy(model);
}

/* From 1 2 3/0 4 6/7 5 8, each of the three moves home takes one off the Manhattan distance. */
TEST(the_h_of_each_expansion_is_kept_for_the_chart) {
    Model *model = open_model("1 2 3/0 4 6/7 5 8", "-a hill");
    once(model, COMMAND_SKIP_FORWARD);
    const Samples *samples = &first_lane(model)->samples;
    assert_int_equal(samples->count, 3);
    for (size_t i = 0; i < samples->count; i++)
        assert_int_equal(samples->items[i].high[SERIES_ESTIMATE], (3 - i) * ESTIMATE_PARTS);
    model_destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_are_listed_newest_first_and_once_for_each_choice),
        cmocka_unit_test(a_result_is_not_given_away_before_the_search_is_shown_to_end),
        cmocka_unit_test(another_board_or_goal_clears_the_list),
        cmocka_unit_test(a_full_list_drops_its_oldest),
        cmocka_unit_test(a_search_has_the_same_time_on_every_screen),
        cmocka_unit_test(the_h_of_each_expansion_is_kept_for_the_chart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
