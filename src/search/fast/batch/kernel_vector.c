/* All of batch_expand for a packed sum over tiles, on processors with AVX2. The four moves of a
 * node go through the four lanes of a vector, and one permutation closes up the children that stay.
 */
#include "search/fast/batch/batch_dfs.h"

#if defined(__x86_64__)

#include <immintrin.h>
#include <stdlib.h>
#include <string.h>

#define WITH_AVX2 __attribute__((target("avx2,popcnt")))

/* A lane holds a BatchNode as one word. */
enum {
    MARK_SHIFT = 8 * offsetof(BatchNode, mark),
    STATE_SHIFT = 8 * offsetof(BatchNode, state),
    BLANK_SHIFT = 8 * offsetof(BatchNode, blank),
    SLACK_SHIFT = 8 * offsetof(BatchNode, slack),
};
_Static_assert(offsetof(BatchNode, g) == 0 && MARK_SHIFT == 16 && SLACK_SHIFT == 56,
               "g and the mark are added as a pair, and a slack below 0 must show in the sign");

typedef union {
    _Alignas(32) __m256i vector; /* outside AVX2 code, the compiler would promise only 16 */
    uint64_t by_lane[MOVE_COUNT];
} Quad;

/* The moves from one cell, a lane for each Move. */
typedef struct {
    Quad tile_shift;
    Quad blank_shift;
    Quad losses; /* four bits for each tile */
    Quad step;   /* one more g, and the blank's new cell */
} CellLanes;

/* For one set of children that stay. */
typedef struct {
    Quad sources; /* as pairs of 32-bit indices */
    Quad is_used;
} Compaction;

struct VectorKernel {
    CellLanes cells[PACKED_MAX_CELLS];
    Compaction compactions[1 << MOVE_COUNT];
};

/* Where the first, second, third and fourth child must stand, for unpacking to put them in order.
 * Read the other way, it gives each lane's number of earlier siblings. */
static const uint64_t lane_of_child[MOVE_COUNT] = {0, 2, 1, 3};

static void describe_cells(const Kernel *kernel, CellLanes *cells) {
    uint8_t losses[PACKED_MAX_CELLS * MOVE_COUNT][PACKED_MAX_CELLS] = {{0}};
    kernel_list_losses(kernel, (uint8_t *)losses, PACKED_MAX_CELLS);
    for (int edge = 0; edge < COUNT_OF(losses); edge++) {
        const int cell = edge / MOVE_COUNT;
        const int move = edge % MOVE_COUNT;
        const uint64_t target = kernel->target[edge];
        cells[cell].tile_shift.by_lane[move] = 4 * target;
        cells[cell].blank_shift.by_lane[move] = 4 * (uint64_t)cell;
        cells[cell].losses.by_lane[move] = packed_from_tiles(losses[edge], PACKED_MAX_CELLS);
        cells[cell].step.by_lane[move] = 1 | target << BLANK_SHIFT;
    }
}

static void describe_compaction(const MoveSet *move_set, Compaction *compaction) {
    for (size_t child = 0; child < move_set->count; child++) {
        const uint64_t move = move_set->candidates[child].edge;
        compaction->sources.by_lane[lane_of_child[child]] = 2 * move | (2 * move + 1) << 32;
        compaction->is_used.by_lane[lane_of_child[child]] = UINT64_MAX;
    }
}

VectorKernel *vector_kernel_create(const BatchRules *rules) {
    if (rules->kernel.kind != &kernel_packed || !__builtin_cpu_supports("avx2"))
        return NULL;
    VectorKernel *avx2 = aligned_alloc(_Alignof(VectorKernel), sizeof *avx2);
    if (!avx2)
        return NULL;
    memset(avx2, 0, sizeof *avx2);
    describe_cells(&rules->kernel, avx2->cells);
    for (int moves = 0; moves < COUNT_OF(avx2->compactions); moves++)
        describe_compaction(&rules->move_sets[moves], &avx2->compactions[moves]);
    return avx2;
}

typedef struct {
    _Alignas(32) __m256i heads;
    __m256i tiles;
} ChildVectors;

