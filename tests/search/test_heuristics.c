#include "tilescope/puzzle/goal.h"
#include "tilescope/puzzle/shuffle.h"

#include "search/drawing.h"
#include "search/reference_heuristic.h"
#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

static double estimate(const char *name, const char *printed) {
    const Board board = board_of(printed);
    const Board goal = goal_pattern(GOAL_LAST, board.size);
    Estimator estimator;
    assert_true(
        estimator_open(&estimator, heuristic_named(name), &UNIT_COSTS, &goal, NO_CANCEL_TOKEN));
    const double h = estimator_value(&estimator, board.tiles);
    estimator_close(&estimator);
    return h;
}

/* Consistent: no move changes h by more than its cost of 1. Each pair of neighbours is seen once,
 * from the board whose blank is further up or left. */
static void check_board(const Estimator *estimator, const Board *board, int distance) {
    const char *name = estimator->heuristic->name;
    const double h = estimator_value(estimator, board->tiles);
    if (h > distance || (h > 0) != (distance > 0))
        FAIL("%s gives %g for %s, %d moves away", name, h, board_text(board).text, distance);
    static const Move onwards[] = {MOVE_DOWN, MOVE_RIGHT};
    for (int i = 0; i < COUNT_OF(onwards) && estimator->heuristic->is_consistent; i++) {
        Board next = *board;
        if (plain_move(&next, onwards[i]) && fabs(estimator_value(estimator, next.tiles) - h) > 1)
            FAIL("%s jumps from %s to %s", name, board_text(board).text, board_text(&next).text);
    }
}

static void check_whole_space(const char *printed_goal, uint32_t boards) {
    const Board goal = board_of(printed_goal);
    const uint32_t arrangements = plain_arrangement_count(goal.size);
    int *distances = plain_distances(&goal);
    for (int i = 0; i < heuristic_count(); i++) {
        if (!heuristic_at(i)->is_admissible)
            continue;
        Estimator estimator;
        assert_true(
            estimator_open(&estimator, heuristic_at(i), &UNIT_COSTS, &goal, NO_CANCEL_TOKEN));
        uint32_t checked = 0;
        for (uint32_t number = 0; number < arrangements; number++) {
            if (distances[number] == PLAIN_UNREACHABLE)
                continue;
            const Board board = plain_arrangement(goal.size, number);
            check_board(&estimator, &board, distances[number]);
            checked++;
        }
        assert_int_equal(checked, boards);
        estimator_close(&estimator);
    }
    free(distances);
}

TEST(each_keeps_its_promises_on_all_181440_boards) {
    check_whole_space("1 2 3/4 5 6/7 8 0", 181440);
}

TEST(each_keeps_its_promises_on_rectangles_and_other_goals) {
    check_whole_space("0 1 2/3 4 5", 360);
    check_whole_space("1 2 3 4/0 7 6 5", 20160);
    check_whole_space("6 3/1 0/7 2/4 5", 20160);
}

/* A walk gives boards with many tiles in their own lines, which a uniform deal seldom does. */
static void check_definition(const Heuristic *heuristic, BoardSize size, Random *random) {
    const Board spiral = goal_pattern(GOAL_SPIRAL, size);
    const bool applies = reference_heuristic_applies(heuristic->name, &spiral);
    assert_int_equal(heuristic_why_not(heuristic, &spiral) == NULL, applies);
    if (!applies || strcmp(heuristic->name, "pdb") == 0) /* tests/pdb has its reference */
        return;
    Board goal = shuffle_uniform(&spiral, random);
    if (!reference_heuristic_applies(heuristic->name, &goal))
        goal = spiral;
    SearchConfig config = config_default();
    config.heuristic = heuristic;
    config.counts_blank = random_below(random, 2) == 0;
    draw_costs(&config, size, random);
    Estimator estimator;
    assert_true(estimator_open(&estimator, config_heuristic(&config), &config.costs, &goal,
                               NO_CANCEL_TOKEN));
    Board board = goal;
    for (uint32_t moves = 1; moves <= 1024; moves *= 2) {
        board = shuffle_walk(&board, moves, random);
        assert_near(estimator_value(&estimator, board.tiles),
                    reference_heuristic(&config, &board, &goal), ROUNDING);
    }
    estimator_close(&estimator);
}

