#include "tilescope/puzzle/random.h"

#include "support/testing.h"

TEST(the_sequence_is_that_published_for_splitmix64) {
    Random random = random_seeded(1234567);
    assert_int_equal(random_next(&random), 6457827717110365317U);
    assert_int_equal(random_next(&random), 3203168211198807973U);
    assert_int_equal(random_next(&random), 9817491932198370423U);
    assert_int_equal(random_next(&random), 4593380528125082431U);
    assert_int_equal(random_next(&random), 16408922859458223821U);
}

TEST(numbers_stay_below_their_bound) {
    Random random = random_seeded(0);
    for (uint32_t bound = 1; bound <= 1000; bound++)
        assert_in_range(random_below(&random, bound), 0, bound - 1);
}

/* A 32-bit value taken modulo this bound would fall in the first third half of the time. */
TEST(a_large_bound_favours_no_part_of_its_range) {
    enum { DRAWS = 30000, THIRD = 1 << 30 };
    Random random = random_seeded(2);
    int drawn[3] = {0};
    for (int i = 0; i < DRAWS; i++)
        drawn[random_below(&random, 3U * THIRD) / THIRD]++;
    for (int third = 0; third < 3; third++)
        assert_near(drawn[third], DRAWS / 3.0, 400); /* five standard deviations */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sequence_is_that_published_for_splitmix64),
        cmocka_unit_test(numbers_stay_below_their_bound),
        cmocka_unit_test(a_large_bound_favours_no_part_of_its_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
