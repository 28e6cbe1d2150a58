#include "tilescope/puzzle/board.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char move_letters[MOVE_COUNT] = {'U', 'D', 'L', 'R'};

char move_letter(Move move, MovesOf of) {
    return move_letters[of == MOVES_OF_TILE ? move_opposite(move) : move];
}

Move move_from_letter(char letter, MovesOf of) {
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        if (move_letter(move, of) == toupper((unsigned char)letter))
            return move;
    }
    return MOVE_NONE;
}

CellOffset cell_offset(BoardSize size, int a, int b) {
    return (CellOffset){abs(a % size.columns - b % size.columns),
                        abs(a / size.columns - b / size.columns)};
}

int cell_distance(BoardSize size, int a, int b) {
    const CellOffset offset = cell_offset(size, a, b);
    return offset.columns + offset.rows;
}

int size_neighbour(BoardSize size, int cell, Move move) {
    switch (move) {
    case MOVE_UP:
        return cell >= size.columns ? cell - size.columns : NO_CELL;
    case MOVE_DOWN:
        return cell + size.columns < size_cells(size) ? cell + size.columns : NO_CELL;
    case MOVE_LEFT:
        return cell % size.columns > 0 ? cell - 1 : NO_CELL;
    case MOVE_RIGHT:
        return cell % size.columns < size.columns - 1 ? cell + 1 : NO_CELL;
    case MOVE_NONE:
        break;
    }
    return NO_CELL;
}

Board board_from_tiles(BoardSize size, const uint8_t *tiles) {
    Board board = {.size = size};
    for (int cell = 0; cell < size_cells(size); cell++) {
        board.tiles[cell] = tiles[cell];
        if (tiles[cell] == BLANK)
            board.blank = (uint8_t)cell;
    }
    return board;
}

bool board_equal(const Board *a, const Board *b) {
    return size_equal(a->size, b->size) && memcmp(a->tiles, b->tiles, size_cells(a->size)) == 0;
}

bool board_move(Board *board, Move move) {
    const int cell = size_neighbour(board->size, board->blank, move);
    if (cell == NO_CELL)
        return false;
    board->tiles[board->blank] = board->tiles[cell];
    board->tiles[cell] = BLANK;
    board->blank = (uint8_t)cell;
    return true;
}

Move board_move_towards(const Board *board, int cell) {
    const bool is_before = cell < board->blank;
    if (cell / board->size.columns == board->blank / board->size.columns)
        return is_before ? MOVE_LEFT : MOVE_RIGHT;
    return is_before ? MOVE_UP : MOVE_DOWN;
}

int board_slide(Board *board, int cell) {
    const Move move = board_move_towards(board, cell);
    int moves = 0;
    while (board->blank != cell && board_move(board, move))
        moves++;
    return moves;
}

void board_swap(Board *board, int a, int b) {
    const uint8_t tile = board->tiles[a];
    board->tiles[a] = board->tiles[b];
    board->tiles[b] = tile;
    if (board->blank == a || board->blank == b)
        board->blank = (uint8_t)(a + b - board->blank);
}

void board_locate_tiles(const Board *board, uint8_t cells[MAX_CELLS]) {
    memset(cells, 0, MAX_CELLS);
    for (int cell = 0; cell < size_cells(board->size); cell++)
        cells[board->tiles[cell]] = (uint8_t)cell;
}

Text board_text(const Board *board) {
    Text text;
    char *end = text.text;
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        if (cell > 0)
            *end++ = cell % board->size.columns == 0 ? '/' : ' ';
        if (board->tiles[cell] >= 10)
            *end++ = (char)('0' + board->tiles[cell] / 10);
        *end++ = (char)('0' + board->tiles[cell] % 10);
    }
    *end = '\0';
    return text;
}

bool path_allocate(Path *path, size_t length) {
    path->moves = malloc(length > 0 ? length : 1);
    path->length = path->moves ? length : 0;
    return path->moves != NULL;
}

void path_free(Path *path) {
    free(path->moves);
    *path = (Path){0};
}

size_t path_play(const Path *path, Board *board) {
    size_t played = 0;
    while (played < path->length && board_move(board, (Move)path->moves[played]))
        played++;
    return played;
}
