/* The Compare screen and the enlarged map. */
#include "app/inspect.h"
#include "app/user.h"

#include "model/racing.h"
#include "support/testing.h"

static Shell *open_compare(const char *start, Entrants entrants) {
    const Scene scene = race_scene(start, entrants);
    return open_shell_on(&scene);
}

static void assert_tidy_with_map(Shell *shell, const char *moment) {
    const Text situation = text_of("%d lanes, %s", model_race(shell->model)->lane_count, moment);
    assert_tidy_at_every_size(shell, situation.text);
    press(shell, "M");
    assert_tidy_at_every_size(shell, text_of("the map of %s", situation.text).text);
    press(shell, "M");
}

static void assert_tidy_throughout(Shell *shell) {
    static const Moment moments[] = {{PHASE_SEARCH, 0}, {PHASE_SEARCH, 0.3},   {PHASE_SEARCH, 0.9},
                                     {PHASE_SEARCH, 1}, {PHASE_SOLUTION, 0.6}, {PHASE_SOLUTION, 1}};
    for (int i = 0; i < COUNT_OF(moments); i++) {
        perform(shell->model, (Command){.kind = COMMAND_SEEK, .moment = moments[i]});
        assert_tidy_with_map(shell, text_of("at moment %d", i).text);
    }
}

static void assert_tidy_with_ever_fewer_lanes(Shell *shell) {
    assert_tidy_throughout(shell);
    while (look_for(shell, "remove lane", 0)) {
        click(shell, "remove lane", 0);
        settle(shell->model);
        assert_tidy_throughout(shell);
    }
    assert_int_equal(model_race(shell->model)->lane_count, 2);
    shell_destroy(shell);
}

TEST(two_to_four_lanes_are_tidy_from_start_to_end) {
    assert_tidy_with_ever_fewer_lanes(
        open_compare(LECTURE_BOARD, (Entrants){{"-a iddfs", "-a greedy", "-a dfs", "-a astar"}}));
}

TEST(the_longest_names_and_failed_lanes_are_tidy) {
    assert_tidy_with_ever_fewer_lanes(open_compare(
        "4 5 0/1 2 3", (Entrants){{"-a iddfs --max-expanded 9", "-a iddfs --max-expanded 12",
                                   "-a greedy:conflict", "-a greedy:misplaced"}}));
    Shell *shell =
        open_compare("1 3 0/5 2 4", (Entrants){{"-a bfs", "-a dfs", "-a hill", "-a beam"}});
    assert_tidy_at_every_size(shell, "unsolvable");
    click(shell, "search anyway", 0);
    assert_tidy_with_ever_fewer_lanes(shell);
}

TEST(the_largest_board_is_tidy) {
    Shell *shell = open_compare(
        NULL, (Entrants){{"-a hill", "-a bfs --max-expanded 900", "-a dfs --max-expanded 2000",
                          "-a astar --max-expanded 500"}});
    perform(shell->model, (Command){.kind = COMMAND_SET_SIZE, .size = {10, 10}});
    assert_tidy_with_ever_fewer_lanes(shell);
}

/* A search would take a day to get this far, so the figures are written in. */
static void inflate(SearchCounters *counters) {
    counters->expanded = counters->generated = 888888888888;
    counters->frontier = counters->max_frontier = counters->reached = 888888888;
    counters->stored = counters->max_stored = 888888888;
    counters->bytes = counters->peak_bytes = 888888888888;
    counters->seconds = 88888;
}

TEST(huge_numbers_are_tidy) {
    Shell *shell = open_compare("4 5 0/1 2 3", (Entrants){{NULL}});
    Race *race = &shell->model->races[SCREEN_COMPARE];
    for (int lanes = 2; lanes <= MAX_LANES; lanes++) {
        for (int round = 0; round < 2; round++) {
            once(shell->model, round == 0 ? COMMAND_STEP_FORWARD : COMMAND_SKIP_FORWARD);
            inflate(&race->lanes[0].now.counters);
            inflate(&race->lanes[0].result.counters);
            assert_tidy_with_map(shell, "with huge numbers");
        }
        once(shell->model, COMMAND_ADD_LANE);
    }
    shell_destroy(shell);
}

