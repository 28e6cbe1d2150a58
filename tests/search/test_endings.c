/* The ways a search stops without a path: limits, cancelling, giving up. */
#include "search/problem.h"
#include "support/boards.h"
#include "support/testing.h"
#include "tilescope/puzzle/goal.h"
#include "tilescope/puzzle/shuffle.h"
#include "tilescope/search/feasibility.h"

/* Solvable, but far beyond what any of the searches here could finish. */
static const char hard_4x4[] = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

static SearchResult ending_of(const Problem *problem, SearchStatus status) {
    const SearchResult result = problem_run(problem);
    assert_string_equal(search_status_name(result.status), search_status_name(status));
    assert_int_equal(result.path.length, 0);
    assert_false(result.shortest);
    assert_true(strlen(result.reason.text) > 0);
    return result;
}

static void check_expansion_limit(const char *options, uint64_t needed) {
    Problem problem = problem_of("4 1 0/5 3 2/7 8 6", "last", options);
    problem.config.limits.expansions = needed;
    SearchResult result = problem_run(&problem);
    assert_solves(&problem, &result);
    search_result_free(&result);

    problem.config.limits.expansions = needed - 1;
    result = ending_of(&problem, SEARCH_LIMIT);
    assert_int_equal(result.counters.expanded, needed - 1);
    assert_contains(result.reason.text, text_counted(needed - 1, "expansion").text);
}

/* The counts are those of counts.tsv. */
TEST(a_limit_of_exactly_the_expansions_needed_is_enough) {
    check_expansion_limit("-a bfs", 204);
    check_expansion_limit("-a dfs", 97069);
    check_expansion_limit("-a iddfs", 271);
    check_expansion_limit("-a astar:misplaced", 10);
    check_expansion_limit("-a idastar", 9);
}

/* Only the limit can end these, so the outcome does not depend on the machine's speed. */
TEST(the_time_limit_ends_a_search) {
    static const char *const options[] = {"-a bfs", "-a iddfs", "-a bidir", "-a astar:misplaced"};
    for (int i = 0; i < COUNT_OF(options); i++) {
        Problem problem = problem_of(hard_4x4, "last", options[i]);
        problem.config.limits.seconds = 0.002;
        const SearchResult result = ending_of(&problem, SEARCH_LIMIT);
        assert_contains(result.reason.text, "time limit");
        assert_true(result.counters.seconds >= 0.002 - 1e-9);
    }
}

TEST(the_time_limit_counts_all_slices_together) {
    Problem problem = problem_of(hard_4x4, "last", "-a iddfs");
    problem.config.limits.seconds = 0.01;
    Search *search = problem_begin(&problem, NULL);
    while (search_advance(search, 10) == SEARCH_RUNNING)
        continue;
    assert_contains(finish(search).reason.text, "time limit");
}

TEST(breadth_first_on_a_hard_4x4_ends_at_the_memory_limit_with_advice) {
    Problem problem = problem_of(hard_4x4, "last", "-a bfs");
    const uint64_t limit = problem.config.limits.bytes = 4 << 20;
    const SearchResult result = ending_of(&problem, SEARCH_LIMIT);
    assert_in_range(result.counters.peak_bytes, limit / 2, limit);
    assert_contains(result.reason.text, "4 MB of memory");
    assert_contains(result.advice.text, "IDA*");
}

/* Raises the limit in small steps, so that one allocation after another is the one to fail. */
static void check_every_memory_limit(Problem problem) {
    SearchResult unlimited = problem_run(&problem);
    for (uint64_t limit = 0;; limit += 24 + limit / 4) {
        problem.config.limits.bytes = limit;
        SearchResult result = problem_run(&problem);
        assert_in_range(result.counters.peak_bytes, 0, limit);
        const bool ran_out = strstr(result.reason.text, "of memory") != NULL;
        if (ran_out) {
            assert_int_equal(result.status, SEARCH_LIMIT);
            assert_true(limit < 2 * unlimited.counters.peak_bytes);
            continue;
        }
        assert_same_result(&problem, &result, &unlimited);
        search_result_free(&result);
        break;
    }
    search_result_free(&unlimited);
}

TEST(any_memory_limit_either_stops_a_search_cleanly_or_changes_nothing) {
    static const char *const starts[] = {"4 1 0/5 3 2/7 8 6",
                                         "1 2 3 4 5 6/7 8 15 9 11 12/13 0 14 10 16 17"};
    for (int start = 0; start < COUNT_OF(starts); start++) {
        Problem problem = problem_of(starts[start], "last", "--no-parity-check --max-expanded 300");
        for (int i = 0; i < algorithm_count() * DUPLICATES_COUNT; i++) {
            problem.config.algorithm = algorithm_at(i / DUPLICATES_COUNT);
            problem.config.duplicates = (Duplicates)(i % DUPLICATES_COUNT);
            check_every_memory_limit(problem);
        }
    }
}

