/* The verdict on a heuristic, as a person uses it. */
#include "tilescope/search/custom.h"

#include "app/inspect.h"
#include "app/user.h"
#include "support/plain.h"
#include "support/testing.h"

static Shell *open_verdict(const char *start, const Heuristic *heuristic, double weight) {
    Scene scene = scene_of(start, "");
    scene.screen = SCREEN_STUDY;
    scene.shows_accuracy = true;
    scene.shared.heuristic = heuristic;
    scene.shared.weight = weight;
    return open_shell_on(&scene);
}

static void assert_miss_plays_out(Shell *shell) {
    Model *model = shell->model;
    click(shell, "open miss", 0);
    assert_int_equal(model->screen, SCREEN_SOLVE);
    press(shell, "End");
    settle(model);
    int *distances = plain_distances(&model->goal_board);
    assert_true(first_lane(model)->has_result);
    assert_true((int)first_lane(model)->result.path.length >
                distances[plain_number_of(&model->start)]);
    free(distances);
}

TEST(one_click_opens_a_board_on_which_astar_misses) {
    Shell *shell = open_verdict("1 2 3/4 0 5", heuristic_named("manhattan"), 1);
    assert_null(look_for(shell, "open miss", 0));
    shell_destroy(shell);
    shell = open_verdict("1 2 3/4 0 5", heuristic_named("manhattan"), 5);
    click(shell, "audited blank", 0);
    settle(shell->model);
    assert_near(shell->model->study.accuracy.audit->nearest.h, 2 * 5, 0);
    assert_tidy_at_every_size(shell, "a miss");
    assert_tooltips(shell, "a miss");
    assert_miss_plays_out(shell);
    assert_true(first_lane(shell->model)->config.counts_blank);
    shell_destroy(shell);
}

TEST(another_heuristic_can_be_plotted_against) {
    Shell *shell = open_verdict("1 2 3/4 0 5", heuristic_named("manhattan"), 1);
    const AccuracyState *state = &shell->model->study.accuracy;
    assert_near(state->scatter->most_x, 21, 0);
    choose_by_keys(shell, "plot against", 0, "Misplaced tiles");
    assert_near(state->scatter->most_x, 5, 0);
    for (int i = 1; i < state->set->count; i++) {
        if (&state->set->audits[i] == state->audit)
            continue;
        click(shell, "other heuristic", i);
        assert_ptr_equal(state->against, &state->set->audits[i]);
        assert_tidy_at_every_size(shell, "one against another");
    }
    click(shell, "other heuristic", state->set->count - 1);
    assert_null(state->against);
    shell_destroy(shell);
}

static double huge(const Estimator *estimator, const uint8_t *tiles) {
    (void)estimator;
    return tiles[0] * 123456789.125 + tiles[1];
}

#define LONG_NAME                                                                                  \
    "max(manhattan, gaschnig) + 123456789.125 * board[1] + board[2] -- ééééééé a long note"

static const Heuristic own = {.name = LONG_NAME,
                              .title = LONG_NAME,
                              .short_title = LONG_NAME,
                              .summary = "It is outside the table.",
                              .board_cost = huge};

TEST(a_heuristic_outside_the_table_is_judged_and_stays_on_offer) {
    Scene scene = scene_of("1 2 3/4 0 5", "");
    scene.config_count = 1;
    scene.configs[0] = scene.shared;
    scene.configs[0].heuristic = &own;
    Shell *shell = open_shell_on(&scene);
    const AccuracyState *state = &shell->model->study.accuracy;
    once(shell->model, COMMAND_SHOW_VERDICT);
    assert_int_equal(shell->model->screen, SCREEN_STUDY);
    assert_ptr_equal(state->audit->heuristic, &own);
    assert_int_equal(state->audit->nearest.moves, 0);
    assert_tidy_at_every_size(shell, "a long name and large values");
    press(shell, "]");
    assert_ptr_equal(state->audit->heuristic, heuristic_at(0));
    click(shell, "other heuristic", state->set->count - 1);
    assert_tidy_at_every_size(shell, "against a long name");
    press(shell, "[");
    assert_ptr_equal(state->audit->heuristic, &own);
    shell_destroy(shell);
}

TEST(the_longest_list_and_the_dearest_moves_stay_tidy) {
    Scene scene = scene_of("1 2 3/8 4 0/7 6 5", "");
    scene.goal.kind = GOAL_SPIRAL;
    scene.screen = SCREEN_STUDY;
    scene.shows_accuracy = scene.shared.counts_blank = true;
    scene.shared.heuristic = &own;
    scene.shared.costs = (Costs){COSTS_BY_DIRECTION, {1000, 999, 1, 500}};
    Shell *shell = open_shell_on(&scene);
    assert_int_equal(shell->model->study.accuracy.set->count, heuristic_count() + 1);
    assert_false(shell->model->study.accuracy.audit->has_unit_costs);
    assert_tidy_at_every_size(shell, "ten heuristics");
    choose(shell, "audited heuristic", 0, "Manhattan cost");
    assert_tidy_at_every_size(shell, "dear moves");
    shell_destroy(shell);
}

TEST(a_formula_that_fails_on_a_board_leaves_the_others_their_verdicts) {
    Text error;
    const Heuristic *formula = heuristic_read("board[1] - 1", &error);
    assert_non_null(formula);
    Shell *shell = open_verdict("1 2 3/4 0 5", formula, 1);
    const AccuracyState *state = &shell->model->study.accuracy;
    assert_null(state->audit);
    assert_contains(state->set->failure.text, "-1");
    assert_tidy_at_every_size(shell, "a formula that fails");
    press(shell, "]");
    assert_true(audit_is_consistent(state->audit));
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_click_opens_a_board_on_which_astar_misses),
        cmocka_unit_test(another_heuristic_can_be_plotted_against),
        cmocka_unit_test(a_heuristic_outside_the_table_is_judged_and_stays_on_offer),
        cmocka_unit_test(the_longest_list_and_the_dearest_moves_stay_tidy),
        cmocka_unit_test(a_formula_that_fails_on_a_board_leaves_the_others_their_verdicts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