static WITH_AVX2 ALWAYS_INLINE ChildVectors make_children(const PackedNode *parent,
                                                          const CellLanes *cell,
                                                          const PruningState *state) {
    const uint64_t replaced = (uint64_t)UINT16_MAX << STATE_SHIFT | (uint64_t)UINT8_MAX
                                                                        << BLANK_SHIFT;
    const __m256i cell_bits = _mm256_set1_epi64x(0xf);
    const __m256i tiles = _mm256_set1_epi64x((int64_t)parent->tiles);
    const __m256i tile = _mm256_srlv_epi64(tiles, cell->tile_shift.vector) & cell_bits;
    const __m256i loss =
        _mm256_srlv_epi64(cell->losses.vector, _mm256_slli_epi64(tile, 2)) & cell_bits;
    const __m256i head = _mm256_broadcastq_epi64(_mm_loadu_si64(&parent->head));
    const __m256i states = _mm256_cvtepu16_epi64(_mm_loadu_si64(state->after));
    const __m256i inherited = head & _mm256_set1_epi64x((int64_t)~replaced);
    const __m256i stepped =
        _mm256_add_epi64(inherited, cell->step.vector) | _mm256_slli_epi64(states, STATE_SHIFT);
    return (ChildVectors){
        .heads = _mm256_sub_epi64(stepped, _mm256_slli_epi64(loss, SLACK_SHIFT)),
        .tiles = tiles ^ _mm256_sllv_epi64(tile, cell->tile_shift.vector) ^
                 _mm256_sllv_epi64(tile, cell->blank_shift.vector),
    };
}

static WITH_AVX2 ALWAYS_INLINE uint32_t greatest(__m256i vector, int shift, uint32_t so_far) {
    const Quad quad = {vector};
    for (int lane = 0; lane < MOVE_COUNT; lane++)
        so_far = max_u32(so_far, (uint16_t)(quad.by_lane[lane] >> shift));
    return so_far;
}

static WITH_AVX2 size_t compact(const BatchRules *rules, const ChildVectors *vectors,
                                const uint8_t *staying, size_t count, PackedNode *children,
                                BatchCounts *counts) {
    const Compaction *compactions = rules->vector->compactions;
    const __m256i earlier_siblings = _mm256_loadu_si256((const void *)lane_of_child);
    const __m256i marks =
        _mm256_slli_epi64(earlier_siblings, rules->marks_waiting ? MARK_SHIFT : 64);
    const __m256i g_and_mark = _mm256_set1_epi64x(1 | 1 << MARK_SHIFT);
    __m256i most = _mm256_setzero_si256();
    __m256i most_sum = most;
    PackedNode *child = children;
    for (size_t i = 0; i < count; i++) {
        const unsigned moves = staying[i];
        const Compaction *compaction = &compactions[moves];
        const __m256i tiles =
            _mm256_permutevar8x32_epi32(vectors[i].tiles, compaction->sources.vector);
        __m256i heads = _mm256_permutevar8x32_epi32(vectors[i].heads, compaction->sources.vector);
        heads = _mm256_add_epi64(heads, marks) & compaction->is_used.vector;
        _mm256_storeu_si256((void *)child, _mm256_unpacklo_epi64(heads, tiles));
        _mm256_storeu_si256((void *)(child + 2), _mm256_unpackhi_epi64(heads, tiles));
        child += __builtin_popcount(moves);
        most = _mm256_max_epu16(most, heads);
        most_sum = _mm256_max_epu32(most_sum, _mm256_madd_epi16(heads, g_and_mark));
    }
    counts->max_g = greatest(most, 0, counts->max_g);
    if (rules->marks_waiting) {
        counts->max_mark = greatest(most, MARK_SHIFT, counts->max_mark);
        counts->max_g_plus_mark = greatest(most_sum, 0, counts->max_g_plus_mark);
    }
    return (size_t)(child - children);
}

/* Two short loops, since the processor overlaps more turns of those than of one long one. */
WITH_AVX2 size_t vector_kernel_expand(const BatchRules *rules, const void *parents, size_t count,
                                      void *children, BatchCounts *counts) {
    const CellLanes *cells = rules->vector->cells;
    const PruningState *states = rules->pruning.states;
    ChildVectors vectors[BATCH_SIZE];
    uint8_t staying[BATCH_SIZE];
    uint64_t generated = 0;
    for (size_t i = 0; i < count; i++) {
        const PackedNode *parent = (const PackedNode *)parents + i;
        const PruningState *state = &states[parent->head.state];
        const unsigned open = state->open & rules->kernel.legal_moves[parent->head.blank];
        vectors[i] = make_children(parent, &cells[parent->head.blank], state);
        staying[i] = (uint8_t)(open & ~(unsigned)_mm256_movemask_pd((__m256d)vectors[i].heads));
        generated += __builtin_popcount(open);
    }
    counts->expanded += count;
    counts->generated += generated;
    return compact(rules, vectors, staying, count, children, counts);
}

#else

VectorKernel *vector_kernel_create(const BatchRules *rules) {
    (void)rules;
    return NULL;
}

#endif
