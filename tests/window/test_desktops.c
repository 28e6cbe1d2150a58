/* The real window on desktops that differ: in scale, size and keyboard; and text dropped on it. */
#include "tilescope/ui/theme.h"
#include "window/desktop.h"

#include "gfx/picture.h"
#include "support/boards.h"
#include "support/patience.h"
#include "support/testing.h"

static Desktop *desktop;

static int tear_down(void **state) {
    (void)state;
    if (desktop)
        desktop_close(desktop);
    desktop = NULL;
    return 0;
}

static void start(void) {
    desktop_start(desktop, ARGS(COURSE_BOARD, "--speed", "1"));
    desktop_await_title(desktop, "ready");
}

/* Returns the settings that it has saved. */
static const char *finish(void) {
    const Run run = desktop_finish(desktop);
    assert_string_equal(run.err, "");
    assert_int_equal(run.code, 0);
    return desktop_settings(desktop);
}

static const char *close_window(void) {
    desktop_close_window(desktop);
    return finish();
}

static void assert_opens_at(const char *resources, int width, int height) {
    desktop_set_resources(desktop, resources);
    start();
    const PixelBox box = desktop_window_box(desktop);
    assert_int_equal(box.right - box.left, width);
    assert_int_equal(box.bottom - box.top, height);
    close_window();
}

TEST(the_scale_is_the_desktops_and_not_the_monitors) {
    desktop = desktop_open_screen(2800, 1800, 163);
    assert_opens_at("Xft.dpi:\t192\n", 2560, 1600);
    assert_opens_at("Xcursor.size:\t24\nXft.dpi:\t120.0\n", 1600, 1000);
    assert_opens_at("Xft.dpi:\t96\n", 1280, 800);
    assert_opens_at("Xft.dpi:\tlarge\n", 1280, 800);
    assert_opens_at("Xcursor.size:\t24\n", 1280, 800);
}

TEST(the_window_fits_a_display_of_800_by_600) {
    desktop = desktop_open_screen(800, 600, 96);
    start();
    const PixelBox box = desktop_window_box(desktop);
    assert_true(box.left >= 0 && box.top >= 0 && box.right <= 800 && box.bottom <= 600);
    assert_true(box.right - box.left > 700 && box.bottom - box.top > 500);
    assert_contains(close_window(), "window = auto");
}

/* The keys are given by their positions on a US keyboard. */
typedef struct {
    const char *name;
    char theme, step, restart, smaller, quit;
} Layout;

TEST(shortcuts_work_under_other_layouts) {
    static const Layout layouts[] = {
        {"ru", 't', '.', 'r', '-', 'q'},
        {"gr", 't', '.', 'r', '-', 'q'},
        {"il", 't', '/', 'r', '-', 'q'},
        {"de", 't', '.', 'r', '/', 'q'},
        {"fr", 't', 0, 'r', '6', 'a'},
        {"fr", 't', 0, 'r', '-', 'a'},
        {"us(dvorak)", 'k', 'e', 'o', '\'', 'x'},
    };
    desktop = desktop_open();
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        const Layout *layout = &layouts[i];
        desktop_set_layout(desktop, layout->name);
        start();
        if (layout->step) {
            desktop_press_position(desktop, false, layout->step);
            desktop_await_title(desktop, "paused");
            desktop_press_position(desktop, false, layout->restart);
            desktop_await_title(desktop, "ready");
        }
        desktop_press_position(desktop, false, layout->theme);
        desktop_press_position(desktop, true, '0');
        desktop_press_position(desktop, true, layout->smaller);
        desktop_press_position(desktop, true, layout->quit);
        const char *settings = finish();
        assert_contains(settings, i % 2 == 0 ? "theme = light" : "theme = dark");
        assert_contains(settings, "zoom = -1");
    }
}

TEST(a_latin_layout_keeps_its_own_letters) {
    desktop = desktop_open();
    desktop_set_layout(desktop, "us(dvorak)");
    start();
    desktop_press_position(desktop, true, 'q');  /* Ctrl with the quote */
    desktop_press_position(desktop, false, 't'); /* Y */
    desktop_press_position(desktop, false, 'e'); /* the full stop */
    desktop_await_title(desktop, "paused");
    assert_contains(close_window(), "theme = dark");
}

