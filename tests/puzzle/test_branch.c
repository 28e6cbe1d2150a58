#include "tilescope/puzzle/branch.h"

#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"
#include "tilescope/puzzle/random.h"

static Branch after(const char *start, const char *letters) {
    const Board board = board_of(start);
    Branch branch = branch_at_root(&board);
    for (; *letters; letters++)
        branch_extend(&branch, move_from_letter(*letters, MOVES_OF_BLANK));
    return branch;
}

static void assert_route(Branch from, Branch to, int back, const char *letters) {
    TreeRoute route;
    assert_true(branch_find_route(&from, &to, &route));
    assert_int_equal(route.back, back);
    assert_int_equal(route.back + route.down, strlen(letters));
    for (int i = 0; letters[i]; i++)
        assert_int_equal(move_letter((Move)route.moves[i], MOVES_OF_BLANK), letters[i]);
}

#define CENTRE "1 2 3/4 0 5/6 7 8"

TEST(a_route_goes_back_to_the_common_ancestor_and_down) {
    assert_route(after(CENTRE, "ULDD"), after(CENTRE, "URD"), 3, "UURRD");
    assert_route(after(CENTRE, "UL"), after(CENTRE, "DR"), 2, "RDDR");
    assert_route(after(CENTRE, "U"), after(CENTRE, "ULD"), 0, "LD");
    assert_route(after(CENTRE, "ULD"), after(CENTRE, ""), 3, "URD");
    assert_route(after(CENTRE, "UL"), after(CENTRE, "UL"), 0, "");
}

TEST(two_trees_have_no_route) {
    const Branch one = after(CENTRE, "UL");
    const Branch other = after("2 1 3/4 0 5/6 7 8", "UL");
    TreeRoute route;
    assert_false(branch_find_route(&one, &other, &route));
}

static void wander(Branch *branch, Random *random, uint32_t moves, Move not_first) {
    while (moves > 0) {
        Board board = branch->board;
        const Move move = (Move)random_below(random, MOVE_COUNT);
        if (move != not_first && move != move_opposite(branch_last_move(branch)) &&
            plain_move(&board, move)) {
            branch_extend(branch, move);
            not_first = MOVE_NONE;
            moves--;
        }
    }
}

TEST(a_fork_is_found_at_any_depth_while_it_is_among_the_kept_moves) {
    Random random = random_seeded(1);
    for (int i = 0; i < 300; i++) {
        Branch fork = after(HARD_4X4, "RD");
        wander(&fork, &random, random_below(&random, 300), MOVE_NONE);
        while (cell_offset(fork.board.size, fork.board.blank, 5).columns > 1 ||
               fork.board.blank % 4 == 0 || fork.board.blank < 4)
            wander(&fork, &random, 1, MOVE_NONE); /* to a cell with two moves onwards */
        const int back = 1 + (int)random_below(&random, 130);
        const int down = 1 + (int)random_below(&random, 130);
        Branch from = fork;
        Branch to = fork;
        wander(&from, &random, 1, MOVE_NONE);
        wander(&to, &random, down, branch_last_move(&from));
        wander(&from, &random, back - 1, MOVE_NONE);
        TreeRoute route;
        const bool is_found = branch_find_route(&from, &to, &route);
        assert_int_equal(is_found, back <= BRANCH_MOST_MOVES && down <= BRANCH_MOST_MOVES);
        if (!is_found)
            continue;
        assert_int_equal(route.back, back);
        assert_int_equal(route.down, down);
        for (int move = 0; move < back + down; move++)
            assert_true(plain_move(&from.board, (Move)route.moves[move]));
        assert_true(plain_same(&from.board, &to.board));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_goes_back_to_the_common_ancestor_and_down),
        cmocka_unit_test(two_trees_have_no_route),
        cmocka_unit_test(a_fork_is_found_at_any_depth_while_it_is_among_the_kept_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
