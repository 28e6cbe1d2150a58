#include "support/boards.h"
#include "support/testing.h"

#include "tilescope/puzzle/board_list.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static const BoardSize any_size = {0, 0};

static bool read_string(Deck *deck, const char *text, Text *error) {
    return deck_read_text(deck, text, strlen(text), any_size, error);
}

TEST(a_deck_has_the_good_boards_and_the_first_problem) {
    Deck deck;
    Text error;
    assert_true(read_string(&deck, "413705826\n413705822\n\n1 2\n3 0\n\n41370582\n", &error));
    assert_int_equal(deck.count, 2);
    assert_int_equal(deck.bad_count, 2);
    assert_board(&deck.boards[1], "1 2/3 0");
    assert_int_equal(deck.lines[1], 4);
    assert_string_equal(deck.first_problem.text, "line 2: 2 appears twice; 6 is missing");
    deck_free(&deck);
}

TEST(a_text_without_a_good_board_gives_no_deck) {
    Deck deck;
    Text error;
    assert_false(read_string(&deck, "413705822", &error));
    assert_string_equal(error.text, "2 appears twice; 6 is missing");
    assert_null(deck.boards);
    assert_false(deck_read_text(&deck, NULL, 0, any_size, &error));
    assert_string_equal(error.text, "no board found");
    assert_false(deck_read_text(&deck, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16, any_size, &error));
    assert_contains(error.text, "not plain text");
}

TEST(utf_16_is_read_with_or_without_its_mark) {
    static const char little[] = "\xff\xfe\x31\0\x32\0\r\0\n\0\x33\0\x30\0";
    static const char big[] = "\xfe\xff\0\x31\0\x32\0\r\0\n\0\x33\0\x30";
    Deck deck;
    Text error;
    for (int i = 0; i < 4; i++) {
        const size_t skipped = i < 2 ? 0 : 2;
        const char *bytes = (i % 2 ? big : little) + skipped;
        assert_true(deck_read_text(&deck, bytes, sizeof big - 1 - skipped, any_size, &error));
        assert_board(&deck.boards[0], "1 2/3 0");
        deck_free(&deck);
    }
    assert_false(deck_read_text(&deck, little, sizeof little - 2, any_size, &error));
    assert_contains(error.text, "UTF-16LE");
}

TEST(a_deck_says_where_it_stopped) {
    static const char line[] = {'1', '2', '/', '3', '0', '\n'};
    const size_t length = sizeof line * 100002;
    char *text = malloc(length);
    assert_non_null(text);
    for (size_t at = 0; at < length; at += sizeof line)
        memcpy(text + at, line, sizeof line);
    Deck deck;
    Text error;
    assert_true(deck_read_text(&deck, text, length, any_size, &error));
    assert_int_equal(deck.count, 100000);
    assert_int_equal(deck.bad_count, 0);
    assert_contains(deck.first_problem.text, "line 100001: the limit is 100,000 boards");
    deck_free(&deck);
    free(text);
}

static void expect_file_refused(const char *path, const char *part) {
    Deck deck;
    Text error;
    assert_false(deck_read_file(&deck, path, any_size, &error));
    assert_contains(error.text, part);
}

TEST(only_plain_files_within_the_limit_are_read) {
    char folder[] = "/tmp/tilescope-deck-XXXXXX";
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
    Deck deck;
    Text error;
    assert_true(deck_read_file(&deck, path.text, any_size, &error));
    assert_board(&deck.boards[0], "4 1 3/7 0 5/8 2 6");
    deck_free(&deck);

    assert_int_equal(truncate(path.text, 64 * 1024 * 1024 + 1), 0);
    expect_file_refused(path.text, "64 MB");
    assert_true(unlink(path.text) == 0 && rmdir(folder) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deck_has_the_good_boards_and_the_first_problem),
        cmocka_unit_test(a_text_without_a_good_board_gives_no_deck),
        cmocka_unit_test(utf_16_is_read_with_or_without_its_mark),
        cmocka_unit_test(a_deck_says_where_it_stopped),
        cmocka_unit_test(only_plain_files_within_the_limit_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
