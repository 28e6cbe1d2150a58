/* The pseudocode in the window: fine steps by keys and by Play, the marks, Run to, and the layout.
 */
#include "tilescope/cli/cli.h"

#include "app/inspect.h"
#include "app/user.h"
#include "support/testing.h"

/* A* takes 3 steps. The first has 8 fine ones: a pop, a test, and three for each of two children.
 * The second has 10, since one of its three children is dropped; and the last has 2. */
#define TWO_MOVES "1 2 3/0 4 5"
#define LINE "tilescope '" TWO_MOVES "' "

static Shell *open_line(const char *line) {
    Shell *shell = open_shell(TWO_MOVES, "");
    shell_paste(shell, line);
    settle(shell->model);
    return shell;
}

static void assert_line(Shell *shell, const char *line) {
    settle(shell->model);
    model_apply(shell->model, &(Command){.kind = COMMAND_COPY, .copy = COPY_COMMAND_LINE});
    char *copied = shell_take_copied_text(shell);
    assert_string_equal(copied, line);
    free(copied);
}

static void assert_at(Shell *shell, uint32_t whole, uint32_t fine) {
    settle(shell->model);
    assert_int_equal(shell->model->tree_state.position.whole, whole);
    assert_int_equal(shell->model->tree_state.position.fine, fine);
    assert_int_equal(first_lane(shell->model)->now.counters.steps, whole);
}

TEST(the_step_commands_go_by_fine_steps_into_the_solution_and_back) {
    Shell *shell = open_line(LINE "--screen tree");
    Model *model = shell->model;
    click(shell, "fine steps", 0);
    repeat(model, COMMAND_STEP_FORWARD, 7);
    assert_at(shell, 0, 7);
    repeat(model, COMMAND_STEP_FORWARD, 12);
    assert_at(shell, 2, 1);
    assert_status(model, "paused");
    repeat(model, COMMAND_STEP_FORWARD, 1);
    assert_status(model, "solved in 2 moves");
    repeat(model, COMMAND_STEP_FORWARD, 2);
    assert_int_equal(moves_played(model), 1);
    repeat(model, COMMAND_STEP_BACK, 5);
    assert_at(shell, 1, 9);
    repeat(model, COMMAND_STEP_BACK, 30);
    assert_at(shell, 0, 0);
    assert_status(model, "ready");
    shell_destroy(shell);
}

TEST(fine_and_whole_steps_mix_and_solve_gives_way_to_tree) {
    Shell *shell = open_line(LINE "--at 1");
    press(shell, ">");
    press(shell, ">");
    assert_line(shell, LINE "--screen tree -a astar:manhattan --at 1 --at-fine 2");
    press(shell, ",");
    assert_at(shell, 1, 0);
    press(shell, "<");
    assert_at(shell, 0, 7);
    press(shell, ".");
    assert_at(shell, 1, 0);
    press(shell, "<");
    press(shell, "R");
    assert_at(shell, 0, 0);
    shell_destroy(shell);
}

TEST(play_goes_by_fine_steps_and_ends_with_the_solution) {
    Shell *shell = open_line(LINE "--screen tree --fine-steps --speed 4");
    press(shell, "Space");
    let_pass(shell->model, 2.6);
    press(shell, "Space");
    assert_at(shell, 1, 2);
    press(shell, "Space");
    let_finish(shell->model);
    assert_int_equal(moves_played(shell->model), 2);
    shell_destroy(shell);
}

TEST(a_change_is_marked_and_every_choice_is_in_the_command_line) {
    static const char *const lines[] = {
        LINE "--screen tree -a ucs --hide-guarantees --mark-lines 'pop,duplicate' --fine-steps "
             "--at 1 --at-fine 3",
        LINE "--screen tree -a bfs --hide-pseudocode", LINE "-a bfs --pseudocode"};
    Shell *shell = open_line(LINE "-a bfs");
    for (int i = 0; i < COUNT_OF(lines); i++) {
        shell_paste(shell, lines[i]);
        assert_line(shell, lines[i]);
    }
    configure(shell->model, "-a ucs");
    assert_line(shell, LINE "-a ucs --pseudocode --mark-lines 'pop,duplicate'");
    press(shell, "P");
    assert_line(shell, LINE "-a ucs");
    shell_paste(shell, LINE "--mark-lines pop,duplicat");
    assert_contains(shell->model->notice.text.text, "duplicate");
    shell_paste(shell, LINE "--at-fine 2");
    assert_contains(shell->model->notice.text.text, "--screen tree");
    shell_destroy(shell);
}

TEST(run_to_goes_there_or_says_that_there_is_none) {
    Shell *shell = open_line(LINE "--screen tree --fine-steps");
    choose_by_keys(shell, "run to", 0, "The next duplicate");
    assert_at(shell, 1, 7);
    choose(shell, "run to", 0, "The next cheaper path");
    assert_at(shell, 1, 7);
    assert_contains(shell->model->notice.text.text, "no further cheaper path");
    press(shell, "F");
    choose(shell, "run to", 0, "The next depth");
    assert_at(shell, 3, 0);
    shell_destroy(shell);
}

/* These rules give each algorithm its most lines, and its longest. */
TEST(the_longest_pseudocode_fits_the_smallest_window_and_a_presentation) {
    static const char rules[] = "--duplicates expanded --goal-test generate --weight 2.25 "
                                "--restarts 100 --sideways 100 --max-expanded 20";
    Shell *shell = open_line(LINE "--cost tile --pseudocode");
    once(shell->model, COMMAND_DISMISS_NOTICE);
    for (int pass = 0; pass < 4; pass++) {
        const bool is_on_tree = pass % 2 != 0;
        if (pass == 2)
            press(shell, "F5");
        resize(shell, pass < 2 ? window_shapes[0] : (WindowShape){1024, 768, 1});
        press(shell, is_on_tree ? "3" : "1");
        for (int i = 0; i < algorithm_count(); i++) {
            const Text options = text_of("-a %s %s", algorithm_at(i)->name, rules);
            configure(shell->model, options.text);
            repeat(shell->model, COMMAND_FINE_FORWARD, is_on_tree ? 3 : 0);
            assert_true(model_shows_pseudocode(shell->model));
            assert_tidy(shell, options.text);
        }
    }
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_step_commands_go_by_fine_steps_into_the_solution_and_back),
        cmocka_unit_test(fine_and_whole_steps_mix_and_solve_gives_way_to_tree),
        cmocka_unit_test(play_goes_by_fine_steps_and_ends_with_the_solution),
        cmocka_unit_test(a_change_is_marked_and_every_choice_is_in_the_command_line),
        cmocka_unit_test(run_to_goes_there_or_says_that_there_is_none),
        cmocka_unit_test(the_longest_pseudocode_fits_the_smallest_window_and_a_presentation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
