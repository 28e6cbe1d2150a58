/* The Export menu, the save panel and its text field. The test's folder is also its home. */
#include "tilescope/cli/cli.h"

#include "app/inspect.h"
#include "app/user.h"
#include "support/folder.h"
#include "support/patience.h"
#include "support/testing.h"

#include <SDL_image.h>
#include <sys/resource.h>
#include <unistd.h>

#define NEAR "1 2 3/4 5 6/0 7 8"
#define SMALL "4 1 2/0 5 3"

static Shell *open_at_home(const char *start, const char *options) {
    Text here;
    assert_non_null(getcwd(here.text, sizeof here.text));
    setenv("HOME", here.text, 1);
    return open_shell(start, options);
}

static void finish_saving(Shell *shell) {
    for (const Patience patience = patience_for("the file"); shell_save_for(shell, 0.01);)
        patience_wait(&patience);
}

static void retype(Shell *shell, const char *path) {
    give(shell, UI_SELECT_ALL);
    shell_type(shell, path);
}

#define assert_path(shell, expected)                                                               \
    assert_string_equal((shell)->model->saver.choices.path.text, expected)
#define assert_notice(shell, part) assert_contains((shell)->model->notice.text.text, part)

TEST(a_picture_is_saved_by_the_keyboard_under_a_free_name) {
    Shell *shell = open_at_home(SMALL, "");
    shell_resize(shell, 900, 600, 1);
    folder_write("tilescope-solve.png", "older");
    press(shell, "Ctrl+S");
    assert_path(shell, "~/tilescope-solve-2.png");
    type(shell, "s1 t"); /* shortcuts, anywhere else */
    tab_and_enter(shell, "save scale", 0);
    tab_and_enter(shell, "save theme", THEME_LIGHT);
    tab_and_enter(shell, "save", 0);
    finish_saving(shell);
    assert_notice(shell, "Saved ~/s1 t.png");
    assert_true(shell->model->panel == PANEL_NONE && shell->model->theme == THEME_DARK);
    SDL_Surface *picture = IMG_Load("s1 t.png");
    assert_true(picture && picture->w == 675 && picture->h == 450);
    assert_memory_equal(picture->pixels, "\xff\xff\xff", 3); /* not dimmed by the panel */
    SDL_FreeSurface(picture);
    shell_destroy(shell);
}

TEST(the_path_is_edited_by_whole_characters) {
    Shell *shell = open_at_home(SMALL, "");
    press(shell, "Ctrl+S");
    retype(shell, "aé€z");
    give(shell, UI_LEFT);
    give(shell, UI_BACKSPACE);
    assert_path(shell, "aéz");
    give(shell, UI_HOME);
    give(shell, UI_BACKSPACE);
    give(shell, UI_RIGHT);
    give(shell, UI_DELETE);
    shell_paste(shell, "123456780\n");
    assert_path(shell, "a123456780z");
    shell_handle(shell, (UiEvent){.kind = UI_END, .has_shift = true});
    type(shell, "!");
    assert_path(shell, "a123456780!");
    drag(shell, "save path", 0.001F, 0.9F);
    type(shell, "x");
    shell_paste(shell, text_of("%0511d", 0).text);
    assert_path(shell, "x");
    assert_contains(shell->model->saver.trouble.text, "too long");
    shell_destroy(shell);
}

TEST(a_file_is_replaced_only_on_request) {
    Shell *shell = open_at_home(NEAR, "");
    folder_write("a.csv", "older");
    choose(shell, "export", 0, "Trace…");
    retype(shell, "~/a");
    for (int i = 0; i < 3; i++) {
        give(shell, UI_ENTER);
        finish_saving(shell);
    }
    assert_string_equal(folder_read("a.csv"), "older");
    assert_tidy_at_every_size(shell, "asking to replace");
    click(shell, "replace", 0);
    finish_saving(shell);
    assert_contains(folder_read("a.csv"), "\n2,1 2 3/4 5 6/7 0 8,R,1,1,2,3\n");

    choose(shell, "export", 0, "Results…");
    click(shell, "save", 0);
    folder_write("tilescope-results.csv", "made meanwhile");
    finish_saving(shell);
    assert_notice(shell, "File exists");
    assert_string_equal(folder_read("tilescope-results.csv"), "made meanwhile");
    assert_int_equal(folder_file_count(), 2);
    shell_destroy(shell);
}

