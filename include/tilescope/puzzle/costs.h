/* What a move costs. Usually every move costs 1, but some courses price a move by the number on its
 * tile, by its direction, or by a list. */
#ifndef TILESCOPE_PUZZLE_COSTS_H
#define TILESCOPE_PUZZLE_COSTS_H

#include "tilescope/puzzle/board.h"

enum { MAX_MOVE_COST = 1000 };

/* g: the sum of the costs of a path's moves. Their number is its depth. */
typedef uint64_t PathCost;

typedef enum { COSTS_UNIT, COSTS_TILE_NUMBER, COSTS_BY_DIRECTION, COSTS_BY_TILE } CostKind;

/* All zeros is unit costs. */
typedef struct {
    CostKind kind;
    /* By the blank's Move or by tile, as the kind says. 0 stands for the usual 1. */
    uint16_t prices[MAX_CELLS];
} Costs;

extern const Costs UNIT_COSTS;

/* For sliding `tile`, which takes the blank by `move`. */
static inline uint32_t move_cost(const Costs *costs, int tile, Move move) {
    if (costs->kind == COSTS_UNIT)
        return 1;
    if (costs->kind == COSTS_TILE_NUMBER)
        return (uint32_t)tile;
    const uint32_t price = costs->prices[costs->kind == COSTS_BY_TILE ? tile : (int)move];
    return price > 0 ? price : 1;
}

static inline bool costs_are_unit(const Costs *costs) {
    return costs->kind == COSTS_UNIT;
}

/* Whether all moves are sure to cost the same, so that the fewest moves are the cheapest too. */
bool costs_are_level(const Costs *costs);

bool costs_equal(const Costs *a, const Costs *b);

/* Reads "unit", "tile", "U=2,D=2,L=3" or "11=30,4=2". */
bool costs_read(const char *text, Costs *costs, Text *error);

/* Fails if a price is for a tile that boards of this size lack. */
bool costs_check_size(const Costs *costs, BoardSize size, Text *error);

/* As costs_read takes it. A price for every tile is too long for a Text. */
typedef struct {
    char text[MAX_CELLS * sizeof "99=1000"];
} CostsText;

CostsText costs_text(const Costs *costs);

/* The cost of the moves of `path` from `start`, up to the first illegal one. */
PathCost path_cost(const Path *path, const Board *start, const Costs *costs);

#endif
