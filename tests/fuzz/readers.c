/* The fuzz target. It gives any bytes to the readers of boards and moves, and checks that
 * whatever they accept is valid and that each refusal has a printable message. */
#include "fuzz/readers.h"

#include "tilescope/puzzle/board_list.h"
#include "tilescope/puzzle/notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(bool holds, const char *promise) {
    if (holds)
        return;
    (void)fprintf(stderr, "broken promise: %s\n", promise);
    abort();
}

static void check_message(const Text *message) {
    require(message->text[0] != '\0', "a refusal has a message");
    for (const char *at = message->text; *at; at++)
        require((unsigned char)*at >= ' ', "a message has no control character");
}

static void check_board(const Board *board, BoardSize size) {
    require(!size_is_chosen(size) || size_equal(board->size, size), "a board has the chosen size");
    bool seen[UINT8_MAX + 1] = {false};
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        const int tile = board->tiles[cell];
        require(tile < size_cells(board->size) && !seen[tile], "a board has each tile once");
        seen[tile] = true;
    }
    const Text printed = board_text(board);
    BoardReader reader = notation_reader(printed.text, strlen(printed.text), ANY_SIZE);
    ParsedBoard again;
    require(notation_next(&reader, &again) && again.ok && board_equal(&again.board, board),
            "a board that is printed reads back");
}

static void check_board_list(const char *bytes, size_t length, BoardSize size) {
    BoardList list;
    Text error;
    if (!board_list_read_text(&list, bytes, length, size, &error)) {
        check_message(&error);
        return;
    }
    require(list.count > 0 && list.count + list.bad_count <= length, "each board uses up text");
    if (list.bad_count > 0)
        check_message(&list.first_problem);
    for (size_t i = 0; i < list.count; i++) {
        check_board(&list.boards[i], size);
        require(list.lines[i] > (i > 0 ? list.lines[i - 1] : 0), "boards are on rising lines");
    }
    board_list_free(&list);
}

static void check_moves(const char *text, size_t length) {
    Path of_blank;
    Path of_tile;
    Text error;
    if (!notation_read_moves(text, length, MOVES_OF_BLANK, &of_blank, &error)) {
        check_message(&error);
        return;
    }
    require(notation_read_moves(text, length, MOVES_OF_TILE, &of_tile, &error) &&
                of_tile.length == of_blank.length,
            "moves read whoever they are of");
    for (size_t i = 0; i < of_blank.length; i++) {
        require(of_blank.moves[i] < MOVE_COUNT &&
                    of_tile.moves[i] == move_opposite((Move)of_blank.moves[i]),
                "the tile goes against the blank");
    }
    path_free(&of_blank);
    path_free(&of_tile);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const BoardSize sizes[] = {{2, 2}, {3, 2}, {3, 3}, {4, 4}, {2, 5}};
    const char *bytes = (const char *)data;
    check_board_list(bytes, size, ANY_SIZE);
    check_board_list(bytes, size, sizes[size % COUNT_OF(sizes)]);
    check_moves(bytes, size);
    return 0;
}
