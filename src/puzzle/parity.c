#include "tilescope/puzzle/parity.h"

int parity_smaller_after(const Board *board, int cell) {
    int count = 0;
    for (int later = cell + 1; later < size_cells(board->size); later++)
        count += board->tiles[later] != BLANK && board->tiles[later] < board->tiles[cell];
    return count;
}

int parity_inversions(const Board *board) {
    int inversions = 0;
    for (int cell = 0; cell < size_cells(board->size); cell++)
        inversions += parity_smaller_after(board, cell);
    return inversions;
}

/* A vertical move carries a tile past width - 1 others. On an even width that flips the parity of
 * the inversions, and the blank's change of row flips it back. */
int parity_of(const Board *board) {
    const int columns = board->size.columns;
    const int blank_row = columns % 2 == 0 ? board->blank / columns : 0;
    return (parity_inversions(board) + blank_row) % 2;
}

bool parity_can_reach(const Board *start, const Board *goal) {
    return size_equal(start->size, goal->size) && parity_of(start) == parity_of(goal);
}

void parity_flip(Board *board) {
    int last = size_cells(board->size) - 1;
    last -= last == board->blank;
    int before = last - 1;
    before -= before == board->blank;
    board_swap(board, before, last);
}
