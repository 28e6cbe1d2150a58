/* A student's log on the Tree screen. tests/cli/test_students.c says what each program does. */
#include "app/inspect.h"
#include "app/user.h"

#include "support/testing.h"

#define LOG(name) TILESCOPE_SOURCE_DIR "/tests/cli/students/" name ".txt"

/* Worked out by hand: breadth-first goes up and right from the start, and then repeats a board. */
#define REPEATS_A_BOARD "123456078\n123056478\n123456708\n023156478\n123506478\n123056478\n"

static void wait_for_review(Shell *shell) {
    settle(shell->model);
    let_pass(shell->model, TICK_SECONDS);
}

static Shell *open_with(const char *log) {
    Shell *shell = open_shell("1 2 3/4 5 6/7 0 8", "-a astar");
    shell_drop_file(shell, log);
    wait_for_review(shell);
    return shell;
}

static Text board_of_node(const Model *model, TreeId node) {
    assert_int_not_equal(node, NO_TREE_NODE);
    const Board board = tree_board(model->tree_state.laid_out->tree, node);
    return board_text(&board);
}

TEST(a_correct_log_sets_the_puzzle_and_its_rules) {
    Shell *shell = open_with(LOG("java-astar"));
    const Model *model = shell->model;
    assert_int_equal(model->screen, SCREEN_TREE);
    assert_string_equal(board_text(&model->start).text, "8 1 3/4 0 2/7 6 5");
    assert_int_equal(config_ties(&first_lane(model)->config), TIES_JAVA);
    assert_contains(log_check_text(&model->log_check).text, "A correct variant of A*");
    assert_int_equal(expanded(model), 76);
    click(shell, "log back", 0);
    wait_for_review(shell);
    assert_int_equal(expanded(model), 75);
    assert_int_equal(model->log_check.theirs, model->tree_state.step.current);
    press(shell, "S");
    wait_for_review(shell);
    assert_int_equal(model->log_check.state, CHECK_IDLE);
    shell_destroy(shell);
}

TEST(the_first_difference_is_marked_and_the_run_can_be_stepped) {
    Shell *shell = open_with(LOG("cpp-max-heap"));
    const Model *model = shell->model;
    const LogCheck *check = &model->log_check;
    assert_int_equal(expanded(model), 1);
    assert_int_equal(check->ours, model->tree_state.step.next);
    assert_int_not_equal(check->theirs, check->ours);
    const Board second = transcript_board(&check->transcript, 1);
    assert_string_equal(board_of_node(model, check->theirs).text, board_text(&second).text);
    assert_tidy_at_every_size(shell, "a first difference");
    click(shell, "log forward", 0);
    wait_for_review(shell);
    assert_int_equal(check->cursor, 2);
    assert_int_equal(expanded(model), 1);
    click(shell, "log difference", 0);
    assert_int_equal(check->cursor, 1);
    click(shell, "close log", 0);
    assert_null(look_for(shell, "log back", 0));
    shell_destroy(shell);
}

TEST(choosing_the_algorithm_that_was_meant_asks_again) {
    Shell *shell = open_with(LOG("java-ignores-g"));
    assert_contains(log_check_text(&shell->model->log_check).text, "Greedy");
    configure(shell->model, "-a astar");
    wait_for_review(shell);
    assert_contains(shell->model->log_check.answer->review->difference.hint.text, "h alone");
    assert_tidy_at_every_size(shell, "another search");
    shell_destroy(shell);
}

TEST(a_log_can_be_pasted_into_check_my_count) {
    Shell *shell = open_shell("1 2 3/4 5 6/7 0 8", "-a astar");
    press(shell, "C");
    assert_non_null(look_for(shell, "open log", 0));
    shell_paste(shell, REPEATS_A_BOARD);
    wait_for_review(shell);
    assert_contains(log_check_text(&shell->model->log_check).text, "parts from");
    shell_destroy(shell);
}

TEST(a_file_opened_from_check_my_count_is_a_log) {
    Shell *shell = open_shell("3 2 6/1 0 5/4 8 7", "-a astar");
    press(shell, "C");
    perform(shell->model, (Command){COMMAND_MATCH_COUNT, .expanded = 215});
    assert_tidy_at_every_size(shell, "a count that fits");
    click(shell, "open log", 0);
    assert_int_equal(shell->model->panel, PANEL_OPEN);
    assert_true(shell->model->log_check.is_expected);
    shell_drop_file(shell, LOG("python-counts-blank"));
    wait_for_review(shell);
    assert_int_equal(shell->model->panel, PANEL_NONE);
    assert_contains(log_check_text(&shell->model->log_check).text, "blank counted");
    assert_tidy_at_every_size(shell, "a counted blank");
    shell_destroy(shell);
}

TEST(a_list_of_puzzles_is_no_log) {
    Shell *shell = open_shell("1 2 3/4 5 6/7 0 8", "-a astar");
    shell_paste(shell, "326105487\n813402765\n136507482\n724506831\n867254301\n");
    assert_int_equal(shell->model->log_check.state, CHECK_IDLE);
    assert_int_equal(shell->model->list.count, 5);
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_correct_log_sets_the_puzzle_and_its_rules),
        cmocka_unit_test(the_first_difference_is_marked_and_the_run_can_be_stepped),
        cmocka_unit_test(choosing_the_algorithm_that_was_meant_asks_again),
        cmocka_unit_test(a_log_can_be_pasted_into_check_my_count),
        cmocka_unit_test(a_file_opened_from_check_my_count_is_a_log),
        cmocka_unit_test(a_list_of_puzzles_is_no_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