TEST(the_answers_ask_for_as_many_expansions_as_the_worksheet_before_them) {
    Shell *shell = open_at_home(SMALL, "");
    choose(shell, "export", 0, "Worksheet…");
    assert_tidy_at_every_size(shell, "saving a worksheet");
    SaveChoices choices = shell->model->saver.choices;
    choices.expansions = 2;
    model_apply(shell->model, &(Command){COMMAND_SAVE, .save = {SAVE_CHOOSE, .choices = choices}});
    click(shell, "save", 0);
    finish_saving(shell);
    choose(shell, "export", 0, "Answers…");
    click(shell, "save", 0);
    finish_saving(shell);
    assert_contains(folder_read("tilescope-worksheet.svg"), "first 2 expansions");
    assert_contains(folder_read("tilescope-answers.svg"), "first 2 expansions");

    press(shell, "Ctrl+S");
    tab_and_enter(shell, "save part", PICTURE_OF_CHART);
    choose(shell, "save series", 0, "Depth");
    assert_int_equal(shell->model->saver.choices.picture.series, SERIES_DEPTH);
    assert_path(shell, "~/tilescope-chart.png");
    assert_tidy_at_every_size(shell, "saving a chart");
    shell_destroy(shell);
}

TEST(a_bad_path_or_a_failed_write_keeps_the_panel_open_and_says_why) {
    static const char *const cases[][2] = {{"", "Type a name"},
                                           {"~", "Type a name"},
                                           {"no/a.svg", "no folder no/"},
                                           {"a.png", "must end in .svg"},
                                           {"a.svg", "File too large"}};
    Shell *shell = open_at_home(SMALL, "");
    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &before), 0);
    choose(shell, "export", 0, "Tree…");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        retype(shell, cases[i][0]);
        give(shell, UI_ENTER);
        assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){500, before.rlim_max}), 0);
        finish_saving(shell);
        assert_int_equal(setrlimit(RLIMIT_FSIZE, &before), 0);
        assert_contains(shell->model->saver.trouble.text, cases[i][1]);
        assert_int_equal(shell->model->panel, PANEL_SAVE);
    }
    assert_int_equal(folder_file_count(), 0);
    shell_destroy(shell);
}

TEST(cancelling_or_quitting_leaves_no_file) {
    Shell *shell = open_at_home("2 1/3 0", "-a iddfs --no-parity-check");
    choose(shell, "export", 0, "Animation…");
    click(shell, "save", 0);
    assert_true(shell_save_for(shell, 0.05));
    assert_int_equal(folder_file_count(), 1);
    assert_tidy(shell, "saving");
    click(shell, "cancel save", 0);
    assert_false(shell_save_for(shell, 0));
    assert_int_equal(folder_file_count(), 0);

    choose(shell, "export", 0, "Results…"); /* of a search that never ends */
    click(shell, "save", 0);
    assert_true(shell_save_for(shell, 0));
    give(shell, UI_ESCAPE);
    assert_true(shell_save_for(shell, 0));
    shell_destroy(shell);
    assert_int_equal(folder_file_count(), 0);
}

TEST(each_screen_offers_what_it_has) {
    Shell *shell = open_at_home(NEAR, "-a bfs");
    once(shell->model, COMMAND_SKIP_FORWARD);
    configure(shell->model, "-a astar");
    choose(shell, "export", 0, "Results…");
    click(shell, "save", 0);
    finish_saving(shell);
    assert_contains(folder_read("tilescope-results.csv"), ",bfs,,RR,2,");
    assert_contains(folder_read("tilescope-results.csv"), ",astar,manhattan,RR,2,");

    press(shell, "2");
    choose(shell, "export", 0, "Tree for Graphviz…");
    choose(shell, "save lane", 0, "A*");
    assert_tidy_at_every_size(shell, "saving a lane's tree");
    assert_tooltips(shell, "saving a lane's tree");
    click(shell, "save", 0);
    finish_saving(shell);
    assert_contains(folder_read("tilescope-tree.dot"),
                    "A*, Manhattan: the tree after 2 expansions");

    press(shell, "4");
    choose(shell, "export", 0, "Results…");
    assert_string_equal(shell->ui.menu.list.items[EXPORT_RESULTS].disabled_why,
                        "Run the study first.");
    assert_int_equal(shell->model->panel, PANEL_NONE);
    shell_destroy(shell);
}

