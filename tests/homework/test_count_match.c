#include "tilescope/homework/count_match.h"

#include "support/boards.h"
#include "support/testing.h"

static Question question_of(const char *start, const char *algorithm) {
    Question question = {board_of(start), board_of("1 2 3/4 5 6/7 8 0"), config_default(), 0};
    question.config.algorithm = algorithm_named(algorithm);
    question.config.limits.seconds = 150; /* so that a slow machine decides as much as a fast one */
    return question;
}

static CountMatch match_counts(const Question *question, Counts counts) {
    CountMatch match;
    const CountRow row = {question->start, question->goal, counts};
    assert_true(count_match(question, &row, 1, (CancelToken){0}, &match));
    return match;
}

static CountMatch match_of(const Question *question, uint64_t wanted) {
    return match_counts(question, (Counts){1U << METRIC_EXPANDED, {wanted}});
}

/* Runs every combination on its own, with none of the matcher's short cuts. */
static void assert_agrees_with_plain_runs(const Question *question, Counts wanted) {
    const CountMatch match = match_counts(question, wanted);
    assert_int_equal(match.past_limit + match.out_of_time, 0);
    Combination list[MAX_COMBINATIONS];
    const int count =
        group_list(group_to_try(&question->config, question->fixed_rules), &question->config, list);
    for (int i = 0; i < count; i++) {
        SearchConfig config = combination_config(list[i], &question->config);
        const uint64_t *values = wanted.values;
        config.limits.expansions = values[METRIC_EXPANDED] + 1;
        SearchResult result = search_run(&config, &question->start, &question->goal, NULL);
        const SearchCounters *counters = &result.counters;
        const bool counts_goal =
            result.status == SEARCH_SOLVED && counters->expanded + 1 == values[METRIC_EXPANDED];
        const bool rest_fits = !counts_has(&wanted, METRIC_POPPED) ||
                               (counters->popped == values[METRIC_POPPED] &&
                                counters->max_frontier == values[METRIC_MAX_FRONTIER]);
        const RuleFit *fit = fits_find(&match.fits, list[i]);
        assert_int_equal(fit != NULL, rest_fits && (counts_goal ||
                                                    counters->expanded == values[METRIC_EXPANDED]));
        assert_true(!fit || (fit->counting == COUNTS_GOAL) == counts_goal);
        search_result_free(&result);
    }
}

static void assert_finds_own_counts(Question question, unsigned metrics) {
    question.config.depth_limit = 8;
    SearchConfig usual = question.config;
    usual.limits.expansions = 300;
    SearchResult result = search_run(&usual, &question.start, &question.goal, NULL);
    const SearchCounters *counters = &result.counters;
    assert_agrees_with_plain_runs(
        &question,
        (Counts){metrics, {counters->expanded, 0, counters->popped, counters->max_frontier}});
    search_result_free(&result);
}

TEST(short_cuts_change_no_answer) {
    for (int i = 0; i < algorithm_count(); i++) {
        Question question = question_of("4 1 0/5 3 2/7 8 6", algorithm_at(i)->name);
        assert_finds_own_counts(question, 1U << METRIC_EXPANDED);
        Text error;
        assert_true(costs_read("tile", &question.config.costs, &error));
        question.config.restarts = 3;
        question.fixed_rules = 1U << RULE_ORDER;
        assert_finds_own_counts(question, 1U << METRIC_EXPANDED);
        assert_finds_own_counts(question, 1U << METRIC_EXPANDED | 1U << METRIC_POPPED |
                                              1U << METRIC_MAX_FRONTIER);
    }
}

TEST(only_the_rules_that_apply_and_are_free_are_tried) {
    Question question = question_of("1 2 3/4 5 6/0 7 8", "astar");
    assert_int_equal(match_of(&question, 2).tried, 24 * 2 * 6 * 7 * 2);
    question.fixed_rules = 1U << RULE_ORDER | 1U << RULE_TIES;
    assert_int_equal(match_of(&question, 2).tried, 2 * 6 * 2);
    question = question_of("1 2 3/4 5 6/0 7 8", "bfs");
    assert_int_equal(match_of(&question, 2).tried, 24 * 2 * 6);
    question = question_of("1 2 3/4 5 6/0 7 8", "rbfs");
    question.fixed_rules = ~(1U << RULE_DUPLICATES);
    assert_int_equal(match_of(&question, 2).tried, 3);
}

/* One move from the goal, breadth-first expands the start and then 0, 1 or 2 of its children. */
TEST(the_nearest_counts_are_kept) {
    const Question question = question_of("1 2 3/4 5 6/7 0 8", "bfs");
    const CountMatch too_many = match_of(&question, 9);
    assert_int_equal(too_many.fits.count, 0);
    assert_int_equal(too_many.below.value, 3);
    assert_int_equal(too_many.above.set_count, 0);
    assert_int_equal(match_of(&question, 0).above.value, 1);
}

TEST(a_search_cut_short_is_undecided) {
    Question question = question_of("1 2 3/0 4 6/7 5 8", "dfs");
    question.config.duplicates = DUPLICATES_NONE;
    question.config.limits.expansions = 100;
    question.fixed_rules = 1U << RULE_ORDER | 1U << RULE_DUPLICATES;
    assert_int_equal(match_of(&question, 5000000).past_limit, 2);
    question.config.limits.seconds = 0;
    assert_int_equal(match_of(&question, 5000000).out_of_time, 2);
}

TEST(an_unsolvable_board_is_searched_to_the_end) {
    Question question = question_of("2 1 3/4 5 0", "bfs");
    question.goal = board_of("1 2 3/4 5 0");
    const CountMatch match = match_of(&question, 6 * 5 * 4 * 3 * 2 / 2);
    assert_int_equal(match.fits.count, 24 * 2 * 3);
    assert_int_equal(match.fits.list[0].counting, 0);
}

/* The count is that of a greedy search with the order UDLR and a closed set. */
TEST(what_people_write_comes_first) {
    Question question = question_of("1 3 6/5 0 7/4 8 2", "greedy");
    question.config.heuristic = heuristic_named("misplaced");
    const Combination first = match_of(&question, 452).fits.list[0].rules;
    const SearchConfig config = combination_config(first, &question.config);
    assert_string_equal(move_order_text(config.order).text, "UDLR");
    assert_true(config_stores_boards(&config));
}

/* In dictionary order, the first six orders are those that begin with U. */
TEST(orders_are_described_by_what_they_share) {
    assert_string_equal(group_text((RuleGroup){{0x3F}}, RULE_ORDER).text, "U before D and L and R");
    assert_string_equal(group_text((RuleGroup){{0x3}}, RULE_ORDER).text, "UDLR or UDRL");
    assert_string_equal(group_text((RuleGroup){{0xFFFFFF}}, RULE_ORDER).text, "any");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_cuts_change_no_answer),
        cmocka_unit_test(only_the_rules_that_apply_and_are_free_are_tried),
        cmocka_unit_test(the_nearest_counts_are_kept),
        cmocka_unit_test(a_search_cut_short_is_undecided),
        cmocka_unit_test(an_unsolvable_board_is_searched_to_the_end),
        cmocka_unit_test(what_people_write_comes_first),
        cmocka_unit_test(orders_are_described_by_what_they_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
