/* Every fast path can be switched off, and a search then gives the same result. */
#include "search/fast/fast_path.h"

#include "search/drawing.h"
#include "support/boards.h"
#include "support/testing.h"

static void check_on_and_off(const Problem *problem, const FastPath *expected) {
    Search *fast = problem_begin(problem, NULL);
    Search *general = begin_in_general_loop(problem);
    assert_ptr_equal(fast_path_for(fast), expected);
    assert_null(fast_path_for(general));
    SearchResult results[] = {finish(fast), finish(general)};
    assert_int_equal(results[0].path.length, 20);
    assert_int_equal(results[1].path.length, 20);
    if (!problem->config.is_fast)
        assert_same_result(problem, &results[0], &results[1]);
    search_result_free(&results[0]);
    search_result_free(&results[1]);
}

TEST(each_fast_path_can_be_switched_off) {
    Problem problem = problem_of(COURSE_BOARD, "last", "-a bfs");
    check_on_and_off(&problem, &fast_path_bitset_bfs);
    problem = problem_of(COURSE_BOARD, "last", "-a astar:misplaced");
    check_on_and_off(&problem, &fast_path_packed_astar);
    problem = problem_of(COURSE_BOARD, "last", "-a idastar:misplaced");
    check_on_and_off(&problem, &fast_path_exact_idastar);
    problem.config.is_fast = true;
    check_on_and_off(&problem, &fast_path_parallel_idastar);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fast_path_can_be_switched_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