static void assert_copied(Shell *shell, const char *expected) {
    char *text = shell_take_copied_text(shell);
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
}

TEST(the_board_and_the_moves_are_copied) {
    Shell *shell = open_shell(NEAR, "");
    press(shell, "Ctrl+C");
    assert_copied(shell, NEAR);
    once(shell->model, COMMAND_SKIP_FORWARD);
    choose(shell, "export", 0, "Copy moves");
    assert_copied(shell, "RR");
    once(shell->model, COMMAND_RESTART);
    perform(shell->model, (Command){COMMAND_SLIDE, .cell = 0});
    perform(shell->model, (Command){COMMAND_SLIDE, .cell = 1});
    choose(shell, "export", 0, "Copy moves");
    assert_copied(shell, "UUR");
    press(shell, "Ctrl+C");
    assert_copied(shell, "2 0 3/1 5 6/4 7 8");
    choose(shell, "export", 0, "Copy command line");
    assert_copied(shell, "tilescope '2 0 3/1 5 6/4 7 8' -a astar:manhattan");
    shell_destroy(shell);
}

/* ---- The command line, read back by a real shell and the real parser ---- */

static Shell *reopened;

static int reopen(const Scene *scene) {
    reopened = open_shell_on(scene);
    return 0;
}

static Shell *run_in_sh(const char *line) {
    enum { MAX_WORDS = 64 };
    static char bytes[4096];
    folder_write("line.sh",
                 text_of("tilescope() { printf '%%s\\0' tilescope \"$@\"; }\n%s", line).text);
    FILE *words = popen("sh line.sh", "r"); // NOLINT(cert-env33-c): the shell is what is tested
    assert_non_null(words);
    const size_t length = fread(bytes, 1, sizeof bytes - 1, words);
    assert_int_equal(pclose(words), 0);
    char *argv[MAX_WORDS + 1] = {0};
    int argc = 0;
    for (size_t at = 0; at < length && argc < MAX_WORDS; at += strlen(bytes + at) + 1)
        argv[argc++] = bytes + at;
    assert_int_equal(cli_main(argc, argv, reopen), 0);
    return reopened;
}

TEST(a_command_line_is_copied_as_it_was_given) {
    static const char *const lines[] = {
        "tilescope '4 1 2/0 5 3' -a astar:manhattan",
        "tilescope '4 1 2/0 5 3' --goal '1 0 2/4 5 3' --screen tree -a astar:conflict --order RLDU "
        "--goal-test generate --duplicates path --ties lifo --weight 1.1 --moves-of tile --speed "
        "2.5 --at 1",
        "tilescope '4 1 2/0 5 3' --goal auto --screen compare -a dls --depth-limit 7 --max-memory "
        "1000000 -a "
        "beam:misplaced --beam-width 3 --no-parity-check --max-expanded 99 --max-seconds 30 "
        "--max-memory 2000000 "
        "--theme light --large-map --speed max --at-move 2",
        "tilescope '4 1 2/0 5 3' --screen compare -a bfs -a dfs --by-time",
        "tilescope '4 1 2/0 5 3' --screen study --lengths 2-6:2 --boards 3 --seed 7 -a bfs --play",
        ("tilescope '4 1 2/0 5 3' --screen study --accuracy --heuristic conflict --weight 2 -a "
         "astar:manhattan --weight 1"),
        ("tilescope '4 1 2/0 5 3' --cost tile --screen study --accuracy --heuristic misplaced "
         "--count-blank -a bfs"),
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Shell *shell = run_in_sh(lines[i]);
        choose(shell, "export", 0, "Copy command line");
        assert_copied(shell, lines[i]);
        shell_destroy(shell);
    }
}

