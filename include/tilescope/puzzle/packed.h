/* A board of up to 16 cells in one word: four bits a cell, the first cell lowest. */
#ifndef TILESCOPE_PUZZLE_PACKED_H
#define TILESCOPE_PUZZLE_PACKED_H

#include "tilescope/puzzle/board.h"

enum { PACKED_MAX_CELLS = 16 };

typedef uint64_t Packed;

static inline uint8_t packed_tile(Packed packed, int cell) {
    return (uint8_t)((packed >> (4 * cell)) & 0xfU);
}

/* The lowest cell that holds 0. Subtracting 1 from every cell borrows first in that one. */
static inline int packed_blank(Packed packed) {
    return __builtin_ctzll((packed - 0x1111111111111111U) & ~packed & 0x8888888888888888U) / 4;
}

/* Slides the tile at `cell` into the blank. */
static inline Packed packed_slide(Packed packed, int blank, int cell) {
    const Packed tile = packed_tile(packed, cell);
    return packed ^ (tile << (4 * cell)) ^ (tile << (4 * blank));
}

static inline Packed packed_from_tiles(const uint8_t *tiles, int cells) {
    Packed packed = 0;
    for (int cell = 0; cell < cells; cell++)
        packed |= (Packed)tiles[cell] << (4 * cell);
    return packed;
}

static inline void packed_to_tiles(Packed packed, int cells, uint8_t *tiles) {
    for (int cell = 0; cell < cells; cell++)
        tiles[cell] = packed_tile(packed, cell);
}

#endif
