/* Bringing a board, through the interface. */
#include "app/inspect.h"
#include "app/user.h"

#include "support/testing.h"

static void point_at_cell(Shell *shell, const char *name, int index, int cell) {
    const Rect board = place_of(shell, name, index);
    const BoardSize size = shell->model->start.size;
    const Rect row = rect_row(board, cell / size.columns, size.rows, 0);
    shell_move_pointer(shell, rect_centre(rect_column(row, cell % size.columns, size.columns, 0)));
}

static void assert_notice(const Shell *shell, NoticeKind kind, const char *part) {
    assert_int_equal(shell->model->notice.kind, kind);
    if (!strstr(shell->model->notice.text.text, part))
        FAIL("the notice is \"%s\"", shell->model->notice.text.text);
}

TEST(tiles_are_swapped_by_dragging_or_by_keys) {
    Shell *shell = open_shell(COURSE_BOARD, "");
    press(shell, "E");
    point_at_cell(shell, "edited board", SIDE_START, 0);
    give(shell, UI_PRESS);
    point_at_cell(shell, "edited board", SIDE_START, 4);
    give(shell, UI_RELEASE);
    assert_board(&shell->model->start, "3 8 2/7 4 6/5 1 0");
    assert_non_null(look_for(shell, "make solvable", 0));

    const UiEventKind keys[] = {UI_ENTER, UI_DOWN, UI_RIGHT, UI_ENTER};
    for (int i = 0; i < COUNT_OF(keys); i++)
        give(shell, keys[i]);
    assert_board(&shell->model->start, "3 8 2/7 0 6/5 1 4");
    click(shell, "undo", 0);
    assert_board(&shell->model->start, "3 8 2/7 4 6/5 1 0");
    give(shell, UI_ESCAPE);
    assert_false(shell->model->editor.is_open);
    shell_destroy(shell);
}

TEST(a_tile_dropped_off_the_board_stays) {
    Shell *shell = open_shell(COURSE_BOARD, "");
    press(shell, "E");
    point_at_cell(shell, "edited board", SIDE_START, 0);
    give(shell, UI_PRESS);
    point_at_cell(shell, "edited board", SIDE_GOAL, 4);
    give(shell, UI_RELEASE);
    assert_board(&shell->model->start, COURSE_BOARD);
    assert_board(&shell->model->goal_board, "1 2 3/4 5 6/7 8 0");
    shell_destroy(shell);
}

TEST(a_lifted_tile_is_let_go_when_its_board_changes_under_it) {
    Shell *shell = open_shell(COURSE_BOARD, "");
    press(shell, "E");
    press(shell, "3");
    point_at_cell(shell, "edited board", SIDE_START, 0);
    give(shell, UI_PRESS);
    press(shell, "Ctrl+Z");
    point_at_cell(shell, "edited board", SIDE_START, 2);
    give(shell, UI_RELEASE);
    assert_board(&shell->model->start, COURSE_BOARD);
    shell_destroy(shell);
}

TEST(the_arrows_go_to_the_board_on_entering_and_leaving_the_editor) {
    Shell *shell = open_shell("1 2 3/4 5 6/0 7 8", "");
    give(shell, UI_TAB);
    press(shell, "E");
    give(shell, UI_RIGHT);
    assert_int_equal(shell->model->editor.cursor, 1);
    tab_and_enter(shell, "done", 0);
    give(shell, UI_DOWN);
    assert_board(&shell->model->hand.board, "1 2 3/0 5 6/4 7 8");
    shell_destroy(shell);
}

TEST(one_click_makes_an_unsolvable_board_solvable) {
    Shell *shell = open_shell("2 8 3/1 6 4/7 0 5", "");
    click(shell, "reachable goal", 0);
    assert_board(&shell->model->goal_board, "1 2 3/8 0 4/7 6 5");
    press(shell, "Ctrl+Z");
    settle(shell->model);
    click(shell, "make solvable", 0);
    settle(shell->model);
    assert_board(&shell->model->start, "2 8 3/1 6 4/5 0 7");
    assert_status(shell->model, "ready");
    shell_destroy(shell);
}

