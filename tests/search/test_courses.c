/* Figures from course material, which a student will hold the program against. */
#include "search/problem.h"
#include "support/testing.h"

#include <stdio.h>

static SearchCounters counters_of(Problem problem, const char *moves) {
    SearchResult result = problem_run(&problem);
    assert_solves(&problem, &result);
    assert_string_equal(letters_of(&result.path).text, moves);
    search_result_free(&result);
    return result.counters;
}

TEST(columbia_breadth_first) {
    const SearchCounters counters =
        counters_of(problem_of("1 2 5/3 4 0/6 7 8", "first", "-a bfs"), "ULL");
    assert_int_equal(counters.expanded, 10);
    assert_int_equal(counters.max_depth, 4);
}

TEST(columbia_depth_first) {
    const SearchCounters counters =
        counters_of(problem_of("1 2 5/3 4 0/6 7 8", "first", "-a dfs"), "ULL");
    assert_int_equal(counters.expanded, 181437);
    assert_int_equal(counters.max_depth, 66125);
}

static void compare_with_next_line(void *log, const Search *search, const SearchEvent *event) {
    (void)search;
    if (event->counters->reached % 1000 != 0)
        return;
    char line[TEXT_CAPACITY];
    assert_non_null(fgets(line, sizeof line, log));
    const Text ours = text_of("reached %llu, frontier %llu, depth %u\n",
                              (unsigned long long)event->counters->reached,
                              (unsigned long long)event->counters->frontier, event->depth);
    assert_string_equal(ours.text, line);
}

TEST(a_published_log_of_breadth_first_matches_line_by_line) {
    FILE *log = fopen(TILESCOPE_SOURCE_DIR "/tests/search/bfs-progress.txt", "r");
    assert_non_null(log);
    const Problem problem = problem_of("4 8 2/7 3 6/5 1 0", "last", "-a bfs --goal-test generate");
    const SearchObserver observer = {log, EVENT_ADDED, compare_with_next_line, NO_CANCEL_TOKEN};
    SearchResult result = finish(problem_begin(&problem, &observer));
    assert_int_equal(fgetc(log), EOF);
    assert_string_equal(letters_of(&result.path).text, "ULULDRDLUURDDLUURRDD");
    search_result_free(&result);
    fclose(log);
}

static void assert_found_when_generated(const char *options, size_t length, uint64_t expansion) {
    Problem problem = problem_of("1 2 3/0 4 6/7 5 8", "last", options);
    problem.config.goal_test = GOAL_TEST_GENERATE;
    SearchResult result = problem_run(&problem);
    assert_solves(&problem, &result);
    assert_int_equal(result.path.length, length);
    assert_int_equal(result.counters.expanded, expansion);
    search_result_free(&result);
}

TEST(the_expansion_that_generates_the_goal_counts) {
    assert_found_when_generated("-a bfs --order RUDL", 3, 7);
    assert_found_when_generated("-a dfs --order LDUR", 11, 11);
}

static double misplaced_on(const char *start) {
    const Problem problem = problem_of(start, "last", "-a hill:misplaced");
    Search *search = problem_begin(&problem, NULL);
    const double h = search_current(search).h;
    search_destroy(search);
    return h;
}

TEST(hill_climbing_follows_the_misplaced_tiles_down) {
    assert_near(misplaced_on("1 2 3/4 5 6/0 7 8"), 2, 0);
    assert_near(misplaced_on("1 2 3/0 5 6/4 7 8"), 3, 0);
    assert_near(misplaced_on("1 2 3/4 5 6/7 0 8"), 1, 0);
    counters_of(problem_of("1 2 3/4 5 6/0 7 8", "last", "-a hill:misplaced"), "RR");
}

TEST(a_run_small_enough_to_count_on_paper) {
    const SearchCounters counters = counters_of(problem_of("1 2 3/0 4 6/7 5 8", "last", ""), "RDR");
    assert_int_equal(counters.expanded, 3);
    assert_int_equal(counters.generated, 10);
    assert_int_equal(counters.reached, 9);
    assert_int_equal(counters.max_frontier, 6);
    assert_int_equal(counters.max_depth, 3);
}

TEST(korfs_twelfth_instance_takes_45_moves) {
    static const char *const options[] = {"-a astar:manhattan", "-a idastar:conflict"};
    for (int i = 0; i < COUNT_OF(options); i++) {
        const Problem problem =
            problem_of("14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15", "first", options[i]);
        SearchResult result = problem_run(&problem);
        assert_solves(&problem, &result);
        assert_int_equal(result.path.length, 45);
        search_result_free(&result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(columbia_breadth_first),
        cmocka_unit_test(columbia_depth_first),
        cmocka_unit_test(a_published_log_of_breadth_first_matches_line_by_line),
        cmocka_unit_test(the_expansion_that_generates_the_goal_counts),
        cmocka_unit_test(hill_climbing_follows_the_misplaced_tiles_down),
        cmocka_unit_test(a_run_small_enough_to_count_on_paper),
        cmocka_unit_test(korfs_twelfth_instance_takes_45_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
