/* The controls of hill climbing and annealing. */
#include "app/inspect.h"
#include "app/user.h"

#include "support/testing.h"

static const SearchConfig *running(Shell *shell, int lane) {
    settle(shell->model);
    return &model_race(shell->model)->lanes[lane].running;
}

static void enter(Shell *shell, const char *name, const char *number) {
    click(shell, name, 0);
    type(shell, number);
    give(shell, UI_ENTER);
}

TEST(annealing_has_a_temperature_a_cooling_and_a_seed) {
    Shell *shell = open_shell(COURSE_BOARD, "");
    assert_null(look_for(shell, "local search", 0));
    click(shell, "algorithm", row_of("anneal"));
    click(shell, "local search", 0);
    assert_null(look_for(shell, "restarts", 0));
    enter(shell, "temperature", "3.5");
    enter(shell, "cooling", "0.9999999");
    assert_near(running(shell, 0)->cooling, 0.9999999, 1e-12);
    assert_tidy_at_every_size(shell, "annealing's panel");
    enter(shell, "cooling", "0.99");
    click(shell, "new seed", 0);
    assert_near(running(shell, 0)->temperature, 3.5, 0);
    assert_int_not_equal(running(shell, 0)->seed, DEFAULT_SEARCH_SEED);
    assert_tooltips(shell, "annealing's panel");
    give(shell, UI_ESCAPE);
    repeat(shell->model, COMMAND_STEP_FORWARD, 3);
    assert_tidy_at_every_size(shell, "annealing");
    const Samples *samples = &model_race(shell->model)->lanes[0].samples;
    assert_near((double)samples->items[1].high[SERIES_TEMPERATURE] / TEMPERATURE_PARTS, 3.465,
                1e-4);
    shell_destroy(shell);
}

TEST(hill_climbing_has_a_seed_once_it_restarts) {
    Shell *shell = open_shell(COURSE_BOARD, "-a hill");
    click(shell, "local search", 0);
    assert_null(look_for(shell, "new seed", 0));
    click(shell, "sideways", MORE);
    enter(shell, "restarts", "1000");
    assert_non_null(look_for(shell, "new seed", 0));
    assert_int_equal(running(shell, 0)->sideways, 1);
    assert_int_equal(running(shell, 0)->restarts, 1000);
    assert_tidy_at_every_size(shell, "hill climbing's panel");
    shell_destroy(shell);
}

TEST(the_lanes_of_a_race_share_one_seed) {
    Scene scene = scene_of(COURSE_BOARD, "");
    scene.screen = SCREEN_COMPARE;
    Shell *shell = open_shell_on(&scene);
    choose(shell, "lane algorithm", 1, "Annealing");
    click(shell, "rules", 1);
    click(shell, "local search in panel", 1);
    enter(shell, "search seed", "77");
    assert_int_equal(running(shell, 0)->seed, 77);
    assert_int_equal(running(shell, 1)->seed, 77);
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(annealing_has_a_temperature_a_cooling_and_a_seed),
        cmocka_unit_test(hill_climbing_has_a_seed_once_it_restarts),
        cmocka_unit_test(the_lanes_of_a_race_share_one_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
