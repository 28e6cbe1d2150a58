/* All of batch_expand for a packed sum over tiles, in WebAssembly's vectors. A node is four 32-bit
 * words, and each word of its four children is worked out in one vector, with a lane for each Move.
 * The children that stay are closed up, and the four vectors are then transposed into nodes. */
#include "search/fast/batch/batch_dfs.h"

#if defined(__wasm_simd128__)

#include <stdlib.h>
#include <wasm_simd128.h>

_Static_assert(offsetof(BatchNode, g) == 0 && offsetof(BatchNode, mark) == 2 &&
                   offsetof(BatchNode, state) == 4 && offsetof(BatchNode, blank) == 6 &&
                   offsetof(BatchNode, slack) == 7 && sizeof(PackedNode) == sizeof(v128_t),
               "the words are g and the mark; the state, the blank and the slack; and the tiles");

/* As the index of a swizzle, this gives 0. */
#define NO_BYTES 0x80808080U

enum { LOSS_BITS = 2 };

typedef union {
    v128_t vector;
    uint32_t by_lane[MOVE_COUNT];
    uint8_t bytes[sizeof(v128_t)];
} Quad;

/* The moves from one cell. */
typedef struct {
    Quad tile_byte;  /* which of the node's bytes has the tile that moves */
    Quad tile_scale; /* brings that tile into the byte's upper half */
    Quad losses;     /* a byte for each tile, with two bits for each Move */
    Quad blank;
    Quad low_cells, high_cells; /* a 1 in the two cells of the move */
} CellLanes;

/* For one set of children that stay. */
typedef struct {
    Quad sources;
    Quad is_used;
} Compaction;

struct VectorKernel {
    CellLanes cells[PACKED_MAX_CELLS];
    Compaction compactions[1 << MOVE_COUNT];
};

/* Returns false if a loss does not fit its bits. */
static bool describe_cells(const Kernel *kernel, CellLanes *cells) {
    uint8_t losses[PACKED_MAX_CELLS * MOVE_COUNT][PACKED_MAX_CELLS] = {{0}};
    kernel_list_losses(kernel, (uint8_t *)losses, PACKED_MAX_CELLS);
    for (int edge = 0; edge < COUNT_OF(losses); edge++) {
        CellLanes *cell = &cells[edge / MOVE_COUNT];
        const int move = edge % MOVE_COUNT;
        const uint32_t target = kernel->target[edge];
        const Packed both = (Packed)1 << 4 * target | (Packed)1 << 4 * (edge / MOVE_COUNT);
        cell->tile_byte.by_lane[move] = NO_BYTES << 8 | (offsetof(PackedNode, tiles) + target / 2);
        cell->tile_scale.by_lane[move] = target % 2 == 0 ? 16 : 1;
        cell->blank.by_lane[move] = target << 16;
        cell->low_cells.by_lane[move] = (uint32_t)both;
        cell->high_cells.by_lane[move] = (uint32_t)(both >> 32);
        for (int tile = 1; tile < PACKED_MAX_CELLS; tile++) {
            if (losses[edge][tile] >> LOSS_BITS != 0)
                return false;
            cell->losses.bytes[tile] |= (uint8_t)(losses[edge][tile] << LOSS_BITS * move);
        }
    }
    return true;
}

static void describe_compaction(const MoveSet *move_set, Compaction *compaction) {
    for (size_t child = 0; child < move_set->count; child++) {
        const uint32_t move = move_set->candidates[child].edge;
        compaction->sources.by_lane[child] = 0x03020100U + 0x04040404U * move;
        compaction->is_used.by_lane[child] = UINT32_MAX;
    }
}

VectorKernel *vector_kernel_create(const BatchRules *rules) {
    VectorKernel *vector = rules->kernel.kind == &kernel_packed ? calloc(1, sizeof *vector) : NULL;
    if (!vector || !describe_cells(&rules->kernel, vector->cells)) {
        free(vector);
        return NULL;
    }
    for (int moves = 0; moves < COUNT_OF(vector->compactions); moves++)
        describe_compaction(&rules->move_sets[moves], &vector->compactions[moves]);
    return vector;
}

/* All but the first word, which hardly differs among siblings. */
typedef struct {
    v128_t heads, low_tiles, high_tiles;
} ChildVectors;

