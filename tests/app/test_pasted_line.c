/* Pasting a command line into the window. */
#include "tilescope/cli/cli.h"

#include "app/inspect.h"
#include "app/user.h"
#include "cli/shell_words.h"
#include "support/boards.h"
#include "support/folder.h"
#include "support/testing.h"

#include <sys/stat.h>
#include <unistd.h>

#define SMALL "4 1 2/0 5 3"

static Shell *open_window(void) {
    return open_shell(COURSE_BOARD, "");
}

static void paste(Shell *shell, const char *text) {
    shell_paste(shell, text);
    settle(shell->model);
    assert_tidy(shell, text);
}

static void assert_scene(Shell *shell, const char *line) {
    model_apply(shell->model, &(Command){.kind = COMMAND_COPY, .copy = COPY_COMMAND_LINE});
    char *copied = shell_take_copied_text(shell);
    assert_string_equal(copied, line);
    free(copied);
}

#define assert_notice(shell, part) assert_contains((shell)->model->notice.text.text, part)

TEST(each_copied_line_opens_its_scene_over_the_one_before) {
    static const char *const lines[] = {
        "tilescope '4 1 2/0 5 3' --goal '1 0 2/4 5 3' --screen tree -a astar:conflict --order RLDU "
        "--ties lifo --weight 1.1 --moves-of tile --speed 2.5 --at 1",
        "tilescope '4 1 2/0 5 3' --screen compare -a bfs -a dfs --by-time",
        "tilescope '4 1 2/0 5 3' --screen study --lengths 2-6:2 --boards 3 --seed 7 -a bfs",
        "tilescope '" COURSE_BOARD
        "' -a astar:manhattan --theme light --picture builtin --at-move 2",
    };
    Shell *shell = open_window();
    for (int i = 0; i < COUNT_OF(lines); i++) {
        paste(shell, lines[i]);
        assert_notice(shell, "Opened the scene");
        assert_scene(shell, lines[i]);
    }
    shell_destroy(shell);
}

TEST(a_line_is_taken_as_terminals_manuals_and_slides_give_it) {
    static const char *const lines[] = {
        "$ tilescope '4 1 2/0 5 3' -a bfs\n",
        "\n  ./run \"4 1 2/0 5 3\" \\\r\n    --algorithm=bfs   # the first example\r\n",
        "/usr/bin/tilescope 4\\ 1\\ 2/0\\ 5\\ 3 -abfs",
        "tilescope ‘4 1 2/0 5 3’\xc2\xa0-a “bfs”",
        "tilescope solve '4 1 2\n0 5 3' -a bfs --json",
        "tilescope 'my board.txt' -a bfs --quit-when-done",
    };
    folder_write("my board.txt", SMALL);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Shell *shell = open_window();
        paste(shell, lines[i]);
        assert_scene(shell, "tilescope '4 1 2/0 5 3' -a bfs");
        assert_false(shell->model->wants_to_quit);
        shell_destroy(shell);
    }
}

TEST(a_commands_line_opens_its_screen_and_writes_nothing) {
    Shell *shell = open_window();
    folder_write("kept.csv", "kept");
    paste(shell, "tilescope solve '" SMALL "' --trace kept.csv");
    assert_notice(shell, "No file was written");
    assert_scene(shell, "tilescope '4 1 2/0 5 3' -a astar:manhattan");
    paste(shell, "tilescope render '" SMALL "' -a bfs -a ucs -o new.png");
    assert_notice(shell, "No file was written");
    assert_scene(shell, "tilescope '4 1 2/0 5 3' --screen compare -a bfs -a ucs");
    paste(shell, "tilescope study --size 3x2");
    assert_int_equal(shell->model->screen, SCREEN_STUDY);
    paste(shell, "tilescope compare '" SMALL "'");
    assert_int_equal(shell->model->screen, SCREEN_COMPARE);
    assert_string_equal(folder_read("kept.csv"), "kept");
    assert_int_equal(folder_file_count(), 1);
    shell_destroy(shell);
}

TEST(a_line_that_cannot_be_opened_says_why_and_changes_nothing) {
    static const char *const cases[][2] = {
        {"tilescope 123456708 -a bsf", "bfs"},
        {"tilescope 123456708 --goal '1 2/3 0'", "goal"},
        {"tilescope missing.txt", "missing.txt"},
        {"tilescope '1 2/3 0", "never closed"},
        {"tilescope solve 123456708 > made", "its > needs a shell"},
        {"tilescope 123456708; touch made", "its ; needs a shell"},
        {"tilescope \"$(touch made)\"", "its $ needs a shell"},
        {"tilescope `touch made`", "its ` needs a shell"},
        {"tilescope -", "not a plain file"},
        {"tilescope pipe", "not a plain file"},
        {"tilescope 123456708 --goa=pipe", "not a plain file"},
        {"tilescope tables build", "run it in a terminal"},
        {"tilescope solve 123456708 123456078", "one input"},
        {"tilescope --help", "opens no scene"},
    };
    assert_int_equal(mkfifo("pipe", S_IRWXU), 0);
    Shell *shell = open_window();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        paste(shell, cases[i][0]);
        assert_notice(shell, "The command line was not opened");
        assert_notice(shell, cases[i][1]);
        assert_board(&shell->model->start, COURSE_BOARD);
    }
    static char long_line[2 * MAX_LINE_BYTES] = "tilescope ";
    memset(long_line + strlen(long_line), '1', MAX_LINE_BYTES);
    shell_paste(shell, long_line);
    assert_notice(shell, "longer than 16 KB");
    assert_int_equal(folder_file_count(), 1);
    shell_destroy(shell);
}

TEST(the_window_keeps_what_is_not_part_of_a_scene) {
    Shell *shell = open_window();
    press(shell, "T");
    press(shell, "Ctrl+-");
    press(shell, "Space");
    shell_drop_text(shell, "tilescope '" SMALL "' --window 900x600");
    assert_notice(shell, "keeps its size");
    assert_board(&shell->model->start, SMALL);
    assert_true(shell->model->theme == THEME_LIGHT && shell->model->scale_steps == -1);
    press(shell, "Ctrl+Z");
    assert_board(&shell->model->start, COURSE_BOARD);
    paste(shell, SMALL);
    assert_notice(shell, "Read 1 board");
    shell_destroy(shell);
}

TEST(words_are_those_that_a_real_shell_finds) {
    static const char line[] =
        "a\\ b 'c\\' \"d\\\"\\e\\$\" '' f'g'\"h\" 'it'\\''s' i#j ~/k \\\n l # m";
    setenv("HOME", "/home/a b", 1);
    folder_write("line.sh", text_of("printf '[%%s]' %s\n", line).text);
    assert_int_equal(system("sh line.sh > words"), 0); // NOLINT(cert-env33-c): it is the reference
    ShellWords split;
    Text words;
    assert_true(shell_words_split(&split, line, &words));
    words = (Text){{0}};
    for (int i = 0; i < split.count; i++)
        text_append(&words, "[%s]", split.words[i]);
    assert_string_equal(words.text, folder_read("words"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_in_folder(each_copied_line_opens_its_scene_over_the_one_before),
        test_in_folder(a_line_is_taken_as_terminals_manuals_and_slides_give_it),
        test_in_folder(a_commands_line_opens_its_screen_and_writes_nothing),
        test_in_folder(a_line_that_cannot_be_opened_says_why_and_changes_nothing),
        test_in_folder(the_window_keeps_what_is_not_part_of_a_scene),
        test_in_folder(words_are_those_that_a_real_shell_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
