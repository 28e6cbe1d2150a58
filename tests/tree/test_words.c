/* The numbers in these sentences were worked out on paper. From 4 1 3/2 0 6/7 5 8, Manhattan
 * distance is 6; after U or R it is 7, and after D or L it is 5. */
#include "trees.h"

#include "tilescope/puzzle/goal.h"
#include "tilescope/tree/card.h"

#include "support/boards.h"
#include "support/testing.h"

static const char *const BOARD = "4 1 3/2 0 6/7 5 8";

static Text words_of_step(SearchConfig config, const char *start, uint32_t number) {
    Tree *tree = tree_of(&config, start, 1000);
    TreeStep step;
    assert_true(step_open(&step, tree));
    step_go_to(&step, tree, number);
    const Text words = explain_step(tree, &step);
    step_close(&step);
    tree_destroy(tree);
    return words;
}

static QuizVerdict verdict_on(SearchConfig config, uint32_t number, const char *moves) {
    Tree *tree = tree_of(&config, BOARD, 1000);
    TreeStep step;
    assert_true(step_open(&step, tree));
    step_go_to(&step, tree, number);
    const QuizVerdict verdict = quiz_judge(tree, &step, node_after(tree, moves));
    step_close(&step);
    tree_destroy(tree);
    return verdict;
}

TEST(a_step_names_its_numbers_and_how_a_tie_was_broken) {
    SearchConfig config = config_named("astar");
    assert_contains(words_of_step(config, BOARD, 1).text, "Its 4 children join the frontier.");
    const Text second = words_of_step(config, BOARD, 2);
    assert_contains(second.text, "lowest f (1\u00a0+\u00a05\u00a0=\u00a06)");
    assert_contains(second.text, "tied with 1 other and was the newest with the lowest h (5)");
    assert_contains(second.text, "2 of its 3 children join the frontier; 1 was reached before");
    assert_contains(words_of_step(config, BOARD, 3).text,
                    "tied with 1 other and had the lowest h (4)");
    config.ties = TIES_FIFO;
    assert_contains(words_of_step(config, BOARD, 2).text, "tied with 1 other and was the oldest");
}

TEST(a_deepening_search_tells_of_rounds_and_cut_offs) {
    const Text second = words_of_step(config_named("iddfs"), BOARD, 2);
    assert_contains(second.text, "4 boards at the depth limit were tested but not expanded");
    assert_contains(second.text, "round 3 starts again with a limit of 2");
    assert_contains(words_of_step(config_named("idastar"), BOARD, 1).text,
                    "2 are cut off by the bound of 6");
}

TEST(the_end_is_told) {
    const char *start = "1 2 3/4 5 6/0 7 8";
    assert_contains(words_of_step(config_named("astar"), start, 3).text, "It is the goal");
    assert_contains(words_of_step(config_named("bidir"), start, 2).text, "1 + 1 = 2 moves");
    assert_contains(words_of_step(config_named("hill"), start, 2).text,
                    "Its sibling was thrown away");
}

TEST(the_quiz_says_why) {
    const SearchConfig astar = config_named("astar");
    assert_true(verdict_on(astar, 1, "L").is_right);
    assert_false(verdict_on(astar, 1, "D").is_right);
    assert_contains(verdict_on(astar, 1, "D").why.text, "this tie goes to the newest");
    assert_contains(verdict_on(astar, 1, "U").why.text, "Its f is 8, but another board's is 6");
    assert_contains(verdict_on(astar, 2, "D").why.text, "the lowest h: 4, not 5");
    assert_contains(verdict_on(astar, 2, "LR").why.text, "not in the frontier");
    assert_true(verdict_on(config_named("bfs"), 2, "D").is_right);
    assert_contains(verdict_on(config_named("bfs"), 2, "UL").why.text, "another has waited longer");
    assert_true(verdict_on(config_named("dfs"), 2, "UL").is_right);
    assert_true(verdict_on(config_named("iddfs"), 1, "").is_right);
}

/* 0 8 7/6 5 4/3 2 1: only in the middle row and the middle column do tiles meet others of their
 * line, three in reverse in the row and 8 5 2 in the column, so two leave each. */
TEST(the_shares_of_h_add_up_tile_by_tile) {
    const Board board = board_of("0 8 7/6 5 4/3 2 1");
    const Board goal = goal_pattern(GOAL_LAST, board.size);
    static const double manhattan[] = {0, 2, 4, 2, 0, 2, 4, 2, 4};
    Estimator estimator;
    assert_true(estimator_open(&estimator, heuristic_named("conflict"), &UNIT_COSTS, &goal,
                               NO_CANCEL_TOKEN));
    const HeuristicShares shares = estimator_shares(&estimator, &board);
    double extra = 0;
    for (int cell = 0; cell < 9; cell++) {
        assert_near(shares.own[cell], manhattan[cell], 0);
        assert_true(shares.extra[cell] == 0 || cell % 3 == 1 || cell / 3 == 1);
        extra += shares.extra[cell];
    }
    assert_near(extra, 8, 0);
    estimator_close(&estimator);
}

