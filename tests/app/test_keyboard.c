/* The Solve screen by keyboard alone. */
#include "app/user.h"

#include "support/testing.h"

TEST(pick_an_algorithm_shuffle_and_watch_it_solve) {
    Shell *shell = open_shell(NULL, "");
    Model *model = shell->model;
    choose_by_keys(shell, "size", 0, "3 × 2");
    tab_and_enter(shell, "algorithm", row_of("idastar"));
    tab_and_enter(shell, "shuffle options", 0);
    tab_and_enter(shell, "shuffle moves", SHUFFLE_DISTANCE);
    type(shell, "14");
    give(shell, UI_ENTER);
    give(shell, UI_ESCAPE);
    assert_int_equal(model->panel, PANEL_NONE);
    press(shell, "s");
    let_finish(model);
    press(shell, "Space");
    assert_status(model, "searching");
    let_finish(model);
    assert_status(model, "solved in 14 moves");
    assert_string_equal(model->results.items[0].config.algorithm->name, "idastar");
    assert_board(&first_lane(model)->motion.board, "1 2 3/4 5 0");
    shell_destroy(shell);
}

TEST(a_menu_in_a_panel_works_and_escape_closes_one_at_a_time) {
    Shell *shell = open_shell("3 2 6/1 0 5/4 8 7", "");
    tab_and_enter(shell, "rules", 0);
    choose_by_keys(shell, "order", 0, "LRUD");
    give(shell, UI_ENTER);
    give(shell, UI_ESCAPE);
    assert_int_equal(shell->model->panel, PANEL_RULES);
    give(shell, UI_ESCAPE);
    assert_int_equal(shell->model->panel, PANEL_NONE);
    press(shell, "End");
    settle(shell->model);
    assert_int_equal(expanded(shell->model), 189);
    shell_destroy(shell);
}

TEST(home_and_end_stay_in_an_open_menu) {
    Shell *shell = open_shell(COURSE_BOARD, "");
    tab_and_enter(shell, "export", 0);
    press(shell, "End");
    const Menu *menu = &shell->ui.menu;
    assert_string_equal(menu->list.items[menu->highlighted].label, "Copy command line");
    press(shell, "Home");
    assert_int_equal(menu->highlighted, 0);
    settle(shell->model);
    assert_status(shell->model, "ready");
    shell_destroy(shell);
}

TEST(characters_typed_into_a_number_are_no_shortcuts) {
    Shell *shell = open_shell("4 5 0/1 2 3", "");
    tab_and_enter(shell, "weight", 0);
    type(shell, "2.s5");
    give(shell, UI_ENTER);
    settle(shell->model);
    assert_near(first_lane(shell->model)->config.weight, 2.5, 0);
    assert_board(&shell->model->start, "4 5 0/1 2 3");
    assert_status(shell->model, "ready");
    shell_destroy(shell);
}

TEST(a_held_key_repeats_steps_but_not_play) {
    Shell *shell = open_shell("4 5 0/1 2 3", "");
    for (int i = 0; i < 4; i++)
        shell_press_key(shell, ".", i > 0);
    settle(shell->model);
    assert_int_equal(expanded(shell->model), 4);
    for (int i = 0; i < 4; i++)
        shell_press_key(shell, "Space", i > 0);
    assert_status(shell->model, "searching");
    shell_destroy(shell);
}

TEST(help_opens_and_closes) {
    Shell *shell = open_shell("4 5 0/1 2 3", "");
    press(shell, "?");
    assert_int_equal(shell->model->panel, PANEL_HELP);
    press(shell, "F1");
    assert_int_equal(shell->model->panel, PANEL_NONE);
    press(shell, "F1");
    give(shell, UI_ESCAPE);
    assert_int_equal(shell->model->panel, PANEL_NONE);
    shell_destroy(shell);
}

