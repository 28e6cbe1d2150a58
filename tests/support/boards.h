/* Boards for tests, read without the product's reader so that its faults cannot hide others. */
#ifndef TESTS_SUPPORT_BOARDS_H
#define TESTS_SUPPORT_BOARDS_H

#include "tilescope/puzzle/board.h"

/* These three are meant for the goal with the blank last. The first is 20 moves from it; the last
 * keeps a search for a shortest path busy for longer than any test lasts. */
#define COURSE_BOARD "4 8 2/7 3 6/5 1 0"
#define UNSOLVABLE_BOARD "1 2 3/4 5 6/8 7 0"
#define HARD_4X4 "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1"

/* Reads the printed form, "1 2 3/4 5 6/7 8 0", and fails the test on anything else. */
Board board_of(const char *printed);

#define assert_board(board, printed) assert_string_equal(board_text(board).text, printed)

#endif
