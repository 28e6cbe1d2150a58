/* One pattern database: what it costs to bring one group of tiles home, wherever they lie.
 *
 * Only the moves of the group's own tiles count, so the costs of disjoint groups add up. A cost
 * exceeds the group's Manhattan distance by whole detours, each a step aside and a step back, and
 * the table holds just their number, in four bits.
 *
 * A *key* is the cells of the group's tiles side by side, so a move changes it by one addition. */
#ifndef TILESCOPE_TABLES_PATTERN_H
#define TILESCOPE_TABLES_PATTERN_H

#include "tilescope/base/macros.h"

#include <stdint.h>

enum {
    PATTERN_MAX_CELLS = 25,
    PATTERN_MAX_TILES = 8,
    PATTERN_MAX_GROUPS = 5,
    PATTERN_MAX_PACKED_TILES = 6, /* a larger group has a ranked table */
    PATTERN_MAX_DETOURS = 15,
    MOVES_PER_DETOUR = 2,
};

typedef struct {
    const uint8_t *entries; /* two to a byte, the even one in the low half */
    int tile_count;
    /* NULL in a *packed* table, where a key is the number of its entry. In a large group most keys
     * would put two tiles on one cell, so a *ranked* table goes by the set of cells taken, and then
     * by the tiles' order on them. This numbers those sets, by their bit masks. */
    const uint16_t *set_numbers;
} PatternTable;

/* The bits that one cell takes in a key. */
static inline int pattern_cell_bits(int cells) {
    return cells <= 16 ? 4 : 5;
}

/* `set` times the factorial of `tile_count`, plus the number of the tiles' order on their cells. */
static ALWAYS_INLINE uint32_t pattern_rank(uint32_t set, uint32_t key, int tile_count) {
    uint64_t earlier = 0; /* four bits for each cell: how many tiles so far lie before it */
#pragma GCC unroll 8
    for (int slot = 0; slot < tile_count; slot++) {
        const unsigned shift = (key >> 4 * slot & 15U) * 4;
        set = set * (uint32_t)(slot + 1) + (uint32_t)(earlier >> shift & 15U);
        earlier += UINT64_C(0x1111111111111110) << shift;
    }
    return set;
}

static ALWAYS_INLINE uint32_t pattern_ranked_entry(const uint16_t *set_numbers, uint32_t key,
                                                   int tile_count) {
    unsigned taken = 0;
#pragma GCC unroll 8
    for (int slot = 0; slot < tile_count; slot++)
        taken |= 1U << (key >> 4 * slot & 15U);
    return pattern_rank(set_numbers[taken], key, tile_count);
}

/* A lookup in three steps, so that a search can do other work while the entry is on its way. */
static ALWAYS_INLINE uint32_t pattern_entry(const PatternTable *table, uint32_t key) {
    if (!table->set_numbers)
        return key;
    return table->tile_count == PATTERN_MAX_TILES
               ? pattern_ranked_entry(table->set_numbers, key, PATTERN_MAX_TILES)
               : pattern_ranked_entry(table->set_numbers, key, PATTERN_MAX_TILES - 1);
}

static ALWAYS_INLINE void pattern_prefetch(const PatternTable *table, uint32_t entry) {
    __builtin_prefetch(&table->entries[entry / 2]);
}

static ALWAYS_INLINE int pattern_detours_at(const PatternTable *table, uint32_t entry) {
    return table->entries[entry / 2] >> entry % 2 * 4 & PATTERN_MAX_DETOURS;
}

static ALWAYS_INLINE int pattern_detours(const PatternTable *table, uint32_t key) {
    return pattern_detours_at(table, pattern_entry(table, key));
}

#endif