TEST(deepening_needs_memory_only_for_its_path) {
    static const char *const options[] = {"-a iddfs", "-a idastar", "-a idastar --duplicates path"};
    for (int i = 0; i < COUNT_OF(options); i++) {
        Problem problem = problem_of(hard_4x4, "last", options[i]);
        problem.config.limits.expansions = 50000;
        problem.config.limits.bytes = 16 << 10;
        assert_int_equal(ending_of(&problem, SEARCH_LIMIT).counters.expanded, 50000);
    }
}

static bool cancel_at_zero(void *context) {
    int *polls_left = context;
    return --*polls_left <= 0;
}

static void check_cancelling(const char *start, const char *options, int polls) {
    const Problem problem = problem_of(start, "last", options);
    const SearchObserver observer = {.cancel = {cancel_at_zero, &polls}};
    const SearchResult result = finish(problem_begin(&problem, &observer));
    assert_int_equal(result.status, SEARCH_CANCELLED);
    assert_int_equal(polls, 0);
    assert_int_equal(result.path.length, 0);
}

/* Among so many polls, some come while the index is being rebuilt. */
TEST(a_search_stops_at_the_poll_that_cancels_it) {
    for (int polls = 1; polls <= 24; polls++) {
        check_cancelling(hard_4x4, "-a bfs", polls);
        check_cancelling("8 6 7/2 5 4/3 0 1", "-a bfs", polls);
    }
    check_cancelling(hard_4x4, "-a dfs --duplicates path", 5);
    check_cancelling(hard_4x4, "-a bidir", 20);
    check_cancelling(hard_4x4, "-a beam --beam-width 5000", 5);
    check_cancelling(hard_4x4, "-a astar", 5);
    check_cancelling(hard_4x4, "-a idastar", 5);
}

TEST(an_unsolvable_board_is_told_at_once_with_the_goal_it_can_reach) {
    const Problem problem = problem_of("2 8 3/1 6 4/7 0 5", "last", "-a bfs");
    const SearchResult result = ending_of(&problem, SEARCH_UNSOLVABLE);
    assert_int_equal(result.counters.expanded, 0);
    assert_contains(result.reason.text, "spiral");
}

TEST(without_the_parity_check_a_search_exhausts_its_half_of_the_space) {
    static const char *const options[] = {"-a bfs", "-a dfs", "-a astar"};
    for (int i = 0; i < COUNT_OF(options); i++) {
        Problem problem = problem_of("2 1 3/4 5 6/7 8 0", "last", options[i]);
        problem.config.check_parity = false;
        const SearchCounters counters = ending_of(&problem, SEARCH_UNSOLVABLE).counters;
        assert_int_equal(counters.expanded, 181440);
        assert_int_equal(counters.reached, 181440);
        /* The blank is on each cell 20,160 times, and the nine cells have 24 exits in all. */
        assert_int_equal(counters.generated, 20160 * 24);
        assert_int_equal(counters.frontier, 0);
    }
}

TEST(hill_climbing_is_stuck_where_no_move_lowers_h) {
    const Problem problem = problem_of("2 3 1/4 5 6/7 8 0", "last", "-a hill");
    const SearchResult result = ending_of(&problem, SEARCH_STUCK);
    assert_int_equal(result.counters.expanded, 1);
    assert_contains(result.reason.text, "local minimum");
}

/* The 2x2 is a ring of twelve boards. The start has two children; the beam follows one of them
 * round, and ten moves later finds the other in its way. */
TEST(a_beam_dies_out_where_it_has_reached_every_neighbour) {
    const Problem problem =
        problem_of("2 1/3 0", "last", "-a beam --beam-width 1 --no-parity-check");
    assert_contains(ending_of(&problem, SEARCH_UNSOLVABLE).reason.text, "died out at depth 10");
}

TEST(giving_up_on_an_unsolvable_board_is_not_being_stuck) {
    const Problem problem = problem_of("2 1 3/4 5 6/7 8 0", "last", "-a hill --no-parity-check");
    assert_int_equal(ending_of(&problem, SEARCH_UNSOLVABLE).counters.expanded, 1);
}

TEST(a_depth_limit_finds_a_goal_at_that_depth_and_no_deeper) {
    Problem problem = problem_of("4 1 0/5 3 2/7 8 6", "last", "-a dls --depth-limit 7");
    assert_contains(ending_of(&problem, SEARCH_STUCK).reason.text, "depth limit of 7");
    problem.config.depth_limit = 8;
    SearchResult result = problem_run(&problem);
    assert_string_equal(letters_of(&result.path).text, "DLLURRDD");
    search_result_free(&result);
}

/* The board is 20 moves from the goal. */
TEST(a_rule_that_hides_the_goal_is_blamed_and_not_the_depth_limit) {
    static const char *const rules[] = {"reached", "expanded", "late"};
    for (int i = 0; i < COUNT_OF(rules); i++) {
        Problem problem =
            problem_of(COURSE_BOARD, "last", text_of("-a dls --duplicates %s", rules[i]).text);
        const Text reason = ending_of(&problem, SEARCH_STUCK).reason;
        assert_contains(reason.text,
                        text_of("rule \"%s\" made it miss a goal only 20 moves", rules[i]).text);
        assert_null(strstr(reason.text, "depth limit"));
        problem.config.depth_limit = 19;
        assert_contains(ending_of(&problem, SEARCH_STUCK).reason.text, "depth limit of 19");
    }
}

