#include "app/inspect.h"
#include "app/user.h"

#include "support/folder.h"
#include "support/testing.h"
#include "tilescope/base/paths.h"

#include <sys/stat.h>
#include <unistd.h>

#define MARK "<!-- tilescope lesson 1 -->\n"
#define SMALL "'4 1 2/0 5 3'"

static void drop_lesson(Shell *shell, const char *path, const char *text) {
    folder_write(path, text);
    shell_drop_file(shell, path);
    finish_opening(shell);
}

static void turn(Shell *shell, const char *key, const char *status) {
    press(shell, key);
    finish_opening(shell);
    assert_status(shell->model, status);
}

TEST(the_clicker_steps_plays_and_turns_past_a_bad_scene) {
    Shell *shell = open_shell("1 2/0 3", "");
    Model *model = shell->model;
    drop_lesson(shell, "talk.md",
                MARK "## Steps\nHow many?\n\n    tilescope " SMALL
                     " --screen tree --steps 2\n\nTwo.\n"
                     "## Bad\n\n    tilescope " SMALL " -a nonsense\n"
                     "## Play\n\n    tilescope " SMALL " -a astar:2*manhattan\n");
    assert_contains(model->notice.text.text, "Scene 2 is left out: talk.md, line 10: --algorithm");
    turn(shell, "PageDown", "paused - scene 1 of 3");
    assert_false(model_shows_answer(model));
    turn(shell, "PageDown", "paused - scene 1 of 3");
    assert_int_equal(expanded(model), 2);
    assert_true(model_shows_answer(model));
    turn(shell, "PageUp", "paused - scene 1 of 3");
    assert_int_equal(expanded(model), 1);
    turn(shell, "PageDown", "paused - scene 1 of 3");
    turn(shell, "PageDown", "ready - scene 3 of 3");
    turn(shell, "PageDown", "searching - scene 3 of 3");
    turn(shell, "PageDown", "solved in 4 moves - scene 3 of 3");
    turn(shell, "PageUp", "ready - scene 3 of 3");
    turn(shell, "PageUp", "ready - scene 1 of 3");

    for (int i = 0; i < 3; i++)
        press(shell, "PageDown");
    assert_non_null(shell->waiting_line.text);
    click(shell, "close lesson", 0);
    finish_opening(shell);
    assert_status(model, "paused");
    shell_destroy(shell);
}

TEST(a_changed_scene_keeps_its_answer_back_until_it_is_restored) {
    Shell *shell = open_shell("1 2/0 3", "");
    Model *model = shell->model;
    shell_paste(shell, MARK "## H\nHow long?\n\n    tilescope " SMALL "\n\nFour.\n");
    press(shell, "]");
    press(shell, "Space");
    let_finish(model);
    assert_false(model_shows_answer(model));
    assert_tidy_at_every_size(shell, "a changed scene");
    assert_tooltips(shell, "a lesson");
    turn(shell, "PageUp", "ready - scene 1 of 1");
    assert_string_equal(first_lane(model)->config.algorithm->name, "astar");
    press(shell, "Space");
    let_finish(model);
    assert_true(model_shows_answer(model));
    shell_destroy(shell);
}

TEST(a_scene_marks_what_it_changes_in_the_last_pseudocode_from_either_side) {
    Shell *shell = open_shell("1 2/0 3", "");
    const ListingChoices *choices = &shell->model->listing.choices;
    shell_paste(shell, MARK "## A\n\n    tilescope " SMALL " --screen tree -a bfs --steps 0\n"
                            "## B\n\n    tilescope " SMALL " -a dfs --steps 0\n"
                            "## C\n\n    tilescope " SMALL " --pseudocode -a astar --steps 0\n"
                            "## D\n\n    tilescope " SMALL " --screen tree --mark-lines push\n");
    assert_int_equal(choices->marked, 0);
    turn(shell, "PageDown", "ready - scene 2 of 4");
    turn(shell, "PageDown", "ready - scene 3 of 4");
    assert_int_equal(choices->marked, 1U << LINE_POP | 1U << LINE_DUPLICATE);
    turn(shell, "PageDown", "ready - scene 4 of 4");
    assert_int_equal(choices->marked, 1U << LINE_PUSH);
    turn(shell, "PageUp", "ready - scene 3 of 4");
    assert_int_equal(choices->marked, 1U << LINE_POP | 1U << LINE_DUPLICATE);
    shell_destroy(shell);
}

TEST(a_hidden_card_of_guarantees_comes_with_the_answer) {
    Shell *shell = open_shell("1 2/0 3", "");
    shell_paste(shell, MARK "## H\nOptimal?\n\n    tilescope " SMALL
                            " --screen tree --hide-guarantees --steps 1\n\nYes.\n");
    settle(shell->model);
    assert_null(look_for(shell, "guarantee", 0));
    turn(shell, "PageDown", "paused - scene 1 of 1");
    assert_non_null(look_for(shell, "guarantee", 0));
    shell_destroy(shell);
}

TEST(page_down_plays_a_board_while_presenting_and_otherwise_only_turns_it) {
    Shell *shell = open_shell("1 2/0 3", "");
    shell_paste(shell, "4 1 2/0 5 3\n1 2 3/4 0 5\n1 2 3/0 4 5");
    turn(shell, "PageDown", "ready");
    assert_int_equal(shell->model->page, 1);
    press(shell, "F5");
    turn(shell, "PageDown", "searching");
    turn(shell, "PageDown", "solved in 1 move");
    turn(shell, "PageDown", "ready");
    assert_int_equal(shell->model->page, 2);
    shell_destroy(shell);
}

