/* Auto and Row by row in the window. */
#include "app/inspect.h"
#include "app/user.h"

#include "views/solve/solve.h"

#include "support/patience.h"
#include "support/testing.h"

static Shell *open_scrambled(BoardSize size, const char *options) {
    Scene scene = scene_of(NULL, options);
    scene.size = size;
    scene.shuffle.kind = SHUFFLE_UNIFORM;
    return open_shell_on(&scene);
}

TEST(a_hopeless_search_offers_auto) {
    Shell *shell = open_scrambled((BoardSize){4, 3}, "-a dfs");
    assert_tidy_at_every_size(shell, "warning");
    click(shell, "use auto", 0);
    let_finish(shell->model);
    assert_true(first_lane(shell->model)->result.shortest);
    assert_null(look_for(shell, "use auto", 0));
    assert_tidy_at_every_size(shell, "solved by auto");
    shell_destroy(shell);
}

TEST(a_fast_search_is_not_run_again_to_go_back) {
    Shell *shell = open_scrambled((BoardSize){6, 6}, "-a auto --max-expanded 50000");
    Model *model = shell->model;
    once(model, COMMAND_SKIP_FORWARD);
    const SearchCounters first = first_lane(model)->now.counters;
    once(model, COMMAND_RESTART);
    assert_status(model, "ready");
    assert_int_equal(expanded(model), 0);
    once(model, COMMAND_SKIP_FORWARD);
    assert_int_equal(expanded(model), first.expanded);
    assert_near(first_lane(model)->now.counters.seconds, first.seconds, 0);
    shell_destroy(shell);
}

TEST(a_fast_search_reports_as_it_goes_and_can_be_abandoned) {
    Shell *shell = open_scrambled((BoardSize){10, 10}, "-a auto");
    Model *model = shell->model;
    const Patience patience = patience_for("a report from within the step");
    for (press(shell, "End"); expanded(model) == 0; patience_wait(&patience))
        model_tick(model, model->now);
    assert_status(model, "searching");
    once(model, COMMAND_PLAY_OR_PAUSE);
    assert_status(model, "ready");
    once(model, COMMAND_TREE_SCREEN);
    assert_string_equal(first_lane(model)->config.algorithm->name, "rows");
    shell_destroy(shell);
}

TEST(row_by_row_says_which_tile_it_is_placing) {
    Shell *shell = open_shell(HARD_4X4, "-a rows");
    once(shell->model, COMMAND_STEP_FORWARD);
    assert_string_equal(headline_of(shell->model, (Brevity){NAME_USUAL, true}).heading.text,
                        "Placing tile 1");
    assert_tidy_at_every_size(shell, "placing");
    shell_destroy(shell);
}

TEST(a_click_on_the_banner_of_a_table_build_does_not_reach_the_board) {
    Shell *shell = open_shell(COURSE_BOARD, "");
    for (int has_banner = 1; has_banner >= 0; has_banner--) {
        shell->model->is_building_tables = has_banner;
        shell_move_pointer(shell, (Point){USUAL_WIDTH / 2.0F - 40, USUAL_HEIGHT / 2.0F});
        give(shell, UI_PRESS);
        assert_int_equal(shell->ui.held == NO_WIDGET, has_banner);
        give(shell, UI_RELEASE);
    }
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hopeless_search_offers_auto),
        cmocka_unit_test(a_fast_search_is_not_run_again_to_go_back),
        cmocka_unit_test(a_fast_search_reports_as_it_goes_and_can_be_abandoned),
        cmocka_unit_test(row_by_row_says_which_tile_it_is_placing),
        cmocka_unit_test(a_click_on_the_banner_of_a_table_build_does_not_reach_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
