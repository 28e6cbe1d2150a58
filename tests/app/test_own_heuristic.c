/* A heuristic of the user's own in the window: typed, dropped, saved again, and in a pasted line.
 */
#include "tilescope/cli/cli.h"
#include "tilescope/search/custom.h"

#include "app/inspect.h"
#include "app/user.h"
#include "support/boards.h"
#include "support/folder.h"
#include "support/patience.h"
#include "support/testing.h"

#include <stdio.h>

#define SMALL_BOARD "0 5 4/3 2 1"

static const Heuristic *in_use(const Shell *shell) {
    return model_race(shell->model)->lanes[0].config.heuristic;
}

static const char *notice_of(const Shell *shell) {
    return shell->model->notice.text.text;
}

static const char *type_formula(Shell *shell, const char *formula) {
    give(shell, UI_SELECT_ALL);
    shell_type(shell, formula);
    settle(shell->model);
    assert_tidy(shell, formula);
    return shell->model->own_heuristic.formula.result.words.text;
}

TEST(a_typed_formula_is_judged_and_used) {
    Shell *shell = open_shell(SMALL_BOARD, "");
    choose(shell, "heuristic", 0, "Your own…");
    assert_contains(type_formula(shell, "2 * manhattan"), "Not admissible");
    assert_contains(type_formula(shell, "manhattan - 1"), "on the board 1 2 3/4 5 0: h is -1");
    give(shell, UI_ENTER);
    assert_int_equal(shell->model->panel, PANEL_FORMULA);
    assert_ptr_equal(in_use(shell), heuristic_named("manhattan"));

    /* Enter may come before the verdict. */
    give(shell, UI_SELECT_ALL);
    shell_type(shell, "manhattan / 2");
    give(shell, UI_ENTER);
    settle(shell->model);
    assert_int_equal(shell->model->panel, PANEL_NONE);
    assert_string_equal(in_use(shell)->name, "manhattan / 2");
    const SearchConfig checked =
        config_as_checked(&model_race(shell->model)->lanes[0].config, &shell->model->goal_board);
    assert_true(config_finds_shortest(&checked));

    choose(shell, "heuristic", 0, "Misplaced tiles");
    choose(shell, "heuristic", 0, "manhattan / 2");
    assert_string_equal(in_use(shell)->name, "manhattan / 2");
    shell_destroy(shell);
}

TEST(one_click_leads_to_the_full_verdict) {
    Shell *shell = open_shell(SMALL_BOARD, "");
    choose(shell, "heuristic", 0, "Your own…");
    type_formula(shell, "manhattan + 1");
    click(shell, "full verdict", 0);
    settle(shell->model);
    assert_int_equal(shell->model->screen, SCREEN_STUDY);
    const Audit *audit = shell->model->study.accuracy.audit;
    assert_non_null(audit);
    assert_string_equal(audit->heuristic->name, "manhattan + 1");
    assert_board(&audit->nearest.board, "1 2 3/4 5 0");
    assert_tidy(shell, "the verdict");
    shell_destroy(shell);
}

static void save_script(Shell *shell, const char *script) {
    folder_write("mine.lua", script);
    for (int look = 0; look < 3; look++)
        model_tick(shell->model, shell->model->now + 1);
    settle(shell->model);
}

static double h_of_start(const Shell *shell) {
    return model_race(shell->model)->lanes[0].now.node.h;
}

TEST(a_dropped_script_is_read_again_when_it_is_saved) {
    Shell *shell = open_shell(SMALL_BOARD, "-a bfs");
    folder_write("mine.lua", "function h(board) return board[2] end");
    shell_drop_file(shell, "mine.lua");
    settle(shell->model);
    assert_near(h_of_start(shell), 5, 0);
    save_script(shell, "function h(board) return 10 * board[3] end");
    assert_near(h_of_start(shell), 40, 0);
    assert_contains(notice_of(shell), "Reloaded mine.lua v2");
    save_script(shell, "function h(board)\n return board[30] + 1\nend");
    assert_contains(notice_of(shell), "stays as it was: mine.lua, line 2, on the board");
    assert_near(h_of_start(shell), 40, 0);
    save_script(shell, "function h() return 7 end");
    assert_near(h_of_start(shell), 7, 0);
    shell_destroy(shell);
}

TEST(a_dropped_csv_file_is_a_heuristic_or_boards_by_its_header) {
    Shell *shell = open_shell(SMALL_BOARD, "");
    folder_write("h.csv", "board,h\n1 2 3/4 5 0,0\n");
    shell_drop_file(shell, "h.csv");
    settle(shell->model);
    assert_contains(notice_of(shell), "359 of the 360 boards are missing");
    assert_board(&shell->model->start, SMALL_BOARD);
    folder_write("boards.csv", "name,board\nfirst," COURSE_BOARD "\n");
    shell_drop_file(shell, "boards.csv");
    assert_board(&shell->model->start, COURSE_BOARD);
    shell_destroy(shell);
}

static void paste_line(Shell *shell, const char *line) {
    shell_paste(shell, line);
    const Patience patience = patience_for("the pasted line");
    for (; shell->waiting_line.text; shell_open_waiting_line(shell))
        patience_wait(&patience);
    settle(shell->model);
}

TEST(a_long_formula_survives_copying_and_pasting) {
    char formula[1000];
    char line[1100];
    (void)snprintf(formula, sizeof formula, "manhattan --it's $(a) `b`\n%800s+ 0", "");
    (void)snprintf(line, sizeof line,
                   "tilescope '" SMALL_BOARD "' -a 'astar:manhattan --it'\\''s $(a) `b`\n%800s+ 0'",
                   "");
    Shell *shell = open_shell(COURSE_BOARD, "");
    paste_line(shell, "tilescope '" SMALL_BOARD "' --heuristic '0 - 1'");
    assert_contains(notice_of(shell), "was not opened: the formula, line 1, on the board");
    assert_board(&shell->model->start, COURSE_BOARD);
    paste_line(shell, line);
    assert_string_equal(in_use(shell)->name, formula);
    model_apply(shell->model, &(Command){.kind = COMMAND_COPY, .copy = COPY_COMMAND_LINE});
    char *copied = shell_take_copied_text(shell);
    assert_non_null(copied);
    assert_contains(copied, line);
    free(copied);
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_in_folder(a_typed_formula_is_judged_and_used),
        test_in_folder(one_click_leads_to_the_full_verdict),
        test_in_folder(a_dropped_script_is_read_again_when_it_is_saved),
        test_in_folder(a_dropped_csv_file_is_a_heuristic_or_boards_by_its_header),
        test_in_folder(a_long_formula_survives_copying_and_pasting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
