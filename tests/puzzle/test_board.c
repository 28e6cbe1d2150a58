#include "tilescope/puzzle/board.h"
#include "tilescope/puzzle/packed.h"

#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

/* The tiles count down, with the blank swapped to `blank`. */
static Board countdown(BoardSize size, int blank) {
    const int last = size_cells(size) - 1;
    uint8_t tiles[MAX_CELLS] = {BLANK};
    for (int cell = 0; cell < last; cell++)
        tiles[cell] = (uint8_t)(last - cell);
    tiles[last] = tiles[blank];
    tiles[blank] = BLANK;
    return board_from_tiles(size, tiles);
}

TEST(a_move_names_where_the_blank_goes) {
    static const char *const after[MOVE_COUNT] = {
        [MOVE_UP] = "1 0 3/4 2 5/6 7 8",
        [MOVE_DOWN] = "1 2 3/4 7 5/6 0 8",
        [MOVE_LEFT] = "1 2 3/0 4 5/6 7 8",
        [MOVE_RIGHT] = "1 2 3/4 5 0/6 7 8",
    };
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        Board board = board_of("1 2 3/4 0 5/6 7 8");
        assert_true(board_move(&board, move));
        assert_board(&board, after[move]);
        assert_true(board_move(&board, move_opposite(move)));
        assert_board(&board, "1 2 3/4 0 5/6 7 8");
    }
}

static void check_moves_from(const Board *start) {
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        Board moved = *start;
        Board expected = *start;
        assert_int_equal(board_move(&moved, move), plain_move(&expected, move));
        assert_true(plain_same(&moved, &expected));
    }
}

TEST(the_blank_stops_at_the_edges_of_every_size) {
    for (int columns = MIN_SIDE; columns <= MAX_SIDE; columns++) {
        for (int rows = MIN_SIDE; rows <= MAX_SIDE; rows++) {
            for (int blank = 0; blank < columns * rows; blank++) {
                const Board start = countdown((BoardSize){(uint8_t)columns, (uint8_t)rows}, blank);
                assert_int_equal(start.blank, blank);
                check_moves_from(&start);
            }
        }
    }
}

TEST(letters_flip_when_they_name_the_tile) {
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        assert_int_equal(move_letter(move, MOVES_OF_BLANK), "UDLR"[move]);
        assert_int_equal(move_letter(move, MOVES_OF_TILE), "DURL"[move]);
        assert_int_equal(move_from_letter("udlr"[move], MOVES_OF_BLANK), move);
        assert_int_equal(move_from_letter("DURL"[move], MOVES_OF_TILE), move);
    }
    assert_int_equal(move_from_letter('X', MOVES_OF_BLANK), MOVE_NONE);
    assert_int_equal(move_from_letter('\0', MOVES_OF_BLANK), MOVE_NONE);
    assert_int_equal(move_from_letter('\xe9', MOVES_OF_BLANK), MOVE_NONE);
}

TEST(equal_boards_have_one_shape_and_the_same_tiles) {
    const Board wide = board_of("1 2 3/4 5 0");
    const Board same = board_of("1 2 3/4 5 0");
    const Board tall = board_of("1 2/3 4/5 0");
    const Board moved = board_of("1 2 3/4 0 5");
    assert_true(board_equal(&wide, &same));
    assert_false(board_equal(&wide, &tall));
    assert_false(board_equal(&wide, &moved));
}

TEST(tiles_are_located_by_number) {
    const Board board = board_of("4 5 0/1 2 3");
    const uint8_t expected[] = {2, 3, 4, 5, 0, 1};
    uint8_t cells[MAX_CELLS];
    board_locate_tiles(&board, cells);
    assert_memory_equal(cells, expected, sizeof expected);
}

TEST(the_printed_form_holds_any_board) {
    const Board small = countdown((BoardSize){4, 3}, 11);
    assert_board(&small, "11 10 9 8/7 6 5 4/3 2 1 0");
    const Board largest = countdown((BoardSize){MAX_SIDE, MAX_SIDE}, 37);
    const Board read_back = board_of(board_text(&largest).text);
    assert_true(plain_same(&read_back, &largest));
}

TEST(a_path_plays_up_to_its_first_illegal_move) {
    const Path path = {(uint8_t[]){MOVE_RIGHT, MOVE_RIGHT, MOVE_RIGHT, MOVE_UP}, 4};
    Board board = board_of("1 2 3/4 5 6/0 7 8");
    assert_int_equal(path_play(&path, &board), 2);
    assert_board(&board, "1 2 3/4 5 6/7 8 0");
}

TEST(an_empty_path_can_be_allocated_and_freed_twice) {
    Path path;
    assert_true(path_allocate(&path, 0));
    assert_int_equal(path.length, 0);
    path_free(&path);
    assert_null(path.moves);
    path_free(&path);
}

static void check_packed_moves_from(const Board *start) {
    const int cells = size_cells(start->size);
    const Packed packed = packed_from_tiles(start->tiles, cells);
    assert_int_equal(packed_blank(packed), start->blank);
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        Board expected = *start;
        if (!plain_move(&expected, move))
            continue;
        uint8_t tiles[PACKED_MAX_CELLS];
        packed_to_tiles(packed_slide(packed, start->blank, expected.blank), cells, tiles);
        assert_memory_equal(tiles, expected.tiles, cells);
    }
}

TEST(a_packed_board_moves_as_a_plain_one) {
    static const BoardSize sizes[] = {{2, 2}, {3, 3}, {5, 3}, {4, 4}, {2, 8}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        for (int blank = 0; blank < size_cells(sizes[i]); blank++) {
            const Board start = countdown(sizes[i], blank);
            check_packed_moves_from(&start);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_names_where_the_blank_goes),
        cmocka_unit_test(the_blank_stops_at_the_edges_of_every_size),
        cmocka_unit_test(letters_flip_when_they_name_the_tile),
        cmocka_unit_test(equal_boards_have_one_shape_and_the_same_tiles),
        cmocka_unit_test(tiles_are_located_by_number),
        cmocka_unit_test(the_printed_form_holds_any_board),
        cmocka_unit_test(a_path_plays_up_to_its_first_illegal_move),
        cmocka_unit_test(an_empty_path_can_be_allocated_and_freed_twice),
        cmocka_unit_test(a_packed_board_moves_as_a_plain_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
