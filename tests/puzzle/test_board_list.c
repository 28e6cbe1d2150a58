#include "support/boards.h"
#include "support/testing.h"

#include "tilescope/puzzle/board_list.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static const BoardSize any_size = {0, 0};

static bool read_string(BoardList *list, const char *text, Text *error) {
    return board_list_read_text(list, text, strlen(text), any_size, error);
}

TEST(a_board_list_has_the_good_boards_and_the_first_problem) {
    BoardList list;
    Text error;
    assert_true(read_string(&list, "413705826\n413705822\n\n1 2\n3 0\n\n41370582\n", &error));
    assert_int_equal(list.count, 2);
    assert_int_equal(list.bad_count, 2);
    assert_board(&list.boards[1], "1 2/3 0");
    assert_int_equal(list.lines[1], 4);
    assert_string_equal(list.first_problem.text, "line 2: 2 appears twice; 6 is missing");
    board_list_free(&list);
}

TEST(a_text_without_a_good_board_gives_no_board_list) {
    BoardList list;
    Text error;
    assert_false(read_string(&list, "413705822", &error));
    assert_string_equal(error.text, "2 appears twice; 6 is missing");
    assert_null(list.boards);
    assert_false(board_list_read_text(&list, NULL, 0, any_size, &error));
    assert_string_equal(error.text, "no board found");
    assert_false(
        board_list_read_text(&list, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16, any_size, &error));
    assert_contains(error.text, "not plain text");
}

TEST(utf_16_is_read_with_or_without_its_mark) {
    static const char little[] = "\xff\xfe\x31\0\x32\0\r\0\n\0\x33\0\x30\0";
    static const char big[] = "\xfe\xff\0\x31\0\x32\0\r\0\n\0\x33\0\x30";
    BoardList list;
    Text error;
    for (int i = 0; i < 4; i++) {
        const size_t skipped = i < 2 ? 0 : 2;
        const char *bytes = (i % 2 ? big : little) + skipped;
        assert_true(board_list_read_text(&list, bytes, sizeof big - 1 - skipped, any_size, &error));
        assert_board(&list.boards[0], "1 2/3 0");
        board_list_free(&list);
    }
    assert_false(board_list_read_text(&list, little, sizeof little - 2, any_size, &error));
    assert_contains(error.text, "UTF-16LE");
}

TEST(a_board_list_says_where_it_stopped) {
    static const char line[] = {'1', '2', '/', '3', '0', '\n'};
    const size_t length = sizeof line * 100002;
    char *text = malloc(length);
    assert_non_null(text);
    for (size_t at = 0; at < length; at += sizeof line)
        memcpy(text + at, line, sizeof line);
    BoardList list;
    Text error;
    assert_true(board_list_read_text(&list, text, length, any_size, &error));
    assert_int_equal(list.count, 100000);
    assert_int_equal(list.bad_count, 0);
    assert_contains(list.first_problem.text, "line 100001: the limit is 100,000 boards");
    board_list_free(&list);
    free(text);
}

static void expect_file_refused(const char *path, const char *part) {
    BoardList list;
    Text error;
    assert_false(board_list_read_file(&list, path, any_size, &error));
    assert_contains(error.text, part);
}

TEST(only_plain_files_within_the_limit_are_read) {
    char folder[] = "/tmp/tilescope-boards-XXXXXX";
    assert_non_null(mkdtemp(folder));
    const Text path = text_of("%s/boards", folder);
    expect_file_refused(folder, "it is a folder");
    expect_file_refused(path.text, "boards: No such file");
    assert_int_equal(mkfifo(path.text, 0600), 0);
    expect_file_refused(path.text, "not a plain file");
    assert_int_equal(unlink(path.text), 0);

    FILE *file = fopen(path.text, "w");
    assert_non_null(file);
    assert_true(fputs("413705826\n", file) >= 0 && fclose(file) == 0);
    BoardList list;
    Text error;
    assert_true(board_list_read_file(&list, path.text, any_size, &error));
    assert_board(&list.boards[0], "4 1 3/7 0 5/8 2 6");
    board_list_free(&list);

    assert_int_equal(truncate(path.text, 64 * 1024 * 1024 + 1), 0);
    expect_file_refused(path.text, "64 MB");
    assert_true(unlink(path.text) == 0 && rmdir(folder) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_list_has_the_good_boards_and_the_first_problem),
        cmocka_unit_test(a_text_without_a_good_board_gives_no_board_list),
        cmocka_unit_test(utf_16_is_read_with_or_without_its_mark),
        cmocka_unit_test(a_board_list_says_where_it_stopped),
        cmocka_unit_test(only_plain_files_within_the_limit_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