TEST(each_follows_its_definition_on_every_size_and_any_goal) {
    Random random = random_seeded(1);
    for (int i = 0; i < heuristic_count(); i++) {
        for (int columns = MIN_SIDE; columns <= MAX_SIDE; columns++) {
            for (int rows = MIN_SIDE; rows <= MAX_SIDE; rows++)
                check_definition(heuristic_at(i), (BoardSize){(uint8_t)columns, (uint8_t)rows},
                                 &random);
        }
    }
}

TEST(conflict_counts_tiles_and_not_pairs) {
    /* Only the middle row and column hold tiles of their own: three each, in reverse. */
    const char *board = "0 8 7/6 5 4/3 2 1";
    assert_near(estimate("manhattan", board), 20, 0);
    assert_near(estimate("conflict", board), 28, 0);
    assert_near(estimate("conflict", "10 9 8 7 6 5 4 3 2 1/11 12 13 14 15 16 17 18 19 0"),
                50 + 2 * 9, 0);
}

TEST(euclidean_is_not_rounded) {
    assert_near(estimate("euclidean", "5 2 3/4 1 6/7 8 0"), 2 * sqrt(2), 1e-8);
}

/* One tile is two diagonal steps away, or two tiles are one each. A tie must not be broken by
 * the order in which roots were added. */
TEST(equal_euclidean_sums_are_exactly_equal) {
    assert_near(estimate("euclidean", "0 2 3/4 5 6/7 8 1"),
                estimate("euclidean", "5 2 3/4 1 6/7 8 0"), 0);
}

TEST(the_true_distance_leads_straight_to_the_goal) {
    static const char *const options[] = {"-a hill:perfect", "-a greedy:perfect",
                                          "-a astar:perfect", "-a idastar:perfect"};
    for (int i = 0; i < COUNT_OF(options); i++) {
        const Problem problem = problem_of("8 6 7/2 5 4/3 0 1", "last", options[i]);
        Search *search = problem_begin(&problem, NULL);
        search_advance(search, 5);
        search_restart(search);
        assert_near(search_counters(search)->seconds, 0, 0);
        SearchResult result = finish(search);
        assert_int_equal(result.path.length, 31);
        assert_int_equal(result.counters.expanded, 31);
        search_result_free(&result);
    }
}

TEST(the_true_distance_of_an_unsolvable_board_is_infinite) {
    const Problem problem =
        problem_of("1 2 3/4 5 6/8 7 0", "last", "-a astar:perfect --weight 0 --no-parity-check");
    Search *search = problem_begin(&problem, NULL);
    assert_true(isinf(search_current(search).h) && isinf(search_current(search).f));
    const SearchResult result = finish(search);
    assert_int_equal(result.status, SEARCH_UNSOLVABLE);
    assert_int_equal(result.counters.expanded, 0);
}

TEST(a_search_declines_a_heuristic_that_does_not_work_on_its_board) {
    const Problem problem = problem_of("1 2 3 4/5 6 7 8/9 10 0 11", "last", "-a astar:perfect");
    const SearchResult result = problem_run(&problem);
    assert_int_equal(result.status, SEARCH_STUCK);
    assert_contains(result.reason.text, "up to 10 cells");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_keeps_its_promises_on_all_181440_boards),
        cmocka_unit_test(each_keeps_its_promises_on_rectangles_and_other_goals),
        cmocka_unit_test(each_follows_its_definition_on_every_size_and_any_goal),
        cmocka_unit_test(conflict_counts_tiles_and_not_pairs),
        cmocka_unit_test(euclidean_is_not_rounded),
        cmocka_unit_test(equal_euclidean_sums_are_exactly_equal),
        cmocka_unit_test(the_true_distance_leads_straight_to_the_goal),
        cmocka_unit_test(the_true_distance_of_an_unsolvable_board_is_infinite),
        cmocka_unit_test(a_search_declines_a_heuristic_that_does_not_work_on_its_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
