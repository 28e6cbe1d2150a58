#include "app/settings.h"

#include "model/drive.h"
#include "support/boards.h"
#include "support/folder.h"
#include "support/testing.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define FILE_NAME "tilescope/settings.txt"

/* As version 1 wrote it. Every later version must go on reading this. */
static const char version_1[] =
    "version = 1\ntheme = light\nscale = 1.5\nzoom = -2\nwindow = 1024x768\n"
    "board = 4 5 0/1 2 3\ngoal = 0 5 4/3 2 1\n";

static void store(const char *text) {
    char folder[TEXT_CAPACITY];
    assert_non_null(getcwd(folder, sizeof folder));
    setenv("XDG_CONFIG_HOME", folder, 1);
    if (text) {
        mkdir("tilescope", S_IRWXU);
        folder_write(FILE_NAME, text);
    }
}

static bool save_untouched(const Settings *settings, Text *error) {
    return settings_save(&(SettingsHistory){*settings, *settings, *settings, false}, error);
}

TEST(version_1_is_read_whole_and_written_back_alike) {
    Text notice;
    store(version_1);
    const Settings settings = settings_load(&notice);
    assert_string_equal(notice.text, "");
    assert_true(settings.theme == THEME_LIGHT && settings.scale == 1.5 &&
                settings.scale_steps == -2);
    assert_true(settings.width == 1024 && settings.height == 768);
    assert_board(&settings.setup.start, "4 5 0/1 2 3");
    assert_board(&settings.setup.goal.custom, "0 5 4/3 2 1");
    assert_true(save_untouched(&settings, &notice));
    assert_string_equal(folder_read(FILE_NAME), version_1);
}

TEST(the_first_run_makes_the_folder) {
    Text notice;
    store(NULL);
    const Settings settings = settings_load(&notice);
    assert_string_equal(notice.text, "");
    assert_true(save_untouched(&settings, &notice));
    assert_string_equal(folder_read(FILE_NAME),
                        "version = 1\ntheme = dark\nscale = auto\nzoom = 0\nwindow = auto\n");
}

TEST(unknown_keys_and_comments_are_kept_from_a_file_saved_on_windows) {
    Text notice;
    store("\xef\xbb\xbf# mine = this\r\nversion=1\r\n\r\n sound = on \r\ntheme\t= light");
    const Settings settings = settings_load(&notice);
    assert_true(save_untouched(&settings, &notice));
    assert_string_equal(folder_read(FILE_NAME), "version = 1\ntheme = light\nscale = auto\nzoom = "
                                                "0\nwindow = auto\n# mine = this\nsound = on\n");
}

