#include "tilescope/homework/count_match.h"

#include "support/boards.h"
#include "support/testing.h"

static Question question_of(const char *start, const char *algorithm) {
    Question question = {board_of(start), board_of("1 2 3/4 5 6/7 8 0"), config_default(), 0};
    question.config.algorithm = algorithm_named(algorithm);
    question.config.limits.seconds = 150; /* so that a slow machine decides as much as a fast one */
    return question;
}

static CountMatch match_of(const Question *question, uint64_t wanted) {
    CountMatch match;
    assert_true(count_match(question, wanted, (CancelToken){0}, &match));
    return match;
}

static bool lists(const Fits *fits, Combination rules) {
    for (int i = 0; i < fits->count; i++) {
        if (memcmp(&fits->list[i], &rules, sizeof rules) == 0)
            return true;
    }
    return false;
}

/* Runs every combination on its own, with none of the matcher's short cuts. */
static void assert_agrees_with_plain_runs(const Question *question, uint64_t wanted) {
    const CountMatch match = match_of(question, wanted);
    assert_int_equal(match.past_limit + match.out_of_time, 0);
    Combination list[MAX_COMBINATIONS];
    const int count =
        group_list(group_to_try(&question->config, 0), question->config.algorithm, list);
    for (int i = 0; i < count; i++) {
        SearchConfig config = combination_config(list[i], &question->config);
        config.limits.expansions = wanted + 1;
        SearchResult result = search_run(&config, &question->start, &question->goal, NULL);
        const uint64_t expanded = result.counters.expanded;
        assert_int_equal(lists(&match.exact, list[i]), expanded == wanted);
        assert_int_equal(lists(&match.with_goal, list[i]),
                         result.status == SEARCH_SOLVED && expanded + 1 == wanted);
        search_result_free(&result);
    }
}

TEST(short_cuts_change_no_answer) {
    for (int i = 0; i < algorithm_count(); i++) {
        Question question = question_of("4 1 0/5 3 2/7 8 6", algorithm_at(i)->name);
        question.config.depth_limit = 8;
        SearchConfig usual = question.config;
        usual.limits.expansions = 1000;
        SearchResult result = search_run(&usual, &question.start, &question.goal, NULL);
        assert_agrees_with_plain_runs(&question, result.counters.expanded);
        search_result_free(&result);
    }
}

TEST(only_the_rules_that_apply_and_are_free_are_tried) {
    Question question = question_of("1 2 3/4 5 6/0 7 8", "astar");
    assert_int_equal(match_of(&question, 2).tried, 24 * 2 * 5 * 3);
    question.fixed_rules = 1U << RULE_ORDER | 1U << RULE_TIES;
    assert_int_equal(match_of(&question, 2).tried, 2 * 5);
    question = question_of("1 2 3/4 5 6/0 7 8", "bfs");
    assert_int_equal(match_of(&question, 2).tried, 24 * 2 * 5);
}

/* One move from the goal, breadth-first expands the start and then 0, 1 or 2 of its children. */
TEST(the_nearest_counts_are_kept) {
    const Question question = question_of("1 2 3/4 5 6/7 0 8", "bfs");
    const CountMatch too_many = match_of(&question, 9);
    assert_int_equal(too_many.exact.count + too_many.with_goal.count, 0);
    assert_int_equal(too_many.below.expanded, 3);
    assert_int_equal(too_many.above.fits.count, 0);
    assert_int_equal(match_of(&question, 0).above.expanded, 1);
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
    assert_int_equal(match.exact.count, 24 * 2 * 2);
    assert_int_equal(match.with_goal.count, 0);
}

TEST(groups_hold_exactly_their_fits) {
    const Question question = question_of("1 2 3/0 4 6/7 5 8", "bfs");
    const Fits fits = match_of(&question, 7).exact;
    RuleGroup groups[MAX_COMBINATIONS];
    const int group_count = fits_group(&fits, groups);
    Combination list[MAX_COMBINATIONS];
    const int count =
        group_list(group_to_try(&question.config, 0), question.config.algorithm, list);
    for (int i = 0; i < count; i++) {
        int holders = 0;
        for (int group = 0; group < group_count; group++)
            holders += group_holds(groups[group], list[i]);
        assert_int_equal(holders, lists(&fits, list[i]));
    }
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
        cmocka_unit_test(groups_hold_exactly_their_fits),
        cmocka_unit_test(orders_are_described_by_what_they_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
