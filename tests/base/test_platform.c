#include "tilescope/base/platform.h"

#include "support/testing.h"

/* Waits for a tick however long it takes, so that a slow machine cannot fail it. */
static void assert_runs_forward(double (*read_clock)(void)) {
    const double first = read_clock();
    double later = first;
    while (later == first)
        later = read_clock();
    assert_true(later > first);
}

TEST(the_clocks_run_forward) {
    assert_runs_forward(platform_seconds);
    assert_runs_forward(platform_thread_seconds);
}

TEST(memory_is_counted_in_bytes) {
    assert_in_range(platform_memory_bytes(), (uint64_t)64 << 20, (uint64_t)1 << 50);
}

TEST(fresh_seeds_differ) {
    const uint64_t first = platform_fresh_seed();
    uint64_t later = first;
    for (int tries = 0; tries < 10000000 && later == first; tries++)
        later = platform_fresh_seed();
    assert_int_not_equal(later, first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clocks_run_forward),
        cmocka_unit_test(memory_is_counted_in_bytes),
        cmocka_unit_test(fresh_seeds_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