static void assert_scale_turns_back_at_once(Shell *shell, const char *away, const char *back) {
    for (int i = 0; i < 30; i++)
        press(shell, away);
    const float at_end = shell_scale(shell);
    assert_true(at_end >= MIN_SCALE && (float)shell->height / at_end > MIN_WINDOW_HEIGHT - 0.01);
    press(shell, back);
    assert_true(shell_scale(shell) != at_end);
    press(shell, "Ctrl+0");
    assert_near(shell_scale(shell), 1, 0);
}

TEST(the_scale_stops_at_its_ends_and_turns_back_at_once) {
    Shell *shell = open_shell("4 5 0/1 2 3", "");
    assert_scale_turns_back_at_once(shell, "Ctrl++", "Ctrl+-");
    assert_scale_turns_back_at_once(shell, "Ctrl+-", "Ctrl++");
    shell_destroy(shell);
}

TEST(a_count_can_be_typed_straight_after_asking_to_check_it) {
    for (int way = 0; way < 3; way++) {
        Shell *shell = open_shell("3 2 6/1 0 5/4 8 7", "");
        shell_resize(shell, 900, 600, 1);
        if (way == 0) {
            press(shell, "c");
        } else if (way == 1) {
            choose_by_keys(shell, "board menu", 0, "Check my count…");
        } else {
            press(shell, "3");
            tab_and_enter(shell, "check count", 0);
        }
        type(shell, "215");
        give(shell, UI_ENTER);
        settle(shell->model);
        assert_int_equal(config_ties(&first_lane(shell->model)->config), TIES_FIFO);
        shell_destroy(shell);
    }
}

TEST(shortcuts_do_not_act_behind_the_save_panel) {
    Shell *shell = open_shell("4 5 0/1 2 3", "");
    press(shell, "Ctrl+S");
    give(shell, UI_NOTHING);
    give(shell, UI_TAB);
    assert_false(shell_is_typing(shell));
    type(shell, "st2");
    settle(shell->model);
    assert_board(&shell->model->start, "4 5 0/1 2 3");
    assert_int_equal(shell->model->theme, THEME_DARK);
    assert_int_equal(shell->model->panel, PANEL_SAVE);
    press(shell, "Ctrl+Q");
    assert_true(shell->model->wants_to_quit);
    shell_destroy(shell);
}

TEST(no_notice_covers_the_explanation_of_a_pasted_board) {
    Shell *shell = open_shell("4 5 0/1 2 3", "");
    shell_paste(shell, "1 2 3/4 5 6/7 0 8");
    assert_true(notice_is_shown(&shell->model->notice, shell->model->now));
    shell_paste(shell, "1 2 3/4 5 6/8 7 0");
    assert_false(notice_is_shown(&shell->model->notice, shell->model->now));
    shell_destroy(shell);
}

TEST(astar_keeps_its_colour_in_a_study) {
    Shell *shell = open_shell(COURSE_BOARD, "");
    const Hue alone = first_lane(shell->model)->hue;
    press(shell, "4");
    const Lane *lanes = model_race(shell->model)->lanes;
    assert_string_equal(config_text(&lanes[2].config).text, "A*, Manhattan");
    assert_int_equal(lanes[2].hue, alone);
    assert_int_not_equal(lanes[1].hue, alone);
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pick_an_algorithm_shuffle_and_watch_it_solve),
        cmocka_unit_test(a_menu_in_a_panel_works_and_escape_closes_one_at_a_time),
        cmocka_unit_test(home_and_end_stay_in_an_open_menu),
        cmocka_unit_test(characters_typed_into_a_number_are_no_shortcuts),
        cmocka_unit_test(a_held_key_repeats_steps_but_not_play),
        cmocka_unit_test(help_opens_and_closes),
        cmocka_unit_test(the_scale_stops_at_its_ends_and_turns_back_at_once),
        cmocka_unit_test(a_count_can_be_typed_straight_after_asking_to_check_it),
        cmocka_unit_test(shortcuts_do_not_act_behind_the_save_panel),
        cmocka_unit_test(no_notice_covers_the_explanation_of_a_pasted_board),
        cmocka_unit_test(astar_keeps_its_colour_in_a_study),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
