/* The animation of a board's tiles. A motion holds the board to show, the places that its tiles
 * glide from, and when they set off, so the picture at any time can be computed. */
#ifndef TILESCOPE_MODEL_MOTION_H
#define TILESCOPE_MODEL_MOTION_H

#include "tilescope/puzzle/board.h"

typedef struct {
    float column, row;
} TilePlace;

typedef struct {
    Board board;
    TilePlace from[MAX_CELLS]; /* by the cell that the tile is going to */
    uint8_t moved_tile;        /* or BLANK */
    double began;
    double seconds;
} Motion;

typedef struct {
    double seconds;
    double uninterrupted; /* how long after a glide begins a newer board must wait */
} Glide;

TilePlace place_of_cell(BoardSize size, int cell);

/* Glides towards `board`, whose last move was `move`. A board that comes while the last glide is
 * still uninterrupted is skipped, so a fast search shows as samples. Another size appears at once.
 */
void motion_follow(Motion *motion, const Board *board, Move move, double now, Glide glide);

/* Where the tile bound for `cell` is now. */
TilePlace motion_place(const Motion *motion, int cell, double now);

bool motion_is_at_rest(const Motion *motion, double now);

#endif
