#include "tilescope/model/motion.h"

#include "tilescope/base/numbers.h"

TilePlace place_of_cell(BoardSize size, int cell) {
    const int row = cell / size.columns;
    return (TilePlace){(float)(cell % size.columns), (float)row};
}

/* Smoothstep: it starts and stops without a jolt. */
static float eased_progress(const Motion *motion, double now) {
    if (motion_is_at_rest(motion, now))
        return 1;
    const float t = (float)clamp_double((now - motion->began) / motion->seconds, 0, 1);
    return t * t * (3 - 2 * t);
}

TilePlace motion_place(const Motion *motion, int cell, double now) {
    const TilePlace to = place_of_cell(motion->board.size, cell);
    const TilePlace from = motion->from[cell];
    const float left = 1 - eased_progress(motion, now);
    return (TilePlace){to.column + (from.column - to.column) * left,
                       to.row + (from.row - to.row) * left};
}

bool motion_is_at_rest(const Motion *motion, double now) {
    return now >= motion->began + motion->seconds;
}

/* Between neighbours it is the tile that slides, whichever way time runs. */
static uint8_t tile_to_highlight(const Board *shown, const Board *next, Move move) {
    for (Move slide = MOVE_UP; slide < MOVE_NONE; slide++) {
        Board neighbour = *shown;
        if (board_move(&neighbour, slide) && board_equal(&neighbour, next))
            return next->tiles[shown->blank];
    }
    if (move == MOVE_NONE)
        return BLANK;
    return next->tiles[size_neighbour(next->size, next->blank, move_opposite(move))];
}

void motion_follow(Motion *motion, const Board *board, Move move, double now, Glide glide) {
    if (!size_equal(motion->board.size, board->size)) {
        *motion = (Motion){.board = *board, .began = now};
        return;
    }
    const bool is_at_rest = motion_is_at_rest(motion, now);
    if (board_equal(&motion->board, board)) {
        if (move == MOVE_NONE && is_at_rest)
            motion->moved_tile = BLANK;
        return;
    }
    if (now < motion->began + glide.uninterrupted)
        return;
    Motion next = {.board = *board, .began = now, .seconds = glide.seconds};
    next.moved_tile = tile_to_highlight(&motion->board, board, move);
    uint8_t old_cells[MAX_CELLS];
    board_locate_tiles(&motion->board, old_cells);
    for (int cell = 0; cell < size_cells(board->size); cell++)
        next.from[cell] = motion_place(motion, old_cells[board->tiles[cell]], now);
    *motion = next;
}
