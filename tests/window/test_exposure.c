/* The program presents only what has changed, so it must notice when the display loses the rest.
 * After each such loss the screen must come to equal a full repaint by a headless copy. */
#include "window/desktop.h"

#include "app/inspect.h"
#include "app/user.h"
#include "gfx/picture.h"
#include "support/patience.h"
#include "support/testing.h"

static Desktop *desktop;
static Shell *headless;

static bool shows(const Canvas *expected) {
    Canvas screen = desktop_picture(desktop);
    bool is_same = true;
    for (int y = 0; is_same && y < expected->height; y++) {
        is_same = memcmp(canvas_row(&screen, y), canvas_row(expected, y),
                         (size_t)expected->width * sizeof(Colour)) == 0;
    }
    picture_free(&screen);
    return is_same;
}

static void await_full_repaint(void) {
    Canvas expected = take_picture(headless);
    const Patience patience = patience_for("the window to equal a full repaint");
    while (!shows(&expected))
        patience_wait(&patience);
    picture_free(&expected);
}

static int set_up(void **state) {
    (void)state;
    desktop = desktop_open();
    /* In the corner, the pointer is over no control. */
    desktop_click(desktop, (Point){0, 0});
    desktop_start(desktop, ARGS(COURSE_BOARD));
    headless = open_shell(COURSE_BOARD, "");
    views_disable_frame_budget(headless->views);
    desktop_await_title(desktop, "ready");
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    shell_destroy(headless);
    desktop_close(desktop);
    return 0;
}

TEST(what_another_window_covered_is_shown_again) {
    await_full_repaint();
    desktop_cover_briefly(desktop, (PixelBox){100, 20, 900, 700});
    await_full_repaint();
}

TEST(a_minimised_window_comes_back_whole) {
    await_full_repaint();
    desktop_minimise(desktop);
    desktop_restore(desktop);
    await_full_repaint();
}

TEST(a_resized_window_is_whole_even_if_it_ends_at_the_size_that_it_had) {
    await_full_repaint();
    desktop_resize(desktop, 1000, 700);
    shell_resize(headless, 1000, 700, 1);
    await_full_repaint();
    desktop_resize(desktop, 950, 650);
    desktop_resize(desktop, 1000, 700);
    await_full_repaint();
    desktop_resize(desktop, DESKTOP_WIDTH, DESKTOP_HEIGHT);
    shell_resize(headless, DESKTOP_WIDTH, DESKTOP_HEIGHT, 1);
    await_full_repaint();
}

TEST(the_parts_that_change_reach_the_display) {
    await_full_repaint();
    for (int presses = 0; presses < 3; presses++) {
        desktop_press(desktop, NULL, "Tab");
        give(headless, UI_TAB);
    }
    lay_out_everything(headless);
    let_pass(headless->model, 2); /* for the tooltip */
    await_full_repaint();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(what_another_window_covered_is_shown_again, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_minimised_window_comes_back_whole, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_resized_window_is_whole_even_if_it_ends_at_the_size_that_it_had, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_parts_that_change_reach_the_display, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