TEST(arrows_and_clicks_slide_tiles) {
    Shell *shell = open_shell("1 2 3/4 5 6/0 7 8", "");
    give(shell, UI_RIGHT);
    assert_false(shell->model->hand.is_playing);
    give(shell, UI_DOWN);
    assert_board(&shell->model->hand.board, "1 2 3/0 5 6/4 7 8");
    point_at_cell(shell, "board", 0, 5);
    give(shell, UI_PRESS);
    give(shell, UI_RELEASE);
    assert_board(&shell->model->hand.board, "1 2 3/5 6 0/4 7 8");
    assert_int_equal(shell->model->hand.moves, 3);
    shell_destroy(shell);
}

TEST(a_bad_paste_names_its_fault_and_changes_nothing) {
    Shell *shell = open_shell(COURSE_BOARD, "");
    shell_paste(shell, "1 2 3\n4 5 5\n7 8 0");
    assert_notice(shell, NOTICE_TROUBLE, "5 appears twice");
    shell_paste(shell, "");
    assert_notice(shell, NOTICE_TROUBLE, "too large to paste");
    assert_notice(shell, NOTICE_TROUBLE, "Save a long list as a file");
    shell_paste(shell, " \n");
    assert_notice(shell, NOTICE_TROUBLE, "no board");
    shell_drop_file(shell, TILESCOPE_SOURCE_DIR "/fonts");
    assert_notice(shell, NOTICE_TROUBLE, "folder");
    assert_board(&shell->model->start, COURSE_BOARD);
    assert_tidy_at_every_size(shell, "after a bad paste");
    shell_destroy(shell);
}

TEST(several_pasted_boards_are_paged_through) {
    Shell *shell = open_shell(COURSE_BOARD, "");
    shell_paste(shell, "413705826\n113705826\n[[1,2],[0,3]]\n");
    assert_notice(shell, NOTICE_TROUBLE, "line 2");
    assert_board(&shell->model->start, "4 1 3/7 0 5/8 2 6");
    click(shell, "next board", 0);
    assert_board(&shell->model->start, "1 2/0 3");
    assert_tidy_at_every_size(shell, "paging");
    press(shell, "PageDown");
    assert_board(&shell->model->start, "4 1 3/7 0 5/8 2 6");
    press(shell, "S");
    assert_null(look_for(shell, "next board", 0));
    shell_destroy(shell);
}

#define SPIRAL "1 2 3/8 0 4/7 6 5"
#define USUAL_GOAL "1 2 3/4 5 6/7 8 0"

TEST(each_page_has_its_own_goal_or_else_the_users) {
    Shell *shell = open_shell(COURSE_BOARD, "");
    shell_paste(shell, "start,goal\n123084765,123804765\n123456708,\n413705826,413750826\n");
    assert_notice(shell, NOTICE_NEWS, "3 boards, 2 with a goal,");
    assert_board(&shell->model->goal_board, SPIRAL);
    press(shell, "PageDown");
    assert_board(&shell->model->goal_board, USUAL_GOAL);
    press(shell, "PageDown");
    assert_board(&shell->model->goal_board, "4 1 3/7 5 0/8 2 6");
    shell_paste(shell, "123456078");
    assert_board(&shell->model->goal_board, USUAL_GOAL);
    shell_paste(shell, "Goal: 123804765");
    assert_board(&shell->model->start, "1 2 3/4 5 6/0 7 8");
    assert_board(&shell->model->goal_board, SPIRAL);
    shell_destroy(shell);
}

TEST(one_click_makes_the_second_of_two_boards_the_goal) {
    Shell *shell = open_shell(COURSE_BOARD, "");
    shell_paste(shell, "123084765\n123804765\n123456780");
    assert_null(look_for(shell, "pair boards", 0));
    for (int by_keys = 0; by_keys < 2; by_keys++) {
        shell_paste(shell, "123084765\n123804765\n");
        assert_board(&shell->model->goal_board, USUAL_GOAL);
        (by_keys ? tab_and_enter : click)(shell, "pair boards", 0);
        assert_board(&shell->model->start, "1 2 3/0 8 4/7 6 5");
        assert_board(&shell->model->goal_board, SPIRAL);
        assert_null(look_for(shell, "next board", 0));
    }
    shell_destroy(shell);
}

