#include "support/plain.h"

#include "support/testing.h"

bool plain_move(Board *board, Move move) {
    const int columns = board->size.columns;
    const int x = board->blank % columns + (move == MOVE_RIGHT) - (move == MOVE_LEFT);
    const int y = board->blank / columns + (move == MOVE_DOWN) - (move == MOVE_UP);
    if (x < 0 || x >= columns || y < 0 || y >= board->size.rows)
        return false;
    board->tiles[board->blank] = board->tiles[y * columns + x];
    board->blank = (uint8_t)(y * columns + x);
    board->tiles[board->blank] = BLANK;
    return true;
}

bool plain_same(const Board *a, const Board *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

uint32_t plain_arrangement_count(BoardSize size) {
    uint32_t count = 1;
    for (int factor = 2; factor <= size_cells(size); factor++)
        count *= factor;
    return count;
}

/* A number's digits say, for each cell, how many of the later tiles are smaller. */
Board plain_arrangement(BoardSize size, uint32_t number) {
    const int cells = size_cells(size);
    Board board = {.size = size};
    for (int cell = cells - 1; cell >= 0; cell--) {
        board.tiles[cell] = (uint8_t)(number % (cells - cell));
        number /= cells - cell;
        for (int later = cell + 1; later < cells; later++) {
            if (board.tiles[later] >= board.tiles[cell])
                board.tiles[later]++;
        }
        if (board.tiles[cell] == BLANK)
            board.blank = (uint8_t)cell;
    }
    return board;
}

uint32_t plain_number_of(const Board *board) {
    const int cells = size_cells(board->size);
    uint32_t number = 0;
    for (int cell = 0; cell < cells; cell++) {
        number *= cells - cell;
        for (int later = cell + 1; later < cells; later++)
            number += board->tiles[later] < board->tiles[cell];
    }
    return number;
}

int *plain_distances(const Board *origin) {
    const uint32_t count = plain_arrangement_count(origin->size);
    int *distances = calloc(count, sizeof *distances);
    uint32_t *queue = calloc(count, sizeof *queue);
    if (!distances || !queue)
        FAIL("no memory for %u distances", count);
    for (uint32_t number = 0; number < count; number++)
        distances[number] = PLAIN_UNREACHABLE;
    queue[0] = plain_number_of(origin);
    distances[queue[0]] = 0;
    for (uint32_t next = 0, queued = 1; next < queued; next++) {
        const Board board = plain_arrangement(origin->size, queue[next]);
        for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
            Board child = board;
            const uint32_t number = plain_move(&child, move) ? plain_number_of(&child) : queue[0];
            if (distances[number] == PLAIN_UNREACHABLE) {
                distances[number] = distances[queue[next]] + 1;
                queue[queued++] = number;
            }
        }
    }
    free(queue);
    return distances;
}
