/* One pattern database: what it costs to bring one group of tiles home, wherever they lie.
 *
 * Only the moves of the group's own tiles count, so the costs of disjoint groups add up. A cost
 * exceeds the group's Manhattan distance by whole detours, each a step aside and a step back, and
 * the table holds just their number, in four bits.
 *
 * A *key* is the cells of the group's tiles side by side, so a move changes it by one addition. */
#ifndef TILESCOPE_PDB_PATTERN_H
#define TILESCOPE_PDB_PATTERN_H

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

/* In a large group most keys would put two tiles on one cell. So a *ranked* table goes by the set
 * of cells taken, in the order of their bit masks, and then by the tiles' order on those cells.
 * That is a number whose digits say how many tiles of lower slots lie before each tile. */
typedef struct {
    uint16_t cell_masks[2][256];   /* by a byte of the key: any but the highest, and the highest */
    uint32_t last_entries[2][256]; /* by the mask's low and high byte: they add up to its set's */
    uint64_t weights[2]; /* of the digits of the even and the odd slots, the first one highest */
} Ranking;

typedef struct {
    const uint8_t *entries; /* two to a byte, the even one in the low half */
    int tile_count;
    const Ranking *ranking; /* NULL in a *packed* table, where a key is the number of its entry */
} PatternTable;

Ranking ranking_for(int tile_count);

/* The bits that one cell takes in a key. */
static inline int pattern_cell_bits(int cells) {
    return cells <= 16 ? 4 : 5;
}

/* A byte for each slot: how many tiles of lower slots lie after its tile. */
static ALWAYS_INLINE uint64_t pattern_overtakers(uint32_t key) {
    uint64_t cells = (key | (uint64_t)key << 16) & 0x0000ffff0000ffffU;
    cells = (cells | cells << 8) & 0x00ff00ff00ff00ffU;
    cells = (cells | cells << 4) & 0x0f0f0f0f0f0f0f0fU;
    const uint64_t short_of_carry = cells ^ 0x0f0f0f0f0f0f0f0fU;
    uint64_t carries = 0;
#pragma GCC unroll 8
    for (int apart = 1; apart < PATTERN_MAX_TILES; apart++)
        carries += ((cells << 8 * apart) + short_of_carry) & 0x1010101010101010U;
    return carries >> 4;
}

/* Counts back from the set's last entry. Each product sums four weighted digits in its top bits. */
static ALWAYS_INLINE uint32_t pattern_ranked_entry(const Ranking *ranking, uint32_t key) {
    const uint16_t *masks = ranking->cell_masks[0];
    const unsigned taken = masks[key & 255U] | masks[key >> 8 & 255U] | masks[key >> 16 & 255U] |
                           ranking->cell_masks[1][key >> 24];
    const uint64_t digits = pattern_overtakers(key);
    const uint64_t back = (digits & 0x00ff00ff00ff00ffU) * ranking->weights[0] +
                          (digits >> 8 & 0x00ff00ff00ff00ffU) * ranking->weights[1];
    return ranking->last_entries[0][taken & 255U] + ranking->last_entries[1][taken >> 8] -
           (uint32_t)(back >> 48);
}

/* A lookup in three steps, so that a search can do other work while the entry is on its way. */
static ALWAYS_INLINE uint32_t pattern_entry(const PatternTable *table, uint32_t key) {
    return table->ranking ? pattern_ranked_entry(table->ranking, key) : key;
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