static Text card_after(SearchConfig config, const char *moves) {
    Tree *tree = tree_of(&config, BOARD, 1000);
    const Text numbers = card_numbers(tree, node_after(tree, moves), 1, false);
    tree_destroy(tree);
    return numbers;
}

TEST(a_card_shows_what_the_algorithm_ranks_by) {
    static const char *const cases[][2] = {{"astar", "1+5=6"}, {"idastar", "1+5=6"},
                                           {"greedy", "h=5"},  {"hill", "h=5"},
                                           {"beam", "h=5"},    {"ucs", "g=1"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(card_after(config_named(cases[i][0]), "L").text, cases[i][1]);
    SearchConfig weighted = config_named("astar");
    weighted.weight = 2;
    assert_string_equal(card_after(weighted, "U").text, "1+2·7=15");
    assert_string_equal(card_numbers_legend(&weighted).text, "g + 2·h = f");
}

TEST(the_quiz_states_the_tie_rule_and_forgives_a_tie_that_cards_do_not_show) {
    SearchConfig astar = config_named("astar");
    assert_contains(explain_frontier_rule(&astar).text,
                    "Ties go to the lowest h, then to the newest.");
    assert_true(verdict_on(astar, 1, "D").is_tie);
    assert_false(verdict_on(astar, 1, "U").is_tie);
    assert_false(verdict_on(astar, 2, "D").is_tie);
    astar.ties = TIES_FIFO;
    assert_contains(explain_frontier_rule(&astar).text, "Ties go to the oldest.");
}

static void assert_rows_before_next_have_reasons(const Tree *tree, const TreeStep *step) {
    for (uint32_t row = 0; step->next != NO_TREE_NODE && step->frontier[row] != step->next; row++) {
        assert_true(frontier_may_pass_over(&tree->config));
        assert_non_null(explain_passing_over(tree, step, step->frontier[row]));
    }
}

TEST(whatever_is_listed_ahead_of_the_next_node_says_why_it_is_passed_over) {
    Random random = random_seeded(11);
    for (int trial = 0; trial < 12 * algorithm_count(); trial++) {
        SearchConfig config = config_at_random(algorithm_at(trial % algorithm_count()), &random);
        config.goal_test = GOAL_TEST_EXPAND;
        Tree *tree = tree_of(&config, BOARD, 300);
        TreeStep step;
        assert_true(step_open(&step, tree));
        for (uint32_t number = 0; number < tree->expanded_count; number++) {
            step_go_to(&step, tree, number);
            assert_rows_before_next_have_reasons(tree, &step);
        }
        step_close(&step);
        tree_destroy(tree);
    }
}

/* D leads to 4 1 3/2 5 6/7 0 8, and L to 4 1 3/0 2 6/7 5 8, which sorts first. */
TEST(ties_by_board_and_by_heap_are_told_as_they_are) {
    SearchConfig config = config_named("astar");
    config.ties = TIES_BOARD;
    assert_contains(words_of_step(config, BOARD, 2).text, "tied with 1 other and sorts first");
    assert_true(verdict_on(config, 1, "L").is_right);
    assert_false(verdict_on(config, 1, "D").is_tie);
    assert_contains(verdict_on(config, 1, "D").why.text, "goes to the board that sorts first");
    config.ties = TIES_LOW_G;
    assert_contains(words_of_step(config, BOARD, 2).text, "came first by g (1), then by board");
    config.ties = TIES_HEAPQ; /* L is pushed after D, and does not rise past an equal */
    assert_contains(words_of_step(config, BOARD, 2).text, "was on top of Python's heap");
    assert_true(verdict_on(config, 1, "L").is_tie);
    config.duplicates = DUPLICATES_LATE;
    assert_contains(words_of_step(config, BOARD, 2).text, "Its 3 children join the frontier.");
    assert_contains(explain_frontier_rule(&config).text,
                    "A repeat of an expanded board is skipped");
}

TEST(an_edge_shows_its_price) {
    SearchConfig config = config_named("ucs");
    config.costs.kind = COSTS_TILE_NUMBER;
    Tree *tree = tree_of(&config, BOARD, 1000);
    assert_string_equal(card_edge_label(tree, node_after(tree, "R"), MOVES_OF_BLANK).text, "R +6");
    assert_string_equal(card_edge_label(tree, node_after(tree, "UL"), MOVES_OF_TILE).text, "R +4");
    tree_destroy(tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_names_its_numbers_and_how_a_tie_was_broken),
        cmocka_unit_test(a_deepening_search_tells_of_rounds_and_cut_offs),
        cmocka_unit_test(the_end_is_told),
        cmocka_unit_test(ties_by_board_and_by_heap_are_told_as_they_are),
        cmocka_unit_test(an_edge_shows_its_price),
        cmocka_unit_test(the_quiz_says_why),
        cmocka_unit_test(the_shares_of_h_add_up_tile_by_tile),
        cmocka_unit_test(a_card_shows_what_the_algorithm_ranks_by),
        cmocka_unit_test(the_quiz_states_the_tie_rule_and_forgives_a_tie_that_cards_do_not_show),
        cmocka_unit_test(whatever_is_listed_ahead_of_the_next_node_says_why_it_is_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