/* The 2x2 has 12 boards in each half, so 20,000 steps are far more than any search that ends needs.
 */
TEST(a_search_is_called_endless_exactly_if_it_does_not_end) {
    for (int i = 0; i < algorithm_count() * DUPLICATES_COUNT; i++) {
        Problem problem = problem_of("2 1/3 0", "last", "--no-parity-check --cooling 0.99");
        problem.config.algorithm = algorithm_at(i / DUPLICATES_COUNT);
        problem.config.duplicates = (Duplicates)(i % DUPLICATES_COUNT);
        problem.config.depth_limit = 8;
        Search *search = problem_begin(&problem, NULL);
        const bool goes_on = search_advance(search, 20000) == SEARCH_RUNNING;
        search_destroy(search);
        if (goes_on != search_is_endless(&problem.config, &problem.start, &problem.goal))
            FAIL("%s %s", problem_text(&problem).text, goes_on ? "goes on" : "ends");
    }
}

static bool cancel_at_once(void *context) {
    (void)context;
    return true;
}

TEST(an_interrupted_search_of_an_unsolvable_board_says_so) {
    const Problem problem = problem_of("2 1/3 0", "last", "-a iddfs --no-parity-check");
    const SearchObserver observer = {.cancel = {cancel_at_once, NULL}};
    const SearchResult result = finish(problem_begin(&problem, &observer));
    assert_int_equal(result.status, SEARCH_CANCELLED);
    assert_contains(result.reason.text, "unsolvable");
}

TEST(without_the_parity_check_auto_searches_and_finds_out_at_every_size) {
    static const BoardSize sizes[] = {{2, 2}, {3, 2}, {4, 3}, {4, 4}, {5, 5}, {10, 10}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const Board goal = goal_pattern(GOAL_LAST, sizes[i]);
        Problem problem = {config_of("-a auto --no-parity-check"), goal, goal};
        board_swap(&problem.start, 0, 1);
        assert_true(ending_of(&problem, SEARCH_UNSOLVABLE).counters.expanded > 0);
    }
}

TEST(auto_keeps_its_limit_on_expansions_on_a_large_board) {
    const Board goal = goal_pattern(GOAL_LAST, (BoardSize){6, 6});
    Random random = random_seeded(1);
    Problem problem = {config_of("-a auto --max-expanded 30001"), shuffle_uniform(&goal, &random),
                       goal};
    SearchResult result = problem_run(&problem);
    assert_solves(&problem, &result);
    assert_in_range(result.counters.expanded, 1, 30001);
    search_result_free(&result);
}

TEST(advice_names_only_what_can_be_changed) {
    static const char *const searches[] = {"-a anneal", "-a astar:conflict"};
    for (int i = 0; i < COUNT_OF(searches); i++) {
        Problem problem = problem_of(COURSE_BOARD, "last", searches[i]);
        problem.config.limits.expansions = 10;
        assert_string_equal(ending_of(&problem, SEARCH_LIMIT).advice.text, "Raise the limit.");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limit_of_exactly_the_expansions_needed_is_enough),
        cmocka_unit_test(the_time_limit_ends_a_search),
        cmocka_unit_test(the_time_limit_counts_all_slices_together),
        cmocka_unit_test(breadth_first_on_a_hard_4x4_ends_at_the_memory_limit_with_advice),
        cmocka_unit_test(any_memory_limit_either_stops_a_search_cleanly_or_changes_nothing),
        cmocka_unit_test(deepening_needs_memory_only_for_its_path),
        cmocka_unit_test(a_search_stops_at_the_poll_that_cancels_it),
        cmocka_unit_test(an_unsolvable_board_is_told_at_once_with_the_goal_it_can_reach),
        cmocka_unit_test(without_the_parity_check_a_search_exhausts_its_half_of_the_space),
        cmocka_unit_test(hill_climbing_is_stuck_where_no_move_lowers_h),
        cmocka_unit_test(a_beam_dies_out_where_it_has_reached_every_neighbour),
        cmocka_unit_test(giving_up_on_an_unsolvable_board_is_not_being_stuck),
        cmocka_unit_test(a_depth_limit_finds_a_goal_at_that_depth_and_no_deeper),
        cmocka_unit_test(a_rule_that_hides_the_goal_is_blamed_and_not_the_depth_limit),
        cmocka_unit_test(a_search_is_called_endless_exactly_if_it_does_not_end),
        cmocka_unit_test(an_interrupted_search_of_an_unsolvable_board_says_so),
        cmocka_unit_test(without_the_parity_check_auto_searches_and_finds_out_at_every_size),
        cmocka_unit_test(auto_keeps_its_limit_on_expansions_on_a_large_board),
        cmocka_unit_test(advice_names_only_what_can_be_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
