/* Pausing and seeking rest on this: however a search is driven, it does the same. */
#include "tilescope/puzzle/random.h"

#include "search/problem.h"
#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

static void for_each_search(void (*check)(const Problem *, const SearchResult *straight)) {
    static const char *const starts[] = {"3 2 6/1 0 5/4 8 7",
                                         "6 1 3 4 5/2 0 7 9 10/11 12 8 13 15/16 17 18 14 19"};
    for (int start = 0; start < COUNT_OF(starts); start++) {
        Problem problem =
            problem_of(starts[start], "last", "--no-parity-check --max-expanded 12000");
        for (int i = 0; i < algorithm_count() * DUPLICATES_COUNT; i++) {
            problem.config.algorithm = algorithm_at(i / DUPLICATES_COUNT);
            problem.config.duplicates = (Duplicates)(i % DUPLICATES_COUNT);
            SearchResult straight = problem_run(&problem);
            check(&problem, &straight);
            search_result_free(&straight);
        }
    }
}

static void assert_ends_as(const Problem *problem, Search *search, const SearchResult *straight) {
    SearchResult result = finish(search);
    assert_same_result(problem, &result, straight);
    assert_int_equal(result.counters.peak_bytes, straight->counters.peak_bytes);
    search_result_free(&result);
}

static void check_slices(const Problem *problem, const SearchResult *straight) {
    Random random = random_seeded(1);
    Search *search = problem_begin(problem, NULL);
    for (uint64_t given = 0; search_status(search) == SEARCH_RUNNING;) {
        assert_int_equal(search_counters(search)->expanded, given);
        const uint64_t slice = random_below(&random, 1U << random_below(&random, 12));
        search_advance(search, slice);
        given += slice;
    }
    assert_ends_as(problem, search, straight);
}

TEST(slices_of_any_size_add_up_to_a_straight_run) {
    for_each_search(check_slices);
}

static void check_restarts(const Problem *problem, const SearchResult *straight) {
    const uint64_t part = straight->counters.steps / 4;
    Search *search = problem_begin(problem, NULL);
    search_advance(search, part);
    const SearchCounters counters = *search_counters(search);
    const NodeView node = search_current(search);

    search_advance(search, part);
    search_restart(search);
    search_advance(search, part);
    const NodeView node_again = search_current(search);
    assert_same_counters(problem, search_counters(search), &counters);
    assert_true(plain_same(&node_again.board, &node.board));
    assert_ends_as(problem, search, straight);
}

TEST(a_restart_replays_to_the_same_place) {
    for_each_search(check_restarts);
}

TEST(a_search_begins_with_the_start_in_its_frontier) {
    const Problem problem = problem_of("1 2 3/0 4 6/7 5 8", "last", "--weight 2");
    Search *search = problem_begin(&problem, NULL);
    assert_int_equal(search_advance(search, 0), SEARCH_RUNNING);
    assert_int_equal(search_counters(search)->frontier, 1);
    assert_int_equal(search_counters(search)->reached, 1);
    assert_int_equal(search_counters(search)->generated, 0);
    const NodeView node = search_current(search);
    assert_board(&node.board, "1 2 3/0 4 6/7 5 8");
    assert_int_equal(node.move, MOVE_NONE);
    assert_near(node.f, 2 * 3, 0);
    search_destroy(search);
}

TEST(a_solved_search_rests_at_the_goal_until_it_is_restarted) {
    const Problem problem = problem_of("1 2 3/0 4 6/7 5 8", "last", "");
    Search *search = problem_begin(&problem, NULL);
    assert_int_equal(search_advance(search, SEARCH_TO_THE_END), SEARCH_SOLVED);
    assert_int_equal(search_advance(search, 10), SEARCH_SOLVED);
    assert_int_equal(search_counters(search)->expanded, 3);
    const NodeView node = search_current(search);
    assert_board(&node.board, "1 2 3/4 5 6/7 8 0");
    assert_int_equal(node.g, 3);

    search_restart(search);
    assert_int_equal(search_status(search), SEARCH_RUNNING);
    assert_int_equal(search_counters(search)->expanded, 0);
    SearchResult result = finish(search);
    assert_string_equal(letters_of(&result.path).text, "RDR");
    search_result_free(&result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slices_of_any_size_add_up_to_a_straight_run),
        cmocka_unit_test(a_restart_replays_to_the_same_place),
        cmocka_unit_test(a_search_begins_with_the_start_in_its_frontier),
        cmocka_unit_test(a_solved_search_rests_at_the_goal_until_it_is_restarted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