TEST(each_damaged_file_is_set_aside_with_its_cause) {
    static const char *const cases[][2] = {
        {"", "no version"},
        {"version = 1\ntheme = light\nboard = 1 2/3", "line 3 has a bad value for board"},
        {"version = 1\nscale = nan", "bad value for scale"},
        {"version = 1\nwindow = 5x5", "bad value for window"},
        {"version = 1\nthe", "line 2 is not"},
        {"version = 1\nboard = 1 2/3 0\ngoal = 1 2 3/4 5 0", "goal"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text notice;
        store(cases[i][0]);
        const Settings settings = settings_load(&notice);
        assert_true(settings.theme == THEME_DARK && !settings.has_board);
        assert_int_equal(count_of_part(notice.text, cases[i][1]) > 0, true);
        assert_string_equal(folder_read(text_of("tilescope/settings.damaged-%d.txt", i + 1).text),
                            cases[i][0]);
        assert_int_not_equal(access(FILE_NAME, F_OK), 0);
    }
}

TEST(a_newer_versions_file_is_left_alone) {
    Text notice;
    store("version = 2\ntheme = sepia\n");
    const Settings settings = settings_load(&notice);
    assert_int_equal(count_of_part(notice.text, "newer"), 1);
    assert_false(save_untouched(&settings, &notice));
    assert_string_equal(folder_read(FILE_NAME), "version = 2\ntheme = sepia\n");
}

TEST(options_override_what_is_remembered) {
    Text notice;
    store(version_1);
    const Settings settings = settings_load(&notice);
    Scene plain = scene_of(NULL, "");
    Scene chosen = plain;
    settings_apply(&settings, &plain);
    assert_true(plain.theme == THEME_LIGHT && plain.scale == 1.5 && plain.width == 1024);
    assert_board(&plain.start, "4 5 0/1 2 3");

    chosen.theme_is_chosen = chosen.shuffle_is_chosen = true;
    chosen.scale = 2;
    chosen.width = chosen.height = 900;
    settings_apply(&settings, &chosen);
    assert_true(chosen.theme == THEME_DARK && chosen.scale == 2 && chosen.scale_steps == 0);
    assert_true(chosen.width == 900 && !chosen.has_start);
}

static SettingsHistory open_window(void) {
    Text notice;
    const Settings settings = settings_load(&notice);
    return (SettingsHistory){settings, settings, settings, false};
}

static void close_window(const SettingsHistory *history) {
    Text error;
    assert_true(settings_save(history, &error));
}

enum { SETTING_COUNT = 4 };

static const char all_changed[] = "version = 1\ntheme = dark\nscale = 1.5\nzoom = 3\nwindow = "
                                  "1000x768\nboard = 1 2 3/4 0 5\ngoal = 0 5 4/3 2 1\n";

static void change_one(Settings *settings, int which) {
    if (which == 0)
        settings->theme = THEME_DARK;
    else if (which == 1)
        settings->scale_steps = 3;
    else if (which == 2)
        settings->width = 1000;
    else if (which == 3)
        settings->setup.start = board_of("1 2 3/4 0 5");
}

/* The last of the five windows changes nothing. */
TEST(no_window_undoes_what_another_saved_in_whatever_order_they_close) {
    for (int first = 0; first <= SETTING_COUNT; first++) {
        SettingsHistory windows[SETTING_COUNT + 1];
        store(version_1);
        for (int i = 0; i <= SETTING_COUNT; i++) {
            windows[i] = open_window();
            change_one(&windows[i].closing, i);
        }
        for (int i = 0; i <= SETTING_COUNT; i++)
            close_window(&windows[(first + i) % (SETTING_COUNT + 1)]);
        assert_string_equal(folder_read(FILE_NAME), all_changed);
    }
}

TEST(windows_that_close_at_once_all_keep_their_changes) {
    store(version_1);
    SettingsHistory window = open_window();
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (fork() == 0) {
            Text error;
            change_one(&window.closing, i);
            _exit(!settings_save(&window, &error));
        }
    }
    for (int status = 0; wait(&status) > 0;)
        assert_int_equal(status, 0);
    assert_string_equal(folder_read(FILE_NAME), all_changed);
}

TEST(an_option_is_remembered_unless_another_window_saved_that_setting_meanwhile) {
    store(version_1);
    SettingsHistory with_options = open_window();
    with_options.opened.theme = THEME_DARK;
    with_options.opened.width = 2000;
    with_options.closing = with_options.opened;
    SettingsHistory other = open_window();
    other.closing.width = 1000;
    close_window(&other);
    close_window(&with_options);
    assert_contains(folder_read(FILE_NAME), "theme = dark\nscale = 1.5\nzoom = -2\nwindow = 1000x");
    with_options.closing.width = 1500;
    close_window(&with_options);
    assert_contains(folder_read(FILE_NAME), "window = 1500x768");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_in_folder(version_1_is_read_whole_and_written_back_alike),
        test_in_folder(the_first_run_makes_the_folder),
        test_in_folder(unknown_keys_and_comments_are_kept_from_a_file_saved_on_windows),
        test_in_folder(each_damaged_file_is_set_aside_with_its_cause),
        test_in_folder(a_newer_versions_file_is_left_alone),
        test_in_folder(options_override_what_is_remembered),
        test_in_folder(no_window_undoes_what_another_saved_in_whatever_order_they_close),
        test_in_folder(windows_that_close_at_once_all_keep_their_changes),
        test_in_folder(an_option_is_remembered_unless_another_window_saved_that_setting_meanwhile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
