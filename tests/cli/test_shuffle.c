#include "cli/program.h"
#include "support/boards.h"
#include "support/testing.h"

TEST(a_seed_repeats_its_boards_and_no_seed_does_not) {
    const Text first = text_of("%s", RUN("shuffle", "--seed", "7", "--count", "5").out);
    assert_int_equal(count_lines(first.text), 5);
    assert_string_equal(RUN("shuffle", "--seed", "7", "--count", "5", "--walk", "50").out,
                        first.text);
    assert_string_not_equal(RUN("shuffle", "--seed", "8", "--count", "5").out, first.text);
    const Text fresh = text_of("%s", RUN("shuffle", "--count", "5").out);
    assert_string_not_equal(RUN("shuffle", "--count", "5").out, fresh.text);
}

TEST(a_walk_starts_from_the_goal) {
    assert_string_equal(RUN("shuffle", "--walk", "0").out, "1 2 3/4 5 6/7 8 0\n");
    assert_string_equal(RUN("shuffle", "--walk", "0", "--size", "3x2", "--goal", "spiral").out,
                        "1 2 3/0 5 4\n");
    assert_text(field(RUN("shuffle", "--walk", "0", "--goal", "3 0/1 2", "--json"), "start"),
                "3 0/1 2");
}

TEST(boards_at_a_distance_need_that_many_moves) {
    const Text boards = text_of("%s", RUN("shuffle", "--distance", "17", "--count", "8").out);
    const Run run = program_run(ARGS("solve", "-", "--json"), boards.text);
    for (int i = 0; i < 8; i++)
        assert_count(field_at(run, i, "length"), 17);
}

TEST(uniform_boards_can_reach_their_goal) {
    const Text boards = text_of(
        "%s", RUN("shuffle", "--uniform", "--size", "4x3", "--goal", "first", "--count", "15").out);
    const Run run = program_run(ARGS("check", "-", "--goal", "first", "--json"), boards.text);
    assert_int_equal(count_lines(run.out), 15);
    assert_int_equal(run.code, 0);
}

TEST(impossible_deals_are_refused) {
    assert_refused(RUN("shuffle", "--distance", "32"), "the farthest is 31");
    assert_refused(RUN("shuffle", "--distance", "5", "--size", "4x4"), "at most 10 cells");
    assert_refused(RUN("shuffle", "--size", "4x4", "--goal", "1 2/3 0"), "--size says 4x4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_repeats_its_boards_and_no_seed_does_not),
        cmocka_unit_test(a_walk_starts_from_the_goal),
        cmocka_unit_test(boards_at_a_distance_need_that_many_moves),
        cmocka_unit_test(uniform_boards_can_reach_their_goal),
        cmocka_unit_test(impossible_deals_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
