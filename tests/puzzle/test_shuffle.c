#include "tilescope/puzzle/goal.h"
#include "tilescope/puzzle/parity.h"
#include "tilescope/puzzle/shuffle.h"

#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

enum { DEALS_PER_BOARD = 100 };

static Dealer dealer_for(ShuffleSpec spec, const char *printed_goal) {
    const Board goal = board_of(printed_goal);
    Dealer dealer;
    Text error;
    assert_true(dealer_open(&dealer, &spec, &goal, &error));
    return dealer;
}

static Text refusal_of(uint32_t distance, const char *printed_goal) {
    const ShuffleSpec spec = {SHUFFLE_DISTANCE, .distance = distance};
    const Board goal = board_of(printed_goal);
    Dealer dealer;
    Text error;
    assert_false(dealer_open(&dealer, &spec, &goal, &error));
    return error;
}

/* Pearson's test that exactly `boards` of the arrangements are dealt, all equally often. */
static void assert_even(const int *dealt, uint32_t arrangements, int boards) {
    int seen = 0;
    double chi_square = 0;
    for (uint32_t number = 0; number < arrangements; number++) {
        if (dealt[number] > 0) {
            seen++;
            chi_square += pow(dealt[number] - DEALS_PER_BOARD, 2) / DEALS_PER_BOARD;
        }
    }
    assert_int_equal(seen, boards);
    assert_near(chi_square, boards - 1, 4 * sqrt(2 * (boards - 1)));
}

static void check_even_dealing(ShuffleSpec spec, const char *goal, int boards) {
    Dealer dealer = dealer_for(spec, goal);
    const uint32_t arrangements = plain_arrangement_count(dealer.goal.size);
    int *distances = plain_distances(&dealer.goal);
    int *dealt = test_calloc(arrangements, sizeof *dealt);
    Random random = random_seeded(3);
    for (int i = 0; i < boards * DEALS_PER_BOARD; i++) {
        const Board board = dealer_deal(&dealer, &random);
        const uint32_t number = plain_number_of(&board);
        assert_int_not_equal(distances[number], PLAIN_UNREACHABLE);
        dealt[number]++;
    }
    assert_even(dealt, arrangements, boards);
    test_free(dealt);
    free(distances);
    dealer_close(&dealer);
}

TEST(a_uniform_deal_makes_every_solvable_board_equally_likely) {
    const ShuffleSpec spec = {.kind = SHUFFLE_UNIFORM};
    check_even_dealing(spec, "1 2/3 0", 12);
    check_even_dealing(spec, "1 2 3/4 5 0", 360);
    check_even_dealing(spec, "5 2/0 4/1 3", 360);
}

TEST(every_board_at_a_distance_is_equally_likely) {
    check_even_dealing((ShuffleSpec){SHUFFLE_DISTANCE, .distance = 3}, "1 2 3/4 5 6/7 8 0", 8);
}

TEST(a_deal_at_a_distance_is_exactly_that_far) {
    Distances from_goal;
    const Board goal = board_of("1 2 3/4 5 6/7 8 0");
    assert_true(distances_measure(&from_goal, &goal));
    int *distances = plain_distances(&goal);
    Random random = random_seeded(4);
    Board board;
    Text error;
    for (uint32_t distance = 0; distance <= 31; distance++) {
        assert_true(shuffle_at_distance(&from_goal, distance, &random, &board, &error));
        assert_int_equal(distances[plain_number_of(&board)], distance);
    }
    assert_false(shuffle_at_distance(&from_goal, 32, &random, &board, &error));
    free(distances);
    distances_free(&from_goal);
}

TEST(an_impossible_distance_is_refused_with_its_cause) {
    assert_contains(refusal_of(32, "1 2 3/4 5 6/7 8 0").text, "the farthest is 31");
    assert_contains(refusal_of(UINT32_MAX, "1 2/3 0").text, "the farthest is 6");
    assert_contains(refusal_of(5, "1 2 3 4/5 6 7 8/9 10 11 0").text, "at most 10 cells");
}

static void check_walk(const Board *goal, uint64_t seed) {
    Random random = random_seeded(seed);
    Board board = *goal;
    Board before = *goal;
    Move move = MOVE_NONE;
    for (int i = 0; i < SHUFFLE_DEFAULT_WALK; i++) {
        const Board two_back = before;
        before = board;
        move = shuffle_step(&board, move, &random);
        Board replayed = before;
        assert_true(plain_move(&replayed, move));
        assert_true(plain_same(&replayed, &board));
        assert_false(plain_same(&two_back, &board));
    }
    random = random_seeded(seed);
    const Board at_once = shuffle_walk(goal, SHUFFLE_DEFAULT_WALK, &random);
    assert_true(plain_same(&at_once, &board));
}

TEST(a_walk_makes_legal_moves_and_never_undoes_one) {
    for (int columns = MIN_SIDE; columns <= MAX_SIDE; columns++) {
        for (int rows = MIN_SIDE; rows <= MAX_SIDE; rows++) {
            const Board goal =
                goal_pattern(GOAL_LAST, (BoardSize){(uint8_t)columns, (uint8_t)rows});
            check_walk(&goal, columns * MAX_SIDE + rows);
        }
    }
}

TEST(a_uniform_deal_is_a_whole_solvable_board_on_every_size) {
    Random random = random_seeded(5);
    for (int columns = MIN_SIDE; columns <= MAX_SIDE; columns++) {
        for (int rows = MIN_SIDE; rows <= MAX_SIDE; rows++) {
            const BoardSize size = {(uint8_t)columns, (uint8_t)rows};
            const Board goal = goal_pattern(GOAL_SPIRAL, size);
            const Board board = shuffle_uniform(&goal, &random);
            const Board checked = board_of(board_text(&board).text);
            assert_true(plain_same(&board, &checked));
            assert_true(parity_can_reach(&board, &goal));
        }
    }
}

/* People share seeds, so their boards must never change. The numbers in test_random.c, modulo the
 * count of open moves, pick L of UL, L of UL, U of U, R of UR and R of UDR. */
TEST(a_seed_always_gives_the_same_walk) {
    Dealer dealer = dealer_for((ShuffleSpec){SHUFFLE_WALK, .walk = 5}, "1 2 3/4 5 6/7 8 0");
    Random random = random_seeded(1234567);
    const Board board = dealer_deal(&dealer, &random);
    assert_board(&board, "1 2 3/5 6 0/4 7 8");
    dealer_close(&dealer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_uniform_deal_makes_every_solvable_board_equally_likely),
        cmocka_unit_test(every_board_at_a_distance_is_equally_likely),
        cmocka_unit_test(a_deal_at_a_distance_is_exactly_that_far),
        cmocka_unit_test(an_impossible_distance_is_refused_with_its_cause),
        cmocka_unit_test(a_walk_makes_legal_moves_and_never_undoes_one),
        cmocka_unit_test(a_uniform_deal_is_a_whole_solvable_board_on_every_size),
        cmocka_unit_test(a_seed_always_gives_the_same_walk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
