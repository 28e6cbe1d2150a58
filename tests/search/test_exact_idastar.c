/* Unwatched, IDA* searches whole subtrees in batches. Nothing that can be read from it may
 * differ from the general loop. */
#include "search/fast/batch/batch_dfs.h"

#include "search/drawing.h"
#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

enum { MOST_EXPANSIONS = 30000 };

static void assert_in_step(const Problem *problem, const Search *search, const Search *general) {
    assert_int_equal(search_status(search), search_status(general));
    assert_same_counters(problem, search_counters(search), search_counters(general));
    assert_int_equal(search_counters(search)->peak_bytes, search_counters(general)->peak_bytes);
    if (search_status(search) == SEARCH_CANCELLED)
        return;
    const NodeView node = search_current(search);
    const NodeView expected = search_current(general);
    assert_true(plain_same(&node.board, &expected.board));
    assert_int_equal(node.g, expected.g);
}

static void assert_same_end(const Problem *problem, Search *search, Search *general) {
    search_advance(search, SEARCH_TO_THE_END);
    search_advance(general, SEARCH_TO_THE_END);
    assert_in_step(problem, search, general);
    SearchResult result = finish(search);
    SearchResult expected = finish(general);
    assert_same_result(problem, &result, &expected);
    assert_string_equal(result.reason.text, expected.reason.text);
    search_result_free(&result);
    search_result_free(&expected);
}

static Problem draw_limited(Random *random) {
    Problem problem = draw_idastar(random, 20 + random_below(random, 40));
    problem.config.limits.expansions = 1 + random_below(random, MOST_EXPANSIONS);
    return problem;
}

TEST(a_straight_run_ends_as_on_the_general_path) {
    Random random = random_seeded(1);
    for (int i = 0; i < 120; i++) {
        const Problem problem = draw_limited(&random);
        assert_same_end(&problem, problem_begin(&problem, NULL), begin_in_general_loop(&problem));
    }
}

TEST(it_pauses_at_any_step_and_may_be_watched_in_between) {
    Random random = random_seeded(2);
    for (int i = 0; i < 80; i++) {
        const Problem problem = draw_limited(&random);
        Search *search = begin_watched(&problem);
        Search *general = begin_in_general_loop(&problem);
        while (search_status(general) == SEARCH_RUNNING) {
            const uint64_t steps = random_below(&random, 1U << random_below(&random, 14));
            search_observe(search, random_below(&random, 5) == 0 ? EVENT_GOAL : 0);
            search_advance(search, steps);
            search_advance(general, steps);
            assert_in_step(&problem, search, general);
        }
        assert_same_end(&problem, search, general);
    }
}

TEST(it_meets_a_limit_on_memory_at_the_same_step) {
    Problem problem = problem_of("1 5 2 3/8 7 6 0/12 13 15 14/4 10 9 11", "first", "-a idastar");
    problem.config.limits.expansions = MOST_EXPANSIONS;
    for (problem.config.limits.bytes = 400; problem.config.limits.bytes < 1400;
         problem.config.limits.bytes += 50)
        assert_same_end(&problem, problem_begin(&problem, NULL), begin_in_general_loop(&problem));
}

TEST(it_circles_on_an_unsolvable_board_as_the_general_path_does) {
    const Problem problem =
        problem_of("2 1/3 0", "last", "-a idastar --no-parity-check --max-expanded 100000");
    assert_same_end(&problem, problem_begin(&problem, NULL), begin_in_general_loop(&problem));
}

static bool cancel_at_third_poll(void *polls) {
    return ++*(int *)polls == 3;
}

TEST(a_cancelled_search_has_the_counts_of_the_steps_it_took) {
    const Problem problem = problem_of(HARD_4X4, "first", "-a idastar --no-parity-check");
    int polls = 0;
    Search *search =
        problem_begin(&problem, &(SearchObserver){.cancel = {cancel_at_third_poll, &polls}});
    assert_int_equal(search_advance(search, SEARCH_TO_THE_END), SEARCH_CANCELLED);
    SearchCounters counters = *search_counters(search);
    counters.steps--; /* the one that was broken off */
    Search *general = begin_in_general_loop(&problem);
    search_advance(general, counters.steps);
    assert_same_counters(&problem, &counters, search_counters(general));
    search_destroy(search);
    search_destroy(general);
}

static BatchCounts search_whole_tree(const BatchRules *rules, const Board *start) {
    NodeRoom root;
    BatchDfs dfs = {.rules = rules};
    batch_make_root(rules, start, MOVE_NONE, 0, &root.head);
    assert_true(batch_dfs_add(&dfs, &root.head));
    while (dfs.count > 0)
        assert_true(batch_dfs_step(&dfs, BATCH_SIZE));
    const BatchCounts counts = dfs.counts;
    batch_dfs_free(&dfs);
    return counts;
}

/* Where the processor has them, the other tests see only the vector instructions. */
TEST(a_batch_counts_the_same_with_and_without_vector_instructions) {
    Random random = random_seeded(3);
    for (int i = 0; i < 60; i++) {
        const Problem problem = draw_idastar(&random, 40);
        Estimator estimator;
        Budget budget = {.limit = UINT64_MAX};
        BatchRules rules;
        assert_true(estimator_open(&estimator, heuristic_named("manhattan"), &UNIT_COSTS,
                                   &problem.goal, NO_CANCEL_TOKEN));
        assert_true(batch_rules_open(&rules, &estimator, problem.config.order, &budget));
        rules.bound = (uint32_t)estimator_value(&estimator, problem.start.tiles) + 6;
        rules.marks_waiting = i % 2;
        BatchRules plain = rules;
        plain.vector = NULL;
        const BatchCounts counts = search_whole_tree(&rules, &problem.start);
        const BatchCounts expected = search_whole_tree(&plain, &problem.start);
        assert_int_equal(counts.expanded, expected.expanded);
        assert_int_equal(counts.generated, expected.generated);
        assert_int_equal(counts.max_g, expected.max_g);
        assert_int_equal(counts.max_mark, expected.max_mark);
        assert_int_equal(counts.max_g_plus_mark, expected.max_g_plus_mark);
        batch_rules_close(&rules, &budget);
        estimator_close(&estimator);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_straight_run_ends_as_on_the_general_path),
        cmocka_unit_test(it_pauses_at_any_step_and_may_be_watched_in_between),
        cmocka_unit_test(it_meets_a_limit_on_memory_at_the_same_step),
        cmocka_unit_test(it_circles_on_an_unsolvable_board_as_the_general_path_does),
        cmocka_unit_test(a_cancelled_search_has_the_counts_of_the_steps_it_took),
        cmocka_unit_test(a_batch_counts_the_same_with_and_without_vector_instructions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
