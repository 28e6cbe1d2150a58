/* Records the slides made by hand as the cells that the blank visited, which is enough to undo and
 * redo them. */
#include "tilescope/model/hand.h"

#include <string.h>

void hand_begin(Hand *hand, const Board *board) {
    *hand = (Hand){
        .is_playing = true, .board = *board, .first = *board, .trail = {board->blank}, .count = 1};
}

bool hand_can_slide(const Board *board, int cell) {
    const int columns = board->size.columns;
    return cell >= 0 && cell < size_cells(board->size) && cell != board->blank &&
           (cell / columns == board->blank / columns || cell % columns == board->blank % columns);
}

/* Returns how many moves it took. */
static int bring_blank_to(Hand *hand, int cell) {

    hand->wants_hint = false;
    return board_slide(&hand->board, cell);
}

int hand_retrace(const Hand *hand, int at, Board *board) {
    return board_slide(board, hand->trail[at - 1]);
}

bool hand_clock_runs(const Hand *hand, const Board *goal) {
    return hand->count > 1 && !board_equal(&hand->board, goal);
}

void hand_pass_time(Hand *hand, const Board *goal, double seconds) {
    if (hand_clock_runs(hand, goal) && seconds > 0)
        hand->seconds += seconds;
}

void hand_slide(Hand *hand, int cell) {
    hand->moves += bring_blank_to(hand, cell);
    if (hand->at == HAND_MEMORY - 1)
        memmove(hand->trail, hand->trail + 1, HAND_MEMORY - 1);
    else
        hand->at++;
    hand->trail[hand->at] = (uint8_t)cell;
    hand->count = hand->at + 1;
}

bool hand_can_go(const Hand *hand, int direction) {
    return hand->at + direction >= 0 && hand->at + direction < hand->count;
}

void hand_go(Hand *hand, int direction) {
    if (!hand_can_go(hand, direction))
        return;
    hand->at += direction;
    const int moves = bring_blank_to(hand, hand->trail[hand->at]);
    hand->moves = direction > 0 ? hand->moves + moves : hand->moves - moves;
}