TEST(the_page_number_follows_undo_and_redo) {
    Shell *shell = open_shell(COURSE_BOARD, "");
    shell_paste(shell, "413705826\n123405786\n123456708\n");
    press(shell, "PageDown");
    press(shell, "PageDown");
    press(shell, "Ctrl+Z");
    assert_int_equal(shell->model->page, 1);
    press(shell, "Ctrl+Y");
    assert_int_equal(shell->model->page, 2);
    shell_destroy(shell);
}

TEST(a_page_of_another_size_says_that_it_drops_an_own_goal) {
    Shell *shell = open_shell(COURSE_BOARD, "");
    press(shell, "E");
    point_at_cell(shell, "edited board", SIDE_GOAL, 0);
    give(shell, UI_PRESS);
    give(shell, UI_RELEASE);
    press(shell, "2");
    press(shell, "E");
    shell_paste(shell, "413705826\n[[1,2],[0,3]]\n");
    assert_board(&shell->model->goal_board, "2 1 3/4 5 6/7 8 0");
    press(shell, "PageDown");
    assert_notice(shell, NOTICE_NEWS, "goal has another size");
    shell_destroy(shell);
}

static void assert_tidy_now(Shell *shell, const char *situation) {
    let_pass(shell->model, 0.5);
    assert_tidy_at_every_size(shell, situation);
}

static Board in_reverse(BoardSize size) {
    uint8_t tiles[MAX_CELLS];
    for (int cell = 0; cell < size_cells(size); cell++)
        tiles[cell] = (uint8_t)(size_cells(size) - 1 - cell);
    return board_from_tiles(size, tiles);
}

TEST(editor_explanation_and_hand_are_tidy_at_any_size_of_board) {
    static const BoardSize sizes[] = {{2, 2}, {3, 3}, {4, 4}, {7, 7}, {2, 10}, {10, 10}};
    Shell *shell = open_shell(NULL, "");
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Setup setup = {in_reverse(sizes[i]), {GOAL_CUSTOM, in_reverse(sizes[i])}};
        board_swap(&setup.start, 1, 2);
        perform(shell->model, (Command){.kind = COMMAND_SET_BOARDS, .setup = setup});
        assert_tidy_now(shell, "explaining");
        press(shell, "H");
        assert_tidy_now(shell, "by hand");
        press(shell, "E");
        assert_tidy_now(shell, "editing, unsolvable");
        assert_tooltips(shell, "editing");
        click(shell, "make solvable", 0);
        assert_tidy_now(shell, "editing, solvable");
        click(shell, "done", 0);
    }
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_are_swapped_by_dragging_or_by_keys),
        cmocka_unit_test(a_tile_dropped_off_the_board_stays),
        cmocka_unit_test(a_lifted_tile_is_let_go_when_its_board_changes_under_it),
        cmocka_unit_test(the_arrows_go_to_the_board_on_entering_and_leaving_the_editor),
        cmocka_unit_test(one_click_makes_an_unsolvable_board_solvable),
        cmocka_unit_test(arrows_and_clicks_slide_tiles),
        cmocka_unit_test(a_bad_paste_names_its_fault_and_changes_nothing),
        cmocka_unit_test(several_pasted_boards_are_paged_through),
        cmocka_unit_test(each_page_has_its_own_goal_or_else_the_users),
        cmocka_unit_test(one_click_makes_the_second_of_two_boards_the_goal),
        cmocka_unit_test(the_page_number_follows_undo_and_redo),
        cmocka_unit_test(a_page_of_another_size_says_that_it_drops_an_own_goal),
        cmocka_unit_test(editor_explanation_and_hand_are_tidy_at_any_size_of_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
