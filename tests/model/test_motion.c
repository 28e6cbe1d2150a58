#include "tilescope/model/motion.h"

#include "support/boards.h"
#include "support/testing.h"

#define START "1 2 3/4 0 5"

static const Tempo LEISURE = {.slide_seconds = 1, .seconds = 100};

static void follow_at(Motion *motion, const char *letters, Tempo tempo, double now) {
    const Board board = board_of(START);
    Branch branch = branch_at_root(&board);
    for (; *letters; letters++)
        branch_extend(&branch, move_from_letter(*letters, MOVES_OF_BLANK));
    motion_follow(motion, &branch, 0, tempo, now);
}

static void follow(Motion *motion, const char *letters, double now) {
    follow_at(motion, letters, LEISURE, now);
}

static void follow_board(Motion *motion, const char *printed, double now) {
    const Board board = board_of(printed);
    const Branch branch = branch_at_root(&board);
    motion_follow(motion, &branch, 0, LEISURE, now);
}

/* Tile 5 slides from the third column to the second, from time 10 to time 11. */
static Motion one_slide(void) {
    Motion motion = {0};
    follow(&motion, "", 0);
    follow(&motion, "R", 10);
    return motion;
}

static void assert_place(TilePlace place, double column, double row) {
    assert_near(place.column, column, 1e-6);
    assert_near(place.row, row, 1e-6);
}

TEST(one_tile_slides_while_the_others_stay) {
    const Motion motion = one_slide();
    assert_int_equal(motion.moved_tile, 5);
    assert_place(motion_place(&motion, 4, 10), 2, 1);
    assert_place(motion_place(&motion, 4, 10.5), 1.5, 1);
    assert_place(motion_place(&motion, 4, 11), 1, 1);
    assert_place(motion_place(&motion, 2, 10.5), 2, 0);
    assert_false(motion_is_at_rest(&motion, 10.99));
    assert_true(motion_is_at_rest(&motion, 11));
}

TEST(a_slide_eases_in_and_out) {
    const Motion motion = one_slide();
    float covered[10];
    for (int tenth = 0; tenth < 10; tenth++) {
        covered[tenth] = motion_place(&motion, 4, 10 + tenth / 10.0).column -
                         motion_place(&motion, 4, 10 + (tenth + 1) / 10.0).column;
        assert_true(covered[tenth] > 0);
    }
    assert_true(covered[0] < covered[5] / 3 && covered[9] < covered[5] / 3);
}

TEST(another_branch_is_reached_through_the_common_ancestor) {
    static const char *const boards[] = {START, "1 0 3/4 2 5", "0 1 3/4 2 5"};
    Motion motion = one_slide();
    for (int i = 0; i < COUNT_OF(boards); i++) {
        follow(&motion, "UL", 20 + 0.71 * i);
        assert_board(&motion.board, boards[i]);
        assert_int_equal(motion.is_taking_back, i == 0);
    }
    assert_int_equal(motion.transition.kind, TRANSITION_SLIDES);
    assert_int_equal(motion.transition.back, 1);
    assert_int_equal(motion.transition.down, 2);
}

TEST(without_the_time_it_jumps_to_the_whole_board) {
    Motion motion = one_slide();
    follow_at(&motion, "ULDR", (Tempo){0.1, 0.1}, 20);
    assert_int_equal(motion.transition.kind, TRANSITION_JUMP);
    assert_board(&motion.board, "4 1 3/2 0 5");
    assert_place(motion_place(&motion, 0, 20.01), 0, 0);
    assert_int_equal(motion.moved_tile, 2);
}

TEST(a_slide_is_finished_before_the_next_begins) {
    Motion motion = one_slide();
    follow(&motion, "", 10.5);
    assert_place(motion_place(&motion, 4, 10.5), 1.5, 1);
    follow(&motion, "", 11.5);
    assert_board(&motion.board, START);
    assert_place(motion_place(&motion, 5, 11.5), 1.5, 1);
}

TEST(a_row_of_tiles_is_pushed_together) {
    Motion motion = one_slide();
    follow_board(&motion, "1 2 3/4 5 0", 15);
    follow_board(&motion, "1 2 3/0 4 5", 20);
    assert_place(motion_place(&motion, 4, 20.5), 0.5, 1);
    assert_place(motion_place(&motion, 5, 20.5), 1.5, 1);
    assert_int_equal(motion.moved_tile, 4);
}

TEST(samples_stay_long_enough_to_be_read) {
    const Tempo too_fast = {0, 0};
    Motion motion = one_slide();
    follow_at(&motion, "U", too_fast, 20);
    follow_at(&motion, "L", too_fast, 20.3);
    assert_board(&motion.board, "1 0 3/4 2 5");
    assert_int_equal(motion.moved_tile, BLANK);
    follow_at(&motion, "L", too_fast, 20.4);
    assert_board(&motion.board, "1 2 3/0 4 5");
}

TEST(another_size_appears_at_once) {
    Motion motion = one_slide();
    follow_board(&motion, "1 2/3 0", 10.1);
    assert_true(motion_is_at_rest(&motion, 10.1));
    assert_place(motion_place(&motion, 2, 10.1), 0, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_tile_slides_while_the_others_stay),
        cmocka_unit_test(a_slide_eases_in_and_out),
        cmocka_unit_test(another_branch_is_reached_through_the_common_ancestor),
        cmocka_unit_test(without_the_time_it_jumps_to_the_whole_board),
        cmocka_unit_test(a_slide_is_finished_before_the_next_begins),
        cmocka_unit_test(a_row_of_tiles_is_pushed_together),
        cmocka_unit_test(samples_stay_long_enough_to_be_read),
        cmocka_unit_test(another_size_appears_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
