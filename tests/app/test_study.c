/* The Study screen, as a person uses it. */
#include "tilescope/study/wording.h"

#include "app/inspect.h"
#include "app/user.h"
#include "support/patience.h"
#include "support/testing.h"

/* The 3x2 has 360 boards, none more than 21 moves from the goal. */
static Scene study_scene(void) {
    Scene scene = scene_of("1 2 3/4 0 5", "");
    scene.screen = SCREEN_STUDY;
    scene.sampling = (Sampling){{1, 9, 4}, 3, 1};
    return scene;
}

static Shell *open_study(void) {
    const Scene scene = study_scene();
    return open_shell_on(&scene);
}

/* Iterative deepening that keeps every repeat needs many minutes for the second row. */
static Shell *open_endless_study(void) {
    Scene scene = study_scene();
    scene.sampling.lengths = (Lengths){1, 21, 20};
    scene.shared.duplicates = DUPLICATES_NONE;
    scene.shared.limits.seconds = 1e6;
    scene.sampling.boards = 100;
    scene.size = (BoardSize){3, 3};
    scene.has_start = false;
    return open_shell_on(&scene);
}

static const StudyTable *table_of(const Shell *shell) {
    return &shell->model->study.report.table;
}

static void run_study(Shell *shell) {
    press(shell, "Space");
    settle(shell->model);
    assert_status(shell->model, "study finished");
}

TEST(the_run_button_fills_the_table) {
    Shell *shell = open_study();
    assert_status(shell->model, "ready");
    assert_null(look_for(shell, "timeline", 0));
    click(shell, "play", 0);
    settle(shell->model);
    assert_status(shell->model, "study finished");
    assert_true(model_is_done(shell->model) && !model_is_animating(shell->model));
    for (int search = 0; search < 3; search++) {
        assert_int_equal(table_of(shell)->rows[0].cells[search].solved, 2);
        assert_near(study_cell_mean(&table_of(shell)->rows[2].cells[search], MEASURE_MOVES), 9, 0);
    }
    shell_destroy(shell);
}

TEST(only_a_change_that_matters_empties_the_table) {
    Shell *shell = open_study();
    run_study(shell);
    choose_by_keys(shell, "measure", 0, "Peak frontier");
    type(shell, "s.,rma+-14");
    assert_status(shell->model, "study finished");
    assert_board(&shell->model->start, "1 2 3/4 0 5");
    assert_false(shell->model->is_map_enlarged);
    click(shell, "seed", MORE);
    assert_status(shell->model, "ready");
    assert_false(table_of(shell)->rows[0].is_dealt);
    shell_destroy(shell);
}

static void start_and_await_first_row(Shell *shell) {
    const Patience patience = patience_for("the first row");
    for (press(shell, "Space"); table_of(shell)->rows_done == 0; patience_wait(&patience))
        model_tick(shell->model, shell->model->now);
    assert_status(shell->model, "studying");
}

TEST(cancelling_leaving_and_closing_wait_for_no_search) {
    Shell *shell = open_endless_study();
    start_and_await_first_row(shell);
    assert_tidy_at_every_size(shell, "studying");
    press(shell, "Space");
    assert_status(shell->model, "study cancelled");
    assert_int_equal(study_cell_status(&table_of(shell)->rows[0], 0), CELL_SOLVED);
    start_and_await_first_row(shell);
    type(shell, "14");
    assert_status(shell->model, "study cancelled");
    start_and_await_first_row(shell);
    shell_destroy(shell);
}

TEST(a_weight_brings_up_an_overestimated_board) {
    Shell *shell = open_study();
    const StudyScreenState *study = &shell->model->study;
    tab_and_enter(shell, "study part", STUDY_PART_ACCURACY);
    settle(shell->model);
    assert_int_equal(study->accuracy.audit->boards, 360);
    assert_true(audit_is_admissible(study->accuracy.audit));
    assert_tidy_at_every_size(shell, "an admissible heuristic");
    tab_and_enter(shell, "accuracy plot", 0);
    give(shell, UI_RIGHT);
    assert_tidy(shell, "reading the plot by keys");
    assert_contains(shell->ui.tooltip.text.text, "2 boards at 1 move");
    click(shell, "audited weight", MORE);
    for (int i = 0; i < heuristic_count(); i++) {
        press(shell, "]");
        settle(shell->model);
        assert_false(audit_is_admissible(study->accuracy.audit));
        assert_tidy_at_every_size(shell, "a weighted heuristic");
    }
    assert_tooltips(shell, "a weighted heuristic");
    choose(shell, "size", 0, "4 × 4");
    assert_null(study->accuracy.audit);
    assert_tidy_at_every_size(shell, "too many boards to list");
    assert_non_null(look_for(shell, "enumerable size", 0));
    shell_destroy(shell);
}

TEST(a_crowded_table_stays_tidy) {
    Scene scene = study_scene();
    scene.sampling = (Sampling){{1, STUDY_MAX_LENGTH, 1}, STUDY_MAX_BOARDS, UINT64_MAX};
    scene.shared.limits.expansions = 60;
    scene.shared.costs.kind = COSTS_TILE_NUMBER; /* so that every measure is offered */
    Shell *shell = open_shell_on(&scene);
    click(shell, "add lane", 0);
    assert_tidy_at_every_size(shell, "before a study");
    for (int i = 0; i < algorithm_count(); i++) {
        press(shell, "]");
        run_study(shell);
        assert_tidy_at_every_size(shell, "each algorithm");
    }
    resize(shell, window_shapes[0]);
    click(shell, "longer rows", 0);
    assert_non_null(look_for(shell, "study row", 20));
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        choose(shell, "measure", 0, measure_words[measure].title);
        assert_tidy_at_every_size(shell, measure_words[measure].title);
    }
    assert_tooltips(shell, "a finished study");
    for (int i = 0; i < MAX_LANES; i++)
        click(shell, "remove lane", 0);
    assert_int_equal(shell->model->study.plan.search_count, 1);
    assert_tidy_at_every_size(shell, "one algorithm");
    shell_destroy(shell);
}

static int first_row_after(Shell *shell, int ticks, float notches) {
    for (int i = 0; i < ticks; i++)
        shell_handle(shell, (UiEvent){.kind = UI_WHEEL, .wheel = notches});
    return shell->model->study.choices.first_row;
}

TEST(a_touchpads_ticks_add_up_to_rows) {
    Scene scene = study_scene();
    scene.sampling = (Sampling){{1, STUDY_MAX_LENGTH, 1}, 1, 1};
    scene.shared.limits.expansions = 60;
    Shell *shell = open_shell_on(&scene);
    run_study(shell);
    resize(shell, window_shapes[0]);
    point_at(shell, "study row", 5);
    assert_int_equal(first_row_after(shell, 7, -0.125F), 0);
    assert_int_equal(first_row_after(shell, 1, -0.125F), 1);
    assert_int_equal(first_row_after(shell, 20, -0.125F), 3);
    assert_int_equal(first_row_after(shell, 1, 1), 2);
    assert_int_equal(first_row_after(shell, 2, -1), 4);
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_run_button_fills_the_table),
        cmocka_unit_test(only_a_change_that_matters_empties_the_table),
        cmocka_unit_test(cancelling_leaving_and_closing_wait_for_no_search),
        cmocka_unit_test(a_weight_brings_up_an_overestimated_board),
        cmocka_unit_test(a_crowded_table_stays_tidy),
        cmocka_unit_test(a_touchpads_ticks_add_up_to_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
