#include "tilescope/base/numbers.h"

#include "support/testing.h"

TEST(the_lesser_and_the_greater_are_picked) {
    assert_int_equal(min_int(-3, 2), -3);
    assert_int_equal(max_int(-3, 2), 2);
    assert_int_equal(min_u64(UINT64_MAX, 1), 1);
    assert_int_equal(max_u64(UINT64_MAX, 1), UINT64_MAX);
    assert_near(min_float(0.5f, -1), -1, 0);
    assert_near(max_float(0.5f, -1), 0.5, 0);
}

TEST(clamping_moves_only_what_is_outside) {
    static const struct {
        int value;
        int clamped;
    } cases[] = {{-7, 2}, {2, 2}, {5, 5}, {10, 10}, {11, 10}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(clamp_int(cases[i].value, 2, 10), cases[i].clamped);
        assert_near(clamp_float((float)cases[i].value, 2, 10), cases[i].clamped, 0);
        assert_near(clamp_double(cases[i].value, 2, 10), cases[i].clamped, 0);
    }
}

TEST(clamping_gives_a_number_in_range_even_for_nan) {
    assert_near(clamp_float(NAN, 0, 1), 0.5, 0.5);
    assert_near(clamp_double(NAN, 0, 1), 0.5, 0.5);
}

TEST(one_changed_bit_changes_about_half_of_the_mix) {
    enum { SAMPLES = 200 };
    for (int bit = 0; bit < 64; bit++) {
        int changed = 0;
        for (uint64_t value = 1; value <= SAMPLES; value++)
            changed += __builtin_popcountll(mix_bits(value) ^ mix_bits(value ^ (uint64_t)1 << bit));
        assert_near((double)changed / SAMPLES, 32, 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lesser_and_the_greater_are_picked),
        cmocka_unit_test(clamping_moves_only_what_is_outside),
        cmocka_unit_test(clamping_gives_a_number_in_range_even_for_nan),
        cmocka_unit_test(one_changed_bit_changes_about_half_of_the_mix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
