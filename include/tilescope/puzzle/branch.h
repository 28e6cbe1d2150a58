/* A branch is the path from the root of a search tree to one node. A path may be millions of moves
 * long, so only its last moves are kept. That is enough to get from one node to a nearby one: back
 * to their common ancestor, and down the other branch. */
#ifndef TILESCOPE_PUZZLE_BRANCH_H
#define TILESCOPE_PUZZLE_BRANCH_H

#include "tilescope/puzzle/board.h"

enum { BRANCH_MOST_MOVES = 96 };

typedef struct {
    Board board; /* at its end */
    uint32_t depth;
    int known;                        /* how many of its last moves are kept */
    uint8_t moves[BRANCH_MOST_MOVES]; /* each a Move, the last one first */
} Branch;

/* The way from one node to another. */
typedef struct {
    int back;                             /* moves taken back, to the common ancestor */
    int down;                             /* moves from there */
    uint8_t moves[2 * BRANCH_MOST_MOVES]; /* of the blank, in order */
} TreeRoute;

static inline Branch branch_at_root(const Board *board) {
    return (Branch){.board = *board};
}

/* The first `depth` moves of `path`, which lead to `board`. */
Branch branch_of_path(const Board *board, const Path *path, size_t depth);

/* Goes one move deeper. The move must be legal. */
void branch_extend(Branch *branch, Move move);

/* MOVE_NONE at a root, or if it is not known. */
Move branch_last_move(const Branch *branch);

/* False if the kept moves show no common ancestor: it is too far up, or the roots differ. */
bool branch_find_route(const Branch *from, const Branch *to, TreeRoute *route);

#endif
