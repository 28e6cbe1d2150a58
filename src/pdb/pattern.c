/* Computes the lookup arrays by which a group of seven or eight tiles finds its entry. The set
 * of cells that the tiles take is numbered in the combinatorial number system, and their order
 * on those cells in the factorial one. */
#include "tilescope/pdb/pattern.h"

#include "pdb/layouts.h"

/* What these cells add to the number of their set, where `place` others come before them. */
static uint32_t part_of_set_number(CellMask cells, int place) {
    uint32_t part = 0;
    for (; cells; cells &= cells - 1)
        part += layouts_set_count(mask_first_cell(cells), ++place);
    return part;
}

Ranking ranking_for(int tile_count) {
    const uint32_t orders = layouts_order_count(tile_count);
    Ranking ranking = {0};
    for (unsigned byte = 0; byte < 256; byte++) {
        const unsigned both_cells = 1U << byte % 16 | 1U << byte / 16;
        ranking.cell_masks[0][byte] = (uint16_t)both_cells;
        ranking.cell_masks[1][byte] =
            (uint16_t)(tile_count == PATTERN_MAX_TILES ? both_cells : 1U << byte % 16);
        const int in_low_byte = tile_count - __builtin_popcount(byte);
        ranking.last_entries[0][byte] = (part_of_set_number(byte, 0) + 1) * orders - 1;
        if (in_low_byte >= 0)
            ranking.last_entries[1][byte] = part_of_set_number(byte << 8, in_low_byte) * orders;
    }
    for (int slot = 1; slot < tile_count; slot++) {
        const uint64_t weight = orders / layouts_order_count(slot + 1);
        ranking.weights[slot % 2] |= weight << (48 - slot / 2 * 16);
    }
    return ranking;
}