TEST(a_race_is_set_up_by_mouse_and_by_keyboard) {
    Shell *shell = open_compare("4 5 0/1 2 3", (Entrants){{NULL}});
    const Race *race = model_race(shell->model);
    click(shell, "add lane", 0);
    assert_int_equal(race->lane_count, 3);
    tab_and_enter(shell, "add lane", 0);
    choose_by_keys(shell, "lane algorithm", 3, "Beam");
    assert_string_equal(race->lanes[3].config.algorithm->name, "beam");
    choose(shell, "race rule", 0, "Same time");
    assert_int_equal(race->rule, RACE_BY_TIME);
    click(shell, "enlarge map", 3);
    assert_int_equal(shell->model->active_lane, 3);
    give(shell, UI_ESCAPE);
    click(shell, "remove lane", 3);
    assert_int_equal(shell->model->active_lane, 2);
    settle(shell->model);
    assert_tooltips(shell, "three lanes");
    shell_destroy(shell);
}

#define MANY_RULES " --order RLDU --goal-test generate --duplicates expanded --ties lifo"

TEST(names_with_many_choices_are_tidy_on_every_screen) {
    Shell *shell =
        open_compare("4 5 0/1 2 3", (Entrants){{"-a greedy:euclidean" MANY_RULES,
                                                "-a astar:misplaced --weight 2.25" MANY_RULES,
                                                "-a dls --depth-limit 3" MANY_RULES,
                                                "-a beam:conflict --beam-width 12345" MANY_RULES}});
    static const char *const screens[] = {"1", "3", "4"};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        press(shell, screens[i]);
        settle(shell->model);
        assert_tidy_at_every_size(shell, "a long name, before the run");
        once(shell->model, COMMAND_SKIP_FORWARD);
        assert_tidy_at_every_size(shell, "a long name, after the run");
    }
    press(shell, "2");
    settle(shell->model);
    assert_tidy_with_ever_fewer_lanes(shell);
}

/* No 3x3 board is more than 31 moves from this goal, and a path has at most three siblings a move.
 */
TEST(the_class_can_add_the_depth_first_search_of_the_textbooks) {
    Shell *shell = open_compare(COURSE_BOARD, (Entrants){{NULL}});
    const Race *race = model_race(shell->model);
    assert_null(look_for(shell, "textbook lane", 0));
    choose(shell, "lane algorithm", 0, "Breadth-first");
    choose(shell, "lane algorithm", 1, "Depth-first");
    settle(shell->model);
    assert_tidy_at_every_size(shell, "the note on memory");
    click(shell, "textbook lane", 0);
    once(shell->model, COMMAND_SKIP_FORWARD);
    assert_null(look_for(shell, "textbook lane", 0));
    assert_int_equal(race->lanes[2].config.depth_limit, 31);
    assert_int_equal(race->lanes[2].result.status, SEARCH_SOLVED);
    assert_in_range(race->lanes[2].result.counters.max_stored, 20, 1 + 4 * 31);
    assert_tidy_at_every_size(shell, "the textbook's lane");
    shell_destroy(shell);
    shell = open_compare("4 5 0/1 2 3",
                         (Entrants){{"-a bfs", "-a dfs", "-a dfs --duplicates path", "-a dls"}});
    assert_tidy_with_ever_fewer_lanes(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_to_four_lanes_are_tidy_from_start_to_end),
        cmocka_unit_test(the_longest_names_and_failed_lanes_are_tidy),
        cmocka_unit_test(the_largest_board_is_tidy),
        cmocka_unit_test(huge_numbers_are_tidy),
        cmocka_unit_test(a_race_is_set_up_by_mouse_and_by_keyboard),
        cmocka_unit_test(names_with_many_choices_are_tidy_on_every_screen),
        cmocka_unit_test(the_class_can_add_the_depth_first_search_of_the_textbooks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
