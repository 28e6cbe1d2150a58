#include "tilescope/puzzle/branch.h"

#include "tilescope/base/numbers.h"

#include <string.h>

Branch branch_of_path(const Board *board, const Path *path, size_t depth) {
    Branch branch = {
        .board = *board, .depth = (uint32_t)depth, .known = (int)min_u64(depth, BRANCH_MOST_MOVES)};
    for (int i = 0; i < branch.known; i++)
        branch.moves[i] = path->moves[depth - 1 - i];
    return branch;
}

void branch_extend(Branch *branch, Move move) {
    board_move(&branch->board, move);
    memmove(branch->moves + 1, branch->moves, BRANCH_MOST_MOVES - 1);
    branch->moves[0] = (uint8_t)move;
    branch->known = min_int(branch->known + 1, BRANCH_MOST_MOVES);
    branch->depth++;
}

Move branch_last_move(const Branch *branch) {
    return branch->known > 0 ? (Move)branch->moves[0] : MOVE_NONE;
}

static Board ancestor_board(const Branch *branch, int moves_back) {
    Board board = branch->board;
    for (int i = 0; i < moves_back; i++)
        board_move(&board, move_opposite((Move)branch->moves[i]));
    return board;
}

/* Both branches are followed up as far as both are known. If they have one board there, the common
 * ancestor is where their moves first differ below it. */
bool branch_find_route(const Branch *from, const Branch *to, TreeRoute *route) {
    const uint32_t top = max_u32(from->depth - from->known, to->depth - to->known);
    if (top > from->depth || top > to->depth)
        return false;
    int back = (int)(from->depth - top);
    int down = (int)(to->depth - top);
    const Board above_from = ancestor_board(from, back);
    const Board above_to = ancestor_board(to, down);
    if (!board_equal(&above_from, &above_to))
        return false;
    for (; back > 0 && down > 0 && from->moves[back - 1] == to->moves[down - 1]; back--)
        down--;
    route->back = back;
    route->down = down;
    for (int i = 0; i < back; i++)
        route->moves[i] = (uint8_t)move_opposite((Move)from->moves[i]);
    for (int i = 0; i < down; i++)
        route->moves[back + i] = to->moves[down - 1 - i];
    return true;
}
