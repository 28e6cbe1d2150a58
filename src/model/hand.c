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

static Move move_towards(const Board *board, int cell) {
    if (cell / board->size.columns == board->blank / board->size.columns)
        return cell < board->blank ? MOVE_LEFT : MOVE_RIGHT;
    return cell < board->blank ? MOVE_UP : MOVE_DOWN;
}

static void bring_blank_to(Hand *hand, int cell, bool is_undoing) {
    Board *board = &hand->board;
    const Move move = move_towards(board, cell);
    hand->wants_hint = false;
    for (int gap = board->blank; gap != cell && board_move(board, move); gap = board->blank) {
        if (is_undoing) {
            hand->slid[board->tiles[gap]][move_opposite(move)]--;
            hand->moves--;
        } else {
            hand->slid[board->tiles[gap]][move]++;
            hand->moves++;
        }
    }
}

PathCost hand_cost(const Hand *hand, const Costs *costs) {
    PathCost cost = 0;
    for (int tile = 1; tile < size_cells(hand->board.size); tile++) {
        for (Move move = MOVE_UP; move < MOVE_NONE; move++)
            cost += (PathCost)hand->slid[tile][move] * move_cost(costs, tile, move);
    }
    return cost;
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
    bring_blank_to(hand, cell, false);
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
    bring_blank_to(hand, hand->trail[hand->at], direction < 0);
}