TEST(a_copied_command_line_opens_what_the_user_made) {
    static const char picture[] = "it's \"$(a)\" *.png";
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 64, 64, 32, SDL_PIXELFORMAT_RGB888);
    assert_int_equal(IMG_SavePNG(surface, picture), 0);
    SDL_FreeSurface(surface);
    Shell *shell = open_shell(SMALL, "");
    shell_drop_file(shell, picture);
    type(shell, "s2]t");
    settle(shell->model);
    repeat(shell->model, COMMAND_STEP_FORWARD, 2);
    choose(shell, "export", 0, "Copy command line");
    char *line = shell_take_copied_text(shell);
    Shell *opened = run_in_sh(line);
    const Model *model = opened->model;
    assert_true(model->screen == SCREEN_COMPARE && model->theme == THEME_LIGHT);
    assert_true(board_equal(&model->start, &shell->model->start));
    assert_ptr_equal(first_lane(model)->config.algorithm,
                     first_lane(shell->model)->config.algorithm);
    assert_int_equal(expanded(model), expanded(shell->model));
    assert_true(expanded(model) > 0);
    assert_string_equal(picture_file_name(picture_path(tile_style_picture(&model->tile_style))),
                        picture);
    free(line);
    shell_destroy(opened);
    shell_destroy(shell);
}

static void assert_spared(Shell *shell, ExportKind kind, const char *path, const char *role) {
    model_apply(shell->model, &(Command){.kind = COMMAND_SAVE, .save = {SAVE_OFFER, kind}});
    assert_true(shell_is_typing(shell));
    retype(shell, path);
    give(shell, UI_ENTER);
    assert_contains(shell->model->saver.trouble.text, role);
    assert_null(look_for(shell, "replace", 0));
    click(shell, "cancel save", 0);
}

TEST(what_the_window_has_read_is_never_saved_over) {
    folder_write("in.csv", "4,1,2\n0,5,3\n");
    folder_write("goal.csv", "1,0,2\n4,5,3\n");
    folder_write("dropped.csv", "1,2,3\n4,0,5\n");
    assert_int_equal(link("dropped.csv", "link.csv"), 0);
    Shell *shell = run_in_sh("tilescope in.csv --goal goal.csv");
    assert_spared(shell, EXPORT_RESULTS, "./in", "The board was read from that file");
    assert_spared(shell, EXPORT_RESULTS, "goal.csv", "The goal was read");
    shell_drop_file(shell, "dropped.csv");
    assert_spared(shell, EXPORT_RESULTS, "link.csv", "The board was read");

    const Text longest = text_of("%0246d.png", 0);
    shell_resize(shell, 900, 600, 1);
    press(shell, "Ctrl+S");
    retype(shell, longest.text);
    give(shell, UI_ENTER);
    finish_saving(shell);
    assert_int_equal(access(longest.text, F_OK), 0);
    shell_drop_file(shell, longest.text);
    settle(shell->model);
    assert_spared(shell, EXPORT_PICTURE, longest.text, "The picture was read");
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_in_folder(a_picture_is_saved_by_the_keyboard_under_a_free_name),
        test_in_folder(the_path_is_edited_by_whole_characters),
        test_in_folder(a_file_is_replaced_only_on_request),
        test_in_folder(the_answers_ask_for_as_many_expansions_as_the_worksheet_before_them),
        test_in_folder(a_bad_path_or_a_failed_write_keeps_the_panel_open_and_says_why),
        test_in_folder(cancelling_or_quitting_leaves_no_file),
        test_in_folder(each_screen_offers_what_it_has),
        test_in_folder(the_board_and_the_moves_are_copied),
        test_in_folder(a_command_line_is_copied_as_it_was_given),
        test_in_folder(a_copied_command_line_opens_what_the_user_made),
        test_in_folder(what_the_window_has_read_is_never_saved_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
