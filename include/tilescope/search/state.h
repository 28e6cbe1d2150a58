/* A board as a search stores it: one packed word up to 16 cells, and a byte a cell beyond. */
#ifndef TILESCOPE_SEARCH_STATE_H
#define TILESCOPE_SEARCH_STATE_H

#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/packed.h"

#include <string.h>

enum { STATE_MAX_WORDS = (MAX_CELLS + 7) / 8 };

typedef struct {
    uint64_t words[STATE_MAX_WORDS];
} State;

typedef struct {
    int cells;
    int words;
} StateShape;

static inline StateShape state_shape(BoardSize size) {
    const int cells = size_cells(size);
    return (StateShape){cells, cells <= PACKED_MAX_CELLS ? 1 : (cells + 7) / 8};
}

static inline State state_from_board(StateShape shape, const Board *board) {
    State state = {{0}};
    if (shape.words == 1)
        state.words[0] = packed_from_tiles(board->tiles, shape.cells);
    else
        memcpy(state.words, board->tiles, shape.cells);
    return state;
}

static inline void state_to_tiles(StateShape shape, const uint64_t *state, uint8_t *tiles) {
    if (shape.words == 1)
        packed_to_tiles(state[0], shape.cells, tiles);
    else
        memcpy(tiles, state, shape.cells);
}

static inline void state_copy(StateShape shape, uint64_t *to, const uint64_t *from) {
    if (shape.words == 1)
        to[0] = from[0];
    else
        memcpy(to, from, shape.words * sizeof *from);
}

static inline bool state_equal(StateShape shape, const uint64_t *a, const uint64_t *b) {
    return a[0] == b[0] && (shape.words == 1 || memcmp(a, b, shape.words * sizeof *a) == 0);
}

static inline int state_blank(StateShape shape, const uint64_t *state) {
    if (shape.words == 1)
        return packed_blank(state[0]);
    return (int)((const uint8_t *)memchr(state, BLANK, shape.cells) - (const uint8_t *)state);
}

static inline int state_tile(StateShape shape, const uint64_t *state, int cell) {
    return shape.words == 1 ? packed_tile(state[0], cell) : ((const uint8_t *)state)[cell];
}

/* Below, at or above 0, as `a` sorts before, with or after `b` when they are read cell by cell. */
static inline int state_compare(StateShape shape, const uint64_t *a, const uint64_t *b) {
    if (shape.words > 1)
        return memcmp(a, b, shape.cells);
    if (a[0] == b[0])
        return 0;
    const int cell = __builtin_ctzll(a[0] ^ b[0]) / 4;
    return packed_tile(a[0], cell) - packed_tile(b[0], cell);
}

/* Writes to `child` the state in which the tile at `cell` has slid into the blank. */
static inline void state_slide(StateShape shape, const uint64_t *state, int blank, int cell,
                               uint64_t *child) {
    if (shape.words == 1) {
        child[0] = packed_slide(state[0], blank, cell);
        return;
    }
    state_copy(shape, child, state);
    uint8_t *tiles = (uint8_t *)child;
    tiles[blank] = tiles[cell];
    tiles[cell] = BLANK;
}

static inline uint64_t state_hash(StateShape shape, const uint64_t *state) {
    uint64_t hash = mix_bits(state[0]);
    for (int word = 1; word < shape.words; word++)
        hash = mix_bits(hash ^ state[word]);
    return hash;
}

#endif
