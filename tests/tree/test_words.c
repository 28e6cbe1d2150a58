/* The numbers in these sentences were worked out on paper. From 4 1 3/2 0 6/7 5 8, Manhattan
 * distance is 6; after U or R it is 7, and after D or L it is 5. */
#include "trees.h"

#include "tilescope/puzzle/goal.h"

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
    assert_true(estimator_open(&estimator, heuristic_named("conflict"), &goal, NO_CANCEL_TOKEN));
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_names_its_numbers_and_how_a_tie_was_broken),
        cmocka_unit_test(a_deepening_search_tells_of_rounds_and_cut_offs),
        cmocka_unit_test(the_end_is_told),
        cmocka_unit_test(the_quiz_says_why),
        cmocka_unit_test(the_shares_of_h_add_up_tile_by_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
