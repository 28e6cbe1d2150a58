#include "tilescope/model/motion.h"

#include "support/boards.h"
#include "support/testing.h"

#define START "1 2 3/4 0 5"

static const Glide GLIDE = {.seconds = 1, .uninterrupted = 0.25};

static void follow(Motion *motion, const char *printed, Move move, double now) {
    const Board board = board_of(printed);
    motion_follow(motion, &board, move, now, GLIDE);
}

/* Tile 5 slides from the third column to the second, from time 10 to time 11. */
static Motion one_slide(void) {
    Motion motion = {0};
    follow(&motion, START, MOVE_NONE, 0);
    follow(&motion, "1 2 3/4 5 0", MOVE_RIGHT, 10);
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

TEST(every_tile_that_differs_glides_to_a_board_that_is_no_neighbour) {
    Motion motion = one_slide();
    follow(&motion, "4 5 0/1 2 3", MOVE_UP, 20);
    for (int cell = 0; cell < 6; cell++) {
        if (cell != 2)
            assert_place(motion_place(&motion, cell, 20.5), cell % 3, 0.5);
    }
    assert_int_equal(motion.moved_tile, 3);
}

TEST(a_board_that_interrupts_a_glide_makes_no_tile_jump) {
    Motion motion = one_slide();
    follow(&motion, START, MOVE_NONE, 10.5);
    assert_place(motion_place(&motion, 5, 10.5), 1.5, 1);
    assert_place(motion_place(&motion, 5, 11.5), 2, 1);
    assert_int_equal(motion.moved_tile, 5);
}

TEST(boards_that_come_too_fast_are_skipped) {
    Motion motion = one_slide();
    follow(&motion, "1 2 0/4 5 3", MOVE_UP, 10.1);
    assert_board(&motion.board, "1 2 3/4 5 0");
    follow(&motion, "1 0 2/4 5 3", MOVE_LEFT, 10.3);
    assert_board(&motion.board, "1 0 2/4 5 3");
}

TEST(another_size_appears_at_once) {
    Motion motion = one_slide();
    follow(&motion, "1 2/3 0", MOVE_NONE, 10.1);
    assert_true(motion_is_at_rest(&motion, 10.1));
    assert_place(motion_place(&motion, 2, 10.1), 0, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_tile_slides_while_the_others_stay),
        cmocka_unit_test(a_slide_eases_in_and_out),
        cmocka_unit_test(every_tile_that_differs_glides_to_a_board_that_is_no_neighbour),
        cmocka_unit_test(a_board_that_interrupts_a_glide_makes_no_tile_jump),
        cmocka_unit_test(boards_that_come_too_fast_are_skipped),
        cmocka_unit_test(another_size_appears_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
