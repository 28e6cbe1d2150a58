#include "tilescope/runner/rounds.h"

#include "support/testing.h"

static uint64_t estimate_after(Rounds *rounds, uint32_t round, uint64_t expanded) {
    rounds_follow(rounds, &(SearchCounters){.round = round, .expanded = expanded});
    return rounds_estimate(rounds);
}

TEST(a_round_is_estimated_from_the_two_before) {
    Rounds rounds = {0};
    assert_int_equal(estimate_after(&rounds, 1, 0), 0);
    assert_int_equal(estimate_after(&rounds, 2, 20000), 0);
    assert_int_equal(estimate_after(&rounds, 3, 140000), 720000);
    assert_int_equal(estimate_after(&rounds, 3, 500000), 720000);
}

TEST(starting_again_or_missing_a_round_gives_no_estimate) {
    const Rounds known = {3, 140000, 3, {{44, 0}, {42, 120000}, {40, 20000}}};
    Rounds rounds = known;
    assert_int_equal(estimate_after(&rounds, 1, 0), 0);
    rounds = known;
    assert_int_equal(estimate_after(&rounds, 5, 9000000), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_is_estimated_from_the_two_before),
        cmocka_unit_test(starting_again_or_missing_a_round_gives_no_estimate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
