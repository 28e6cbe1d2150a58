/* The fuzz target. It gives any bytes to the readers of tasks, logs and moves, and checks that
 * whatever they accept is valid and that each refusal has a printable message. */
#include "fuzz/readers.h"

#include "tilescope/puzzle/board_list.h"
#include "tilescope/puzzle/goal.h"
#include "tilescope/puzzle/move_list.h"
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
    BoardList again;
    Text error;
    require(board_list_read_text(&again, printed.text, strlen(printed.text), ANY_SIZE, &error) &&
                again.count == 1 && board_equal(&again.boards[0], board),
            "a board that is printed reads back");
    board_list_free(&again);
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
        if (board_list_has_goal(&list, i))
            check_board(&list.goals[i], list.boards[i].size);
        require(list.lines[i] >= (i > 0 ? list.lines[i - 1] : 1), "boards are in the text's order");
    }
    board_list_free(&list);
}

static bool check_logged(void *context, const LoggedBoard *logged) {
    if (logged->parsed.ok)
        check_board(&logged->parsed.board, *(const BoardSize *)context);
    else
        check_message(&logged->parsed.error);
    return true;
}

static void check_moves(const char *text, size_t length, BoardSize size) {
    MoveList list;
    PlayedMoves played;
    Text error;
    if (!move_list_read(&list, text, length, &error)) {
        check_message(&error);
        return;
    }
    const Board board = goal_pattern(GOAL_SPIRAL, size);
    if (move_list_play(&list, (MovesOf)(length % 2), &board, &board, &played, &error)) {
        require(played.path.length + 1 >= list.length, "no move is lost");
        for (size_t i = 0; i < played.path.length; i++)
            require(played.path.moves[i] < MOVE_COUNT + played.is_by_tile, "a move is a move");
        path_free(&played.path);
    } else {
        check_message(&error);
    }
    move_list_free(&list);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const BoardSize sizes[] = {{2, 2}, {3, 2}, {3, 3}, {4, 4}, {2, 5}};
    const char *bytes = (const char *)data;
    check_board_list(bytes, size, ANY_SIZE);
    BoardSize chosen = sizes[size % COUNT_OF(sizes)];
    check_board_list(bytes, size, chosen);
    notation_read_log(&(BoardText){bytes, size, .size = chosen}, check_logged, &chosen);
    check_moves(bytes, size, chosen);
    return 0;
}