static void lay_out_folders(void) {
    assert_int_equal(mkdir("week", 0700) + mkdir("week/more", 0700) + mkdir("weekly", 0700), 0);
    folder_write("secret.txt", "3 1/2 0");
    folder_write("weekly/secret.txt", "3 1/2 0");
    folder_write("412053", "3 1/2 0");
    folder_write("secret.lua", "function h() return 0 end");
    folder_write("week/more/board.txt", "4 1 2/0 5 3");
    folder_write("week/h.lua", "function h() return 1 end");
    assert_int_equal(symlink("../secret.txt", "week/link.txt") + symlink("..", "week/up"), 0);
    assert_int_equal(mkfifo("week/pipe.txt", 0600), 0);
}

TEST(a_lesson_only_sets_up_scenes_and_reads_only_its_own_folder) {
    static const char *const refused[][2] = {
        {"../secret.txt", "outside the lesson's folder"},
        {"../weekly/secret.txt", "outside"},
        {"secret.txt", "no file secret.txt"},
        {"link.txt", "outside"},
        {"up/secret.txt", "outside"},
        {"--goal=../secret.txt", "outside"},
        {"--picture /etc/hostname", "outside"},
        {"-a astar:../secret.lua", "outside"},
        {"--heur up/secret.lua", "outside"},
        {"pipe.txt", "not a plain file"},
        {"-", "no file -"},
        {"solve " SMALL " --trace made.csv", "without \"solve\""},
        {"render -o made.png", "without \"render\""},
        {SMALL "; touch made", "needs a shell"},
        {"\"$(touch made)\"", "needs a shell"},
        {SMALL "\n    touch made", "nothing after it"},
        {"--lesson talk.md", "cannot open another"},
        {"--quit-when-done", "no part of a scene"},
        {SMALL " -a 'astar:manhattan+os.exit()'", "the formula"},
    };
    lay_out_folders();
    const int files = folder_file_count();
    Shell *shell = open_shell("1 2/0 3", "");
    Model *model = shell->model;
    for (int i = 0; i < COUNT_OF(refused); i++) {
        drop_lesson(shell, "week/talk.md",
                    text_of(MARK "## H\n\n    tilescope %s", refused[i][0]).text);
        assert_contains(model->notice.text.text, "talk.md, line 4: ");
        assert_contains(model->notice.text.text, refused[i][1]);
        assert_string_equal(board_text(&model->start).text, "1 2/0 3");
    }
    assert_int_equal(folder_file_count(), files);
    FilePath whole;
    assert_true(path_resolve("week/more/board.txt", &whole));
    const char *const allowed[] = {"more/board.txt -a astar:h.lua", whole.text,
                                   "412053 --size 3x2 --max-memory 900G"};
    for (int i = 0; i < COUNT_OF(allowed); i++) {
        shell_paste(shell, "1 2/0 3");
        drop_lesson(shell, "week/talk.md",
                    text_of(MARK "## H\n\n    tilescope %s", allowed[i]).text);
        assert_string_equal(board_text(&model->start).text, "4 1 2/0 5 3");
        assert_true(first_lane(model)->config.limits.bytes <= config_default().limits.bytes);
    }
    shell_destroy(shell);
}

static void fill_in(Shell *shell, SceneField field, const char *text) {
    click(shell, "scene field", (int)field);
    give(shell, UI_SELECT_ALL);
    shell_type(shell, text);
}

static void add_scene(Shell *shell, const char *file) {
    choose(shell, "learn", 0, "Add this scene to a lesson…");
    fill_in(shell, SCENE_FIELD_CAPTION, "Which is next?");
    fill_in(shell, SCENE_FIELD_FILE, file);
    assert_tidy_at_every_size(shell, "adding a scene");
    give(shell, UI_ENTER);
}

TEST(the_scene_on_show_is_added_with_its_files_named_from_the_lessons_folder) {
    lay_out_folders();
    folder_write("week/own.lua", "function h() return 2 end");
    Shell *shell = open_shell("1 2/0 3", "");
    shell_paste(shell,
                "tilescope " SMALL " --screen tree -a astar:week/own.lua --at 2 --theme light");
    finish_opening(shell);
    add_scene(shell, "weekly/talk");
    assert_contains(shell->model->scene_form.trouble.text, "reads only its own folder");
    assert_int_equal(path_use("weekly/talk.md"), PATH_FREE);
    give(shell, UI_ESCAPE);
    add_scene(shell, "week/talk");
    assert_string_equal(folder_read("week/talk.md"),
                        MARK "# Talk\n\n## A\\* (own.lua)\n\nWhich is next?\n\n"
                             "    tilescope " SMALL " --screen tree -a astar:own.lua --at 2\n");
    shell_drop_file(shell, "week/talk.md");
    finish_opening(shell);
    assert_int_equal(expanded(shell->model), 2);
    add_scene(shell, "week/talk.md");
    assert_status(shell->model, "paused - scene 1 of 2");
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_in_folder(the_clicker_steps_plays_and_turns_past_a_bad_scene),
        cmocka_unit_test(a_changed_scene_keeps_its_answer_back_until_it_is_restored),
        cmocka_unit_test(a_scene_marks_what_it_changes_in_the_last_pseudocode_from_either_side),
        cmocka_unit_test(a_hidden_card_of_guarantees_comes_with_the_answer),
        cmocka_unit_test(page_down_plays_a_board_while_presenting_and_otherwise_only_turns_it),
        test_in_folder(a_lesson_only_sets_up_scenes_and_reads_only_its_own_folder),
        test_in_folder(the_scene_on_show_is_added_with_its_files_named_from_the_lessons_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
