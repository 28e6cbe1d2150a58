/* Boards for tests, read without the product's reader so that its faults cannot hide others. */
#ifndef TESTS_SUPPORT_BOARDS_H
#define TESTS_SUPPORT_BOARDS_H

#include "tilescope/puzzle/board.h"

/* Reads the printed form, "1 2 3/4 5 6/7 8 0", and fails the test on anything else. */
Board board_of(const char *printed);

#define assert_board(board, printed) assert_string_equal(board_text(board).text, printed)

#endif
