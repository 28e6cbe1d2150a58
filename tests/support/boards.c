#include "support/boards.h"

#include "support/testing.h"

static bool holds_each_tile_once(const Board *board) {
    bool seen[UINT8_MAX + 1] = {false};
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        const uint8_t tile = board->tiles[cell];
        if (tile >= size_cells(board->size) || seen[tile])
            return false;
        seen[tile] = true;
    }
    return true;
}

Board board_of(const char *printed) {
    Board board = {.size = {.rows = 1}};
    int cells = 0;
    for (const char *next = printed; *next != '\0'; cells++) {
        char *end = NULL;
        const long tile = strtol(next, &end, 10);
        if (end == next || cells == MAX_CELLS)
            FAIL("\"%s\" is not a board in the printed form", printed);
        board.tiles[cells] = (uint8_t)tile;
        if (tile == BLANK)
            board.blank = (uint8_t)cells;
        if (*end == '/')
            board.size.rows++;
        next = *end == '\0' ? end : end + 1;
    }
    board.size.columns = (uint8_t)(cells / board.size.rows);
    if (size_cells(board.size) != cells || !holds_each_tile_once(&board))
        FAIL("\"%s\" is not a whole board", printed);
    return board;
}
