/* How the real window opens, takes keys, and closes. */
#include "window/desktop.h"

#include "support/boards.h"
#include "support/testing.h"

#include <signal.h>

#define ENDLESS_SEARCH ARGS(HARD_4X4, "-a", "iddfs", "--play", "--speed", "max")

static Desktop *desktop;

static int set_up(void **state) {
    (void)state;
    desktop = desktop_open();
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    desktop_close(desktop);
    return 0;
}

static Run assert_ends_quietly(void) {
    const Run run = desktop_finish(desktop);
    assert_string_equal(run.err, "");
    assert_int_equal(run.code, 0);
    return run;
}

TEST(without_a_display_it_points_to_the_command_line) {
    const Run run = program_finish(launch(TILESCOPE_EXECUTABLE, ARGS(COURSE_BOARD), NULL));
    assert_contains(run.err, "tilescope solve");
    assert_string_equal(run.out, "");
    assert_int_equal(run.code, 2);
}

TEST(closing_the_window_in_mid_search_exits) {
    desktop_start(desktop, ENDLESS_SEARCH);
    desktop_await_title(desktop, "searching");
    desktop_close_window(desktop);
    assert_ends_quietly();
}

TEST(the_window_has_an_icon_and_the_class_of_its_desktop_entry) {
    desktop_start(desktop, ARGS(COURSE_BOARD));
    desktop_await_title(desktop, "ready");
    char entry[TEXT_CAPACITY * 2] = "";
    FILE *file = fopen(TILESCOPE_SOURCE_DIR "/src/packaging/tilescope.desktop", "r");
    assert_true(file && fread(entry, 1, sizeof entry - 1, file) > 0);
    fclose(file);
    assert_contains(entry,
                    text_of("\nStartupWMClass=%s\n", desktop_window_class(desktop).text).text);
    assert_true(desktop_icon_side(desktop) >= 48);
    desktop_close_window(desktop);
    assert_ends_quietly();
}

TEST(an_interrupt_in_mid_search_exits) {
    const Process program = desktop_start(desktop, ENDLESS_SEARCH);
    desktop_await_title(desktop, "searching");
    kill(program.id, SIGINT);
    assert_ends_quietly();
}

TEST(a_request_to_end_exits_though_the_window_is_minimised) {
    const Process program = desktop_start(desktop, ENDLESS_SEARCH);
    desktop_await_title(desktop, "searching");
    desktop_minimise(desktop);
    kill(program.id, SIGTERM);
    assert_ends_quietly();
}

TEST(real_keys_work_whether_named_typed_or_held_with_control) {
    desktop_start(desktop, ARGS(COURSE_BOARD, "--speed", "1"));
    desktop_await_title(desktop, "ready");
    const char *const keys[][2] = {{"space", "searching"},
                                   {"period", "paused"},
                                   {"End", "solved in 20 moves"},
                                   {"r", "ready"}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        desktop_press(desktop, NULL, keys[i][0]);
        desktop_await_title(desktop, keys[i][1]);
    }
    desktop_press(desktop, "Control_L", "q");
    assert_ends_quietly();
}

TEST(it_can_quit_when_done_and_tell_how_the_frames_went) {
    desktop_start(desktop, ARGS(COURSE_BOARD, "--play", "--speed", "max", "--quit-when-done",
                                "--frame-stats"));
    const Run run = assert_ends_quietly();
    const char *const keys[] = {"frames", "work_ms_p50", "work_ms_p99", "work_ms_max",
                                "first_frame_ms"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        assert_true(cJSON_GetNumberValue(field(run, keys[i])) > 0);
    assert_int_equal(count_lines(run.out), 1);
}

TEST(the_last_board_is_remembered_unless_an_option_asks_for_another) {
    const char *const *const runs[] = {ARGS(UNSOLVABLE_BOARD), ARGS("-a", "bfs"),
                                       ARGS("--seed", "1")};
    const char *const titles[] = {"unsolvable", "unsolvable", "ready"};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        const Process program = desktop_start(desktop, runs[i]);
        desktop_await_title(desktop, titles[i]);
        kill(program.id, SIGTERM);
        assert_ends_quietly();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            the_last_board_is_remembered_unless_an_option_asks_for_another, set_up, tear_down),
        cmocka_unit_test_setup_teardown(without_a_display_it_points_to_the_command_line, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(closing_the_window_in_mid_search_exits, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_window_has_an_icon_and_the_class_of_its_desktop_entry,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_interrupt_in_mid_search_exits, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_request_to_end_exits_though_the_window_is_minimised,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(real_keys_work_whether_named_typed_or_held_with_control,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(it_can_quit_when_done_and_tell_how_the_frames_went, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
