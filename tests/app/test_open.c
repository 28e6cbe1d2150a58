/* The Open panel. The test's folder is also its home. */
#include "app/inspect.h"
#include "app/user.h"
#include "picture/files.h"
#include "support/boards.h"
#include "support/folder.h"
#include "support/testing.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define NEAR "1 2 3/4 5 6/0 7 8"
#define SMALL "4 1 2/0 5 3"

static Shell *shell;
static FileChooser *chooser;

static void open_at_home(void) {
    Text here;
    assert_non_null(getcwd(here.text, sizeof here.text));
    setenv("HOME", here.text, 1);
    shell = open_shell(COURSE_BOARD, "");
    chooser = &shell->model->chooser;
}

static void show_panel(void) {
    press(shell, "Ctrl+O");
    settle(shell->model);
}

static void key(UiEventKind kind) {
    give(shell, kind);
    settle(shell->model);
}

static void click_on(const char *name, int index) {
    click(shell, name, index);
    settle(shell->model);
}

static void enter(const char *text) {
    assert_true(shell_is_typing(shell));
    give(shell, UI_SELECT_ALL);
    shell_type(shell, text);
    key(UI_ENTER);
}

static void make_folder(const char *name) {
    assert_int_equal(mkdir(name, S_IRWXU), 0);
}

static Text names_listed(void) {
    Text names = {{0}};
    for (int row = 0; row < chooser->row_count; row++)
        text_append(&names, "%s%s", row > 0 ? " " : "", chooser_entry(chooser, row)->name);
    return names;
}

#define assert_listed(names) assert_string_equal(names_listed().text, names)
#define assert_selected(wanted)                                                                    \
    assert_string_equal(chooser_entry(chooser, chooser->selected)->name, wanted)
#define assert_panel(wanted) assert_int_equal(shell->model->panel, wanted)

static void lay_out_course(void) {
    make_folder("week10");
    make_folder("Week2");
    make_folder(".git");
    folder_write("a.txt", SMALL);
    folder_write(".secret", SMALL);
    folder_write("Week2/board10.txt", SMALL);
    folder_write("Week2/board9.txt", NEAR);
    folder_write("Week2/notes.txt", "1 2 3\n4 5 5\n7 8 0\n");
}

TEST(a_board_is_opened_by_the_keyboard_alone) {
    lay_out_course();
    open_at_home();
    show_panel();
    assert_listed("Week2 week10 a.txt");
    key(UI_DOWN);
    key(UI_ENTER);
    assert_listed("");
    assert_tidy_at_every_size(shell, "an empty folder");
    key(UI_BACKSPACE);
    assert_selected("week10");
    key(UI_UP);
    key(UI_ENTER);
    assert_listed("board9.txt board10.txt notes.txt");
    key(UI_ENTER);
    assert_panel(PANEL_NONE);
    assert_board(&shell->model->start, NEAR);

    show_panel();
    assert_selected("board9.txt");
    type(shell, "D1"); /* a shortcut, anywhere else */
    assert_listed("board10.txt");
    tab_and_enter(shell, "open", 0);
    assert_board(&shell->model->start, SMALL);
    show_panel();
    key(UI_ESCAPE);
    assert_panel(PANEL_NONE);
    shell_destroy(shell);
}

TEST(a_board_is_opened_by_the_mouse_alone) {
    lay_out_course();
    open_at_home();
    choose(shell, "board menu", 0, "Open…");
    settle(shell->model);
    assert_tooltips(shell, "the Open panel");
    click_on("hidden files", 0);
    assert_listed(".git Week2 week10 .secret a.txt");
    click_on("hidden files", 0);
    click_on("open row", 0);
    assert_listed("Week2 week10 a.txt");
    click_on("open row", 0);
    click_on("folder up", 0);
    assert_selected("Week2");
    click_on("open", 0);
    click_on("open row", 2);
    click_on("open", 0);
    assert_contains(shell->model->notice.text.text, "5 appears twice");
    assert_panel(PANEL_OPEN);
    assert_board(&shell->model->start, COURSE_BOARD);
    click_on("folder home", 0);
    click_on("open row", 2);
    click_on("open row", 2);
    assert_panel(PANEL_NONE);
    assert_board(&shell->model->start, SMALL);
    shell_destroy(shell);
}

TEST(your_own_picture_lists_the_pictures) {
    const Bytes file = png_of((Patchwork){(Colour[]){RGB(0xff0000)}, 1, 1, 8});
    FILE *picture = fopen("cat.PNG", "wb");
    assert_true(picture && fwrite(file.bytes, file.length, 1, picture) == 1);
    assert_int_equal(fclose(picture), 0);
    lay_out_course();
    open_at_home();
    choose_by_keys(shell, "board menu", 0, "Your own picture…");
    settle(shell->model);
    assert_listed("Week2 week10 cat.PNG");
    assert_true(shell_is_typing(shell));
    key(UI_END);
    key(UI_ENTER);
    assert_panel(PANEL_NONE);
    assert_int_equal(shell->model->tile_style.shown, TILES_FROM_FILE);
    shell_destroy(shell);
}

