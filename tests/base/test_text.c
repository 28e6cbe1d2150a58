#include "tilescope/base/text.h"

#include "support/testing.h"

TEST(text_is_formatted_and_appended_to) {
    Text text = text_of("%dx%d", 4, 3);
    text_append(&text, " %s", "board");
    assert_string_equal(text.text, "4x3 board");
}

TEST(long_text_is_cut_at_the_capacity) {
    Text text = text_of("%*s", 2 * TEXT_CAPACITY, "end");
    assert_int_equal(strlen(text.text), TEXT_CAPACITY - 1);
    text_append(&text, "more");
    assert_int_equal(strlen(text.text), TEXT_CAPACITY - 1);
}

TEST(a_cut_never_splits_a_character) {
    static const char *const characters[] = {"×", "→", "🧩"};
    for (int i = 0; i < COUNT_OF(characters); i++) {
        for (int room = 0; room < (int)strlen(characters[i]); room++) {
            const int padding = TEXT_CAPACITY - 1 - room;
            Text text = text_of("%*s", padding, "");
            text_append(&text, "%s", characters[i]);
            assert_int_equal(strlen(text.text), padding);
        }
    }
}

TEST(a_failure_may_quote_the_error_that_it_replaces) {
    Text error = text_of("tile 9 is missing");
    assert_false(text_fail(&error, "line %d: %s", 3, error.text));
    assert_string_equal(error.text, "line 3: tile 9 is missing");
}

TEST(only_one_is_singular) {
    assert_string_equal(text_counted(0, "move").text, "0 moves");
    assert_string_equal(text_counted(1, "move").text, "1 move");
    assert_string_equal(text_counted(45002, "move").text, "45,002 moves");
}

TEST(counts_are_grouped_in_threes) {
    assert_string_equal(figure_count(0).text, "0");
    assert_string_equal(figure_count(999).text, "999");
    assert_string_equal(figure_count(1000).text, "1,000");
    assert_string_equal(figure_count(140720).text, "140,720");
    assert_string_equal(figure_count(UINT64_MAX).text, "18,446,744,073,709,551,615");
}

TEST(compact_counts_have_at_most_three_digits) {
    assert_string_equal(figure_compact(0).text, "0");
    assert_string_equal(figure_compact(999).text, "999");
    assert_string_equal(figure_compact(1000).text, "1k");
    assert_string_equal(figure_compact(9999).text, "10k");
    assert_string_equal(figure_compact(140720).text, "141k");
    assert_string_equal(figure_compact(999999).text, "1M");
    assert_string_equal(figure_compact(2500000).text, "2.5M");
}

TEST(bytes_count_in_powers_of_1024) {
    assert_string_equal(figure_bytes(0).text, "0 B");
    assert_string_equal(figure_bytes(1536).text, "1.5 KB");
    assert_string_equal(figure_bytes(12288).text, "12 KB");
    assert_string_equal(figure_bytes((uint64_t)4 << 30).text, "4 GB");
}

TEST(times_change_unit_at_a_second) {
    assert_string_equal(figure_seconds(0).text, "0 ms");
    assert_string_equal(figure_seconds(3e-7).text, "0.0003 ms");
    assert_string_equal(figure_seconds(0.00125).text, "1.25 ms");
    assert_string_equal(figure_seconds(0.25).text, "250 ms");
    assert_string_equal(figure_seconds(0.9999).text, "1.00 s");
    assert_string_equal(figure_seconds(12.5).text, "12.5 s");
}

TEST(costs_show_decimals_only_where_there_are_any) {
    assert_string_equal(figure_cost(20).text, "20");
    assert_string_equal(figure_cost(45002).text, "45,002");
    assert_string_equal(figure_cost(7.6503).text, "7.65");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_formatted_and_appended_to),
        cmocka_unit_test(long_text_is_cut_at_the_capacity),
        cmocka_unit_test(a_cut_never_splits_a_character),
        cmocka_unit_test(a_failure_may_quote_the_error_that_it_replaces),
        cmocka_unit_test(only_one_is_singular),
        cmocka_unit_test(counts_are_grouped_in_threes),
        cmocka_unit_test(compact_counts_have_at_most_three_digits),
        cmocka_unit_test(bytes_count_in_powers_of_1024),
        cmocka_unit_test(times_change_unit_at_a_second),
        cmocka_unit_test(costs_show_decimals_only_where_there_are_any),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