static ALWAYS_INLINE ChildVectors make_children(const PackedNode *parent, const CellLanes *cell,
                                                const PruningState *state) {
    const v128_t node = wasm_v128_load(parent);
    const v128_t bytes = wasm_i8x16_swizzle(node, cell->tile_byte.vector);
    const v128_t scaled = wasm_i16x8_mul(bytes, cell->tile_scale.vector);
    const v128_t tile = wasm_u32x4_shr(wasm_i32x4_shl(scaled, 24), 28);
    const v128_t all_losses = wasm_i8x16_swizzle(cell->losses.vector, tile);
    const v128_t on_top =
        wasm_i16x8_mul(all_losses, wasm_i32x4_const(1 << 14, 1 << 12, 1 << 10, 1 << 8));
    const v128_t loss = wasm_u32x4_shr(on_top, 16 - LOSS_BITS);
    const v128_t slack = wasm_u32x4_shr(wasm_i32x4_shuffle(node, node, 1, 1, 1, 1), 24);
    const v128_t low = wasm_i32x4_shuffle(node, node, 2, 2, 2, 2);
    const v128_t high = wasm_i32x4_shuffle(node, node, 3, 3, 3, 3);
    return (ChildVectors){
        .heads = wasm_i32x4_shl(wasm_i32x4_sub(slack, loss), 24) | cell->blank.vector |
                 wasm_u32x4_load16x4(state->after),
        .low_tiles = low ^ wasm_i32x4_mul(tile, cell->low_cells.vector),
        .high_tiles = high ^ wasm_i32x4_mul(tile, cell->high_cells.vector),
    };
}

static ALWAYS_INLINE void store_children(PackedNode *children, v128_t firsts,
                                         const ChildVectors *vectors, v128_t sources) {
    const v128_t heads = wasm_i8x16_swizzle(vectors->heads, sources);
    const v128_t low = wasm_i8x16_swizzle(vectors->low_tiles, sources);
    const v128_t high = wasm_i8x16_swizzle(vectors->high_tiles, sources);
    const v128_t front_heads = wasm_i32x4_shuffle(firsts, heads, 0, 4, 1, 5);
    const v128_t front_tiles = wasm_i32x4_shuffle(low, high, 0, 4, 1, 5);
    const v128_t back_heads = wasm_i32x4_shuffle(firsts, heads, 2, 6, 3, 7);
    const v128_t back_tiles = wasm_i32x4_shuffle(low, high, 2, 6, 3, 7);
    wasm_v128_store(children, wasm_i64x2_shuffle(front_heads, front_tiles, 0, 2));
    wasm_v128_store(children + 1, wasm_i64x2_shuffle(front_heads, front_tiles, 1, 3));
    wasm_v128_store(children + 2, wasm_i64x2_shuffle(back_heads, back_tiles, 0, 2));
    wasm_v128_store(children + 3, wasm_i64x2_shuffle(back_heads, back_tiles, 1, 3));
}

static uint32_t greatest(v128_t vector, int shift, uint32_t so_far) {
    const Quad quad = {vector};
    for (int lane = 0; lane < MOVE_COUNT; lane++)
        so_far = max_u32(so_far, (uint16_t)(quad.by_lane[lane] >> shift));
    return so_far;
}

static size_t compact(const BatchRules *rules, const PackedNode *parents,
                      const ChildVectors *vectors, const uint8_t *staying, size_t count,
                      PackedNode *children, BatchCounts *counts) {
    const Compaction *compactions = rules->vector->compactions;
    const v128_t steps = rules->marks_waiting
                             ? wasm_i32x4_const(1, 1 | 1 << 16, 1 | 2 << 16, 1 | 3 << 16)
                             : wasm_i32x4_splat(1);
    v128_t most = wasm_i32x4_splat(0);
    v128_t most_sum = most;
    PackedNode *child = children;
    for (size_t i = 0; i < count; i++) {
        const Compaction *compaction = &compactions[staying[i]];
        const v128_t firsts =
            wasm_i32x4_add(wasm_v128_load32_splat(&parents[i]), steps) & compaction->is_used.vector;
        store_children(child, firsts, &vectors[i], compaction->sources.vector);
        child += __builtin_popcount(staying[i]);
        most = wasm_u16x8_max(most, firsts);
        most_sum = wasm_u32x4_max(most_sum, wasm_u32x4_extadd_pairwise_u16x8(firsts));
    }
    counts->max_g = greatest(most, 0, counts->max_g);
    if (rules->marks_waiting) {
        counts->max_mark = greatest(most, 16, counts->max_mark);
        counts->max_g_plus_mark = greatest(most_sum, 0, counts->max_g_plus_mark);
    }
    return (size_t)(child - children);
}

size_t vector_kernel_expand(const BatchRules *rules, const void *parents, size_t count,
                            void *children, BatchCounts *counts) {
    const CellLanes *cells = rules->vector->cells;
    const PruningState *states = rules->pruning.states;
    ChildVectors vectors[BATCH_SIZE];
    uint8_t staying[BATCH_SIZE];
    uint32_t generated = 0;
    for (size_t i = 0; i < count; i++) {
        const PackedNode *parent = (const PackedNode *)parents + i;
        const PruningState *state = &states[parent->head.state];
        const unsigned open = state->open & rules->kernel.legal_moves[parent->head.blank];
        vectors[i] = make_children(parent, &cells[parent->head.blank], state);
        staying[i] = (uint8_t)(open & ~(unsigned)wasm_i32x4_bitmask(vectors[i].heads));
        generated += __builtin_popcount(open);
    }
    counts->expanded += count;
    counts->generated += generated;
    return compact(rules, parents, vectors, staying, count, children, counts);
}

#endif