TEST(a_typed_path_leads_to_a_folder_or_a_file) {
    lay_out_course();
    open_at_home();
    show_panel();
    enter("~/week10/../Week2/");
    assert_listed("board9.txt board10.txt notes.txt");
    enter("../nothing");
    assert_contains(chooser->trouble.text, "No file or folder");
    assert_string_equal(chooser->typed.text, "../nothing");
    assert_tidy_at_every_size(shell, "a wrong path");
    enter("/");
    key(UI_BACKSPACE);
    assert_string_equal(chooser->folder.text, "/");
    enter("~/.secret\n");
    assert_board(&shell->model->start, SMALL);
    shell_destroy(shell);
}

TEST(holding_backspace_empties_the_field_and_no_more) {
    lay_out_course();
    open_at_home();
    show_panel();
    type(shell, "we");
    for (int i = 0; i < 5; i++)
        shell_handle(shell, (UiEvent){.kind = UI_BACKSPACE, .is_repeat = i > 0});
    assert_listed("Week2 week10 a.txt");
    shell_destroy(shell);
}

TEST(a_long_list_scrolls_by_keys_wheel_and_bar) {
    for (int i = 1; i <= 1000; i++)
        folder_write(text_of("b%d", i).text, i == 1000 ? SMALL : "");
    open_at_home();
    show_panel();
    assert_tidy_at_every_size(shell, "a long list");
    key(UI_PAGE_DOWN);
    key(UI_PAGE_DOWN);
    assert_selected("b21");
    assert_non_null(look_for(shell, "open row", 20));
    key(UI_HOME);
    point_at(shell, "open row", 3);
    for (int i = 0; i < 16; i++)
        shell_handle(shell, (UiEvent){.kind = UI_WHEEL, .wheel = -0.125F});
    assert_int_equal(chooser->first_row, 6);
    point_at(shell, "open scrollbar", 0);
    give(shell, UI_PRESS);
    assert_in_range(chooser->first_row, 490, 500);
    shell_move_pointer(shell, (Point){0, (float)shell->height});
    give(shell, UI_RELEASE);
    click_on("open row", 999);
    click_on("open row", 999);
    assert_board(&shell->model->start, SMALL);
    shell_destroy(shell);
}

TEST(files_with_odd_names_are_shown_whole_or_shortened_and_open) {
    const Text longest = text_of("%0251d.txt", 7);
    const char *const names[] = {
        longest.text, "two\nlines", "caf\xe9 %s%n", "-rf $(x) 'y'", "доска ✓", "~", " "};
    for (int i = 0; i < COUNT_OF(names); i++) {
        folder_write(names[i], SMALL);
        open_at_home();
        show_panel();
        assert_tidy_at_every_size(shell, "an odd name");
        assert_tooltips(shell, "an odd name");
        key(UI_ENTER);
        assert_board(&shell->model->start, SMALL);
        assert_tidy_at_every_size(shell, "after an odd name");
        shell_destroy(shell);
        assert_int_equal(unlink(names[i]), 0);
    }
    assert_string_equal(path_printable("a\n\xe9z\xd0\xb4\xd0").text, "a??zд?");
}

TEST(what_cannot_be_read_says_so_and_can_be_left) {
    make_folder("gone");
    assert_int_equal(mkfifo("pipe", S_IRWXU), 0);
    assert_int_equal(symlink("nowhere", "broken"), 0);
    open_at_home();
    show_panel();
    for (int row = 1; row <= 2; row++) {
        key(UI_DOWN);
        key(UI_ENTER);
        assert_contains(chooser->trouble.text, "not a plain file");
    }
    /* Permissions would not stop a test that runs as root. */
    assert_int_equal(rmdir("gone"), 0);
    key(UI_HOME);
    key(UI_ENTER);
    assert_int_not_equal(chooser->list->failure, 0);
    assert_tidy_at_every_size(shell, "a folder that cannot be read");
    key(UI_ENTER);
    key(UI_BACKSPACE);
    assert_listed("broken pipe");
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_in_folder(a_board_is_opened_by_the_keyboard_alone),
        test_in_folder(a_board_is_opened_by_the_mouse_alone),
        test_in_folder(your_own_picture_lists_the_pictures),
        test_in_folder(a_typed_path_leads_to_a_folder_or_a_file),
        test_in_folder(holding_backspace_empties_the_field_and_no_more),
        test_in_folder(a_long_list_scrolls_by_keys_wheel_and_bar),
        test_in_folder(files_with_odd_names_are_shown_whole_or_shortened_and_open),
        test_in_folder(what_cannot_be_read_says_so_and_can_be_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