TEST(the_top_row_of_azerty_picks_screens_without_shift) {
    desktop = desktop_open();
    desktop_set_layout(desktop, "fr");
    start();
    desktop_press_position(desktop, false, '2');
    desktop_press(desktop, NULL, "space");
    desktop_await_title(desktop, "racing");
    desktop_press_position(desktop, false, '1');
    desktop_await_title(desktop, "ready");
    close_window();
}

TEST(a_dropped_grid_is_read_as_one_text) {
    static const char *const drops[][2] = {
        {"1 2 3\n4 5 6\n7 0 8\n", "board = 1 2 3/4 5 6/7 0 8\n"},
        {"1 2 3 0\r\n5 6 7 4\r\n9 10 11 8\r\n13 14 15 12",
         "board = 1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12\n"},
        {"1 2 3\n4 0 6\n7 5 8\n\n1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n0 7 8\n",
         "board = 1 2 3/4 0 6/7 5 8\n"},
    };
    desktop = desktop_open();
    for (int i = 0; i < COUNT_OF(drops); i++) {
        start();
        desktop_drop_text(desktop, "2 1\n3 0");
        desktop_await_title(desktop, "unsolvable");
        desktop_drop_text(desktop, drops[i][0]);
        assert_contains(close_window(), drops[i][1]);
    }
}

static void await_warning(void) {
    const PixelBox screen = {0, 0, DESKTOP_WIDTH, DESKTOP_HEIGHT};
    const Patience patience = patience_for("the frame of a warning");
    for (PixelBox found = {0}; found.right <= found.left; patience_wait(&patience)) {
        Canvas picture = desktop_picture(desktop);
        found = picture_find_runs(&picture, screen, theme_dark.warning, 200);
        picture_free(&picture);
    }
}

TEST(a_drop_of_too_many_lines_changes_nothing_and_spoils_no_later_one) {
    enum { LINES = 70000 };
    static const char line[] = "1 2/3 0\n";
    static char text[LINES * (sizeof line - 1) + 1];
    for (int i = 0; i < LINES; i++)
        memcpy(text + i * (sizeof line - 1), line, sizeof line);
    desktop = desktop_open();
    /* SDL never frees the lines for which its event queue had no room. */
    setenv("LSAN_OPTIONS",
           "print_suppressions=0:suppressions='" TILESCOPE_SOURCE_DIR
           "/tests/window/sdl-leaks.txt'",
           1);
    start();
    unsetenv("LSAN_OPTIONS");
    desktop_drop_text(desktop, text);
    await_warning();
    desktop_drop_text(desktop, "2 1\n3 0");
    desktop_await_title(desktop, "unsolvable");
    desktop_press(desktop, "Control_L", "z");
    desktop_await_title(desktop, "ready");
    assert_contains(close_window(), "board = 4 8 2/7 3 6/5 1 0");
}

TEST(a_dropped_command_line_opens_its_scene) {
    desktop = desktop_open();
    start();
    desktop_drop_text(desktop,
                      "tilescope '4 1 2/0 5 3' \\\n -a bfs -a dfs --screen compare --play");
    desktop_await_title(desktop, "race finished");
    assert_contains(close_window(), "board = 4 1 2/0 5 3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_scale_is_the_desktops_and_not_the_monitors, tear_down),
        cmocka_unit_test_teardown(the_window_fits_a_display_of_800_by_600, tear_down),
        cmocka_unit_test_teardown(shortcuts_work_under_other_layouts, tear_down),
        cmocka_unit_test_teardown(a_latin_layout_keeps_its_own_letters, tear_down),
        cmocka_unit_test_teardown(the_top_row_of_azerty_picks_screens_without_shift, tear_down),
        cmocka_unit_test_teardown(a_dropped_grid_is_read_as_one_text, tear_down),
        cmocka_unit_test_teardown(a_drop_of_too_many_lines_changes_nothing_and_spoils_no_later_one,
                                  tear_down),
        cmocka_unit_test_teardown(a_dropped_command_line_opens_its_scene, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
