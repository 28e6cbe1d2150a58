#include "tilescope/puzzle/space.h"

#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

static Distances distances_from(const char *printed) {
    const Board origin = board_of(printed);
    Distances distances;
    assert_true(distances_measure(&distances, &origin));
    return distances;
}

static void check_against_plain_bfs(const char *printed) {
    Distances distances = distances_from(printed);
    const Space *space = &distances.space;
    int *expected = plain_distances(&distances.origin);
    assert_int_equal(space->count, plain_arrangement_count(space->size) / 2);
    for (uint32_t number = 0; number < plain_arrangement_count(space->size); number++) {
        const Board board = plain_arrangement(space->size, number);
        assert_int_equal(distances_of(&distances, &board), expected[number]);
        if (expected[number] == PLAIN_UNREACHABLE)
            continue;
        const Rank rank = space_rank(space, &board);
        assert_in_range(rank, 0, space->count - 1);
        const Board ranked = space_board(space, rank);
        assert_true(plain_same(&ranked, &board));
    }
    free(expected);
    distances_free(&distances);
}

TEST(every_board_has_its_own_rank_and_its_true_distance) {
    check_against_plain_bfs("1 2/3 0");
    check_against_plain_bfs("2 1 3/4 0 5");
    check_against_plain_bfs("0 1/2 3/4 5");
    check_against_plain_bfs("1 2 3 4/5 6 7 0");
    check_against_plain_bfs("1 2/0 3/7 4/6 5");
    check_against_plain_bfs("1 2 3/8 0 4/7 6 5");
}

TEST(the_3x3_has_the_known_count_of_boards_at_each_distance) {
    static const uint32_t known[] = {1,     2,     4,     8,     16,    20,    39,    62,
                                     116,   152,   286,   396,   748,   1024,  1893,  2512,
                                     4485,  5638,  9529,  10878, 16993, 17110, 23952, 20224,
                                     24047, 15578, 14560, 6274,  3910,  760,   221,   2};
    Distances distances = distances_from("1 2 3/4 5 6/7 8 0");
    assert_int_equal(distances.space.count, 181440);
    assert_int_equal(distances.farthest, 31);
    assert_memory_equal(distances.count_at, known, sizeof known);
    distances_free(&distances);
}

TEST(the_largest_enumerable_space_is_enumerated_whole) {
    Distances distances = distances_from("1 2 3 4 5/6 7 8 9 0");
    uint32_t total = 0;
    for (int distance = 0; distance <= distances.farthest; distance++)
        total += distances.count_at[distance];
    assert_int_equal(total, plain_arrangement_count(distances.space.size) / 2);
    assert_int_equal(distances.farthest, 55);
    for (Rank rank = 0; rank < total; rank += 997) {
        const Board board = space_board(&distances.space, rank);
        assert_int_equal(space_rank(&distances.space, &board), rank);
    }
    distances_free(&distances);
}

TEST(spaces_of_up_to_ten_cells_are_enumerable) {
    assert_true(space_is_enumerable((BoardSize){3, 3}));
    assert_true(space_is_enumerable((BoardSize){2, 5}));
    assert_false(space_is_enumerable((BoardSize){4, 3}));
}

static bool cancels_at_the_third_poll(void *askings) {
    return ++*(int *)askings == 3;
}

TEST(measuring_distances_can_be_cancelled) {
    const Board origin = board_of("1 2 3 4 5/6 7 8 9 0");
    Distances distances;
    int askings = 0;
    assert_false(distances_measure_until(&distances, &origin,
                                         (CancelToken){cancels_at_the_third_poll, &askings}));
    assert_int_equal(askings, 3);
    assert_null(distances.by_rank);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_has_its_own_rank_and_its_true_distance),
        cmocka_unit_test(the_3x3_has_the_known_count_of_boards_at_each_distance),
        cmocka_unit_test(the_largest_enumerable_space_is_enumerated_whole),
        cmocka_unit_test(spaces_of_up_to_ten_cells_are_enumerable),
        cmocka_unit_test(measuring_distances_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
