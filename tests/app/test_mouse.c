/* The Solve screen by mouse alone. */
#include "app/user.h"

#include "support/plain.h"
#include "support/testing.h"

static void assert_solves_with(Shell *shell, uint64_t expansions, const char *status) {
    click(shell, "skip forward", 0);
    settle(shell->model);
    assert_int_equal(expanded(shell->model), expansions);
    assert_status(shell->model, status);
}

TEST(pick_an_algorithm_shuffle_and_watch_it_solve) {
    Shell *shell = open_shell(NULL, "");
    Model *model = shell->model;
    choose(shell, "size", 0, "4 × 2");
    const Board shuffled = model->start;
    click(shell, "algorithm", row_of("bfs"));
    click(shell, "shuffle", 0);
    let_finish(model);
    assert_false(plain_same(&model->start, &shuffled));
    click(shell, "play", 0);
    assert_status(model, "searching");
    let_finish(model);

    const Board goal = board_of("1 2 3 4/5 6 7 0");
    int *distances = plain_distances(&goal);
    assert_status(model,
                  text_of("solved in %d moves", distances[plain_number_of(&model->start)]).text);
    assert_string_equal(model->results.items[0].config.algorithm->name, "bfs");
    assert_true(plain_same(&first_lane(model)->motion.board, &goal));
    free(distances);
    shell_destroy(shell);
}

TEST(the_heuristic_and_the_rules_reach_the_search) {
    Shell *shell = open_shell("3 2 6/1 0 5/4 8 7", "");
    choose(shell, "heuristic", 0, heuristic_named("conflict")->title);
    assert_solves_with(shell, 87, "solved in 16 moves");
    choose(shell, "heuristic", 0, heuristic_named("manhattan")->title);
    click(shell, "rules", 0);
    choose(shell, "order", 0, "RDLU");
    click(shell, "close panel", 0);
    assert_solves_with(shell, 185, "solved in 16 moves");
    click(shell, "rules", 0);
    click(shell, "usual rules", 0);
    choose(shell, "ties", 0, "Newest");
    click(shell, "close panel", 0);
    assert_solves_with(shell, 141, "solved in 16 moves");
    assert_int_equal(shell->model->results.count, 3);
    shell_destroy(shell);
}

TEST(a_heuristic_for_breadth_first_is_disabled_and_says_why) {
    Shell *shell = open_shell("4 5 0/1 2 3", "-a bfs");
    click(shell, "heuristic", 0);
    assert_null(look_for(shell, "menu item", 0));
    assert_contains(shell->ui.tooltip.text.text, "uses no heuristic");
    shell_destroy(shell);
}

TEST(rules_that_do_not_apply_are_disabled_and_say_why) {
    static const char *const rules[][2] = {
        {"goal test", "halves meet"}, {"duplicates", "keep every board"}, {"ties", "no ties"}};
    Shell *shell = open_shell("4 5 0/1 2 3", "-a bidir");
    click(shell, "rules", 0);
    for (int i = 0; i < COUNT_OF(rules); i++) {
        click(shell, rules[i][0], 0);
        assert_null(look_for(shell, "menu item", 0));
        assert_contains(shell->ui.tooltip.text.text, rules[i][1]);
    }
    shell_destroy(shell);
}

TEST(the_transport_works_both_ways_at_any_scale) {
    Shell *shell = open_shell(COURSE_BOARD, "");
    Model *model = shell->model;
    shell_resize(shell, 2560, 1600, 2);
    click(shell, "step forward", 0);
    click(shell, "step forward", 0);
    click(shell, "step back", 0);
    settle(model);
    assert_int_equal(expanded(model), 1);
    drag(shell, "timeline", 0.1F, 1.2F);
    settle(model);
    assert_int_equal(moves_played(model), 20);
    click(shell, "move", 6);
    assert_int_equal(moves_played(model), 7);
    drag(shell, "timeline", 0.9F, 0.4F);
    settle(model);
    assert_in_range(expanded(model), 2, 407);
    click(shell, "skip back", 0);
    assert_status(model, "ready");
    shell_destroy(shell);
}

TEST(the_slider_takes_over_from_auto_and_hands_back) {
    Shell *shell = open_shell("4 5 0/1 2 3", "");
    drag(shell, "speed", 0.5F, -0.2F);
    assert_int_equal(shell->model->speed.kind, SPEED_FIXED);
    assert_near(shell->model->speed.steps_per_second, 1, 0);
    drag(shell, "speed", 0.5F, 1.2F);
    assert_int_equal(shell->model->speed.kind, SPEED_MAX);
    click(shell, "auto speed", 0);
    assert_int_equal(shell->model->speed.kind, SPEED_AUTO);
    shell_destroy(shell);
}

TEST(an_unsolvable_board_offers_the_goal_it_can_reach) {
    Shell *shell = open_shell("2 8 3/1 6 4/7 0 5", "");
    assert_status(shell->model, "unsolvable");
    click(shell, "reachable goal", 0);
    assert_solves_with(shell, 5, "solved in 5 moves");
    shell_destroy(shell);
}

TEST(any_size_can_be_stepped_to) {
    Shell *shell = open_shell("4 5 0/1 2 3", "");
    choose(shell, "size", 0, "Another size…");
    click(shell, "columns", LESS);
    click(shell, "rows", MORE);
    assert_board(&shell->model->goal_board, "1 2/3 4/5 0");
    shell_destroy(shell);
}

TEST(a_notice_keeps_off_the_buttons_and_goes_at_a_click_or_escape) {
    Shell *shell = open_shell("4 5 0/1 2 3", "");
    Model *model = shell->model;
    shell_resize(shell, 900, 600, 1);
    press(shell, "h");
    notice_show(&model->notice, NOTICE_NEWS, text_of("A message long enough to reach the buttons."),
                model->now);
    const Rect button = place_of(shell, "solve from here", 0);
    click(shell, "stop playing", 0);
    assert_false(model->hand.is_playing);
    assert_true(notice_is_shown(&model->notice, model->now));
    shell_move_pointer(shell, (Point){450, button.y});
    give(shell, UI_PRESS);
    give(shell, UI_RELEASE);
    assert_false(notice_is_shown(&model->notice, model->now));
    notice_show(&model->notice, NOTICE_TROUBLE, text_of("Another."), model->now);
    give(shell, UI_ESCAPE);
    assert_false(notice_is_shown(&model->notice, model->now));
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pick_an_algorithm_shuffle_and_watch_it_solve),
        cmocka_unit_test(the_heuristic_and_the_rules_reach_the_search),
        cmocka_unit_test(a_heuristic_for_breadth_first_is_disabled_and_says_why),
        cmocka_unit_test(rules_that_do_not_apply_are_disabled_and_say_why),
        cmocka_unit_test(the_transport_works_both_ways_at_any_scale),
        cmocka_unit_test(the_slider_takes_over_from_auto_and_hands_back),
        cmocka_unit_test(an_unsolvable_board_offers_the_goal_it_can_reach),
        cmocka_unit_test(any_size_can_be_stepped_to),
        cmocka_unit_test(a_notice_keeps_off_the_buttons_and_goes_at_a_click_or_escape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
