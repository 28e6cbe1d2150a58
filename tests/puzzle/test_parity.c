#include "tilescope/puzzle/goal.h"
#include "tilescope/puzzle/parity.h"
#include "tilescope/puzzle/random.h"

#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

/* Checks every arrangement of the tiles, and returns how many can reach the goal. */
static uint32_t check_against_plain_bfs(const char *printed_goal) {
    const Board goal = board_of(printed_goal);
    int *distances = plain_distances(&goal);
    uint32_t solvable = 0;
    for (uint32_t number = 0; number < plain_arrangement_count(goal.size); number++) {
        const Board board = plain_arrangement(goal.size, number);
        const bool reachable = distances[number] != PLAIN_UNREACHABLE;
        if (parity_can_reach(&board, &goal) != reachable)
            FAIL("parity is wrong about %s and %s", board_text(&board).text, printed_goal);
        solvable += reachable;
    }
    free(distances);
    return solvable;
}

TEST(parity_agrees_with_reachability_on_all_362880_arrangements) {
    assert_int_equal(plain_arrangement_count((BoardSize){3, 3}), 362880);
    assert_int_equal(check_against_plain_bfs("1 2 3/4 5 6/7 8 0"), 181440);
    assert_int_equal(check_against_plain_bfs("1 2 3/8 0 4/7 6 5"), 181440);
}

TEST(parity_agrees_with_reachability_on_rectangles) {
    assert_int_equal(check_against_plain_bfs("1 2/3 0"), 12);
    assert_int_equal(check_against_plain_bfs("0 1/2 3"), 12);
    assert_int_equal(check_against_plain_bfs("1 2 3/4 5 0"), 360);
    assert_int_equal(check_against_plain_bfs("5 2/0 4/1 3"), 360);
    assert_int_equal(check_against_plain_bfs("0 1 2 3/4 5 6 7"), 20160);
    assert_int_equal(check_against_plain_bfs("1 2/0 3/7 4/6 5"), 20160);
}

static void check_along_a_walk(BoardSize size, Random *random) {
    const Board goal = goal_pattern(GOAL_SPIRAL, size);
    Board board = goal;
    for (int i = 0; i < 60; i++) {
        plain_move(&board, (Move)random_below(random, MOVE_COUNT));
        assert_true(parity_can_reach(&board, &goal));
        Board flipped = board;
        parity_flip(&flipped);
        assert_false(parity_can_reach(&flipped, &goal));
    }
}

TEST(on_every_size_a_move_keeps_the_parity_and_a_flip_changes_it) {
    Random random = random_seeded(1);
    for (int columns = MIN_SIDE; columns <= MAX_SIDE; columns++) {
        for (int rows = MIN_SIDE; rows <= MAX_SIDE; rows++)
            check_along_a_walk((BoardSize){(uint8_t)columns, (uint8_t)rows}, &random);
    }
}

TEST(the_14_15_puzzle_has_no_solution) {
    const Board start = board_of("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    const Board goal = board_of("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0");
    assert_false(parity_can_reach(&start, &goal));
}

TEST(no_board_reaches_another_shape) {
    const Board wide = board_of("1 2 3/4 5 0");
    const Board tall = board_of("1 2/3 4/5 0");
    assert_false(parity_can_reach(&wide, &tall));
}

TEST(inversions_leave_out_the_blank) {
    const Board ordered = board_of("1 2 3/4 0 5/6 7 8");
    const Board reversed = board_of("8 7 6/5 0 4/3 2 1");
    assert_int_equal(parity_inversions(&ordered), 0);
    assert_int_equal(parity_inversions(&reversed), 8 * 7 / 2);
}

TEST(a_flip_swaps_the_last_two_tiles_wherever_the_blank_is) {
    static const char *const cases[][2] = {
        {"1 2 3/4 5 0", "1 2 3/5 4 0"},
        {"1 2 3/4 0 5", "1 2 3/5 0 4"},
        {"1 2 3/0 4 5", "1 2 3/0 5 4"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Board board = board_of(cases[i][0]);
        parity_flip(&board);
        assert_board(&board, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parity_agrees_with_reachability_on_all_362880_arrangements),
        cmocka_unit_test(parity_agrees_with_reachability_on_rectangles),
        cmocka_unit_test(on_every_size_a_move_keeps_the_parity_and_a_flip_changes_it),
        cmocka_unit_test(the_14_15_puzzle_has_no_solution),
        cmocka_unit_test(no_board_reaches_another_shape),
        cmocka_unit_test(inversions_leave_out_the_blank),
        cmocka_unit_test(a_flip_swaps_the_last_two_tiles_wherever_the_blank_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
