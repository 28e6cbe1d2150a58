/* All of comb_expand for a packed sum over tiles, on processors with AVX2. The four moves of a node
 * go through the four lanes of a vector, and one permutation closes up the children that stay. */
#include "search/fast/batch/batch_dfs.h"

#if defined(__x86_64__)

#include <immintrin.h>
#include <stdlib.h>
#include <string.h>

#define WITH_AVX2 __attribute__((target("avx2,popcnt")))

/* A lane holds a Twig as one word. */
enum {
    MARK_SHIFT = 8 * offsetof(Twig, mark),
    STATE_SHIFT = 8 * offsetof(Twig, state),
    BLANK_SHIFT = 8 * offsetof(Twig, blank),
    SLACK_SHIFT = 8 * offsetof(Twig, slack),
};
_Static_assert(offsetof(Twig, g) == 0 && MARK_SHIFT == 16 && SLACK_SHIFT == 56,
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
} Closing;

struct Lanes {
    CellLanes cells[PACKED_MAX_CELLS];
    Closing closings[1 << MOVE_COUNT];
};

/* Where the first, second, third and fourth child must stand, for unpacking to put them in order.
 * Read the other way, it gives each lane's number of elder siblings. */
static const uint64_t lane_of_child[MOVE_COUNT] = {0, 2, 1, 3};

static void describe_cells(const Gauge *gauge, CellLanes *cells) {
    uint8_t losses[PACKED_MAX_CELLS * MOVE_COUNT][PACKED_MAX_CELLS] = {{0}};
    gauge_list_losses(gauge, (uint8_t *)losses, PACKED_MAX_CELLS);
    for (int edge = 0; edge < COUNT_OF(losses); edge++) {
        const int cell = edge / MOVE_COUNT;
        const int move = edge % MOVE_COUNT;
        const uint64_t target = gauge->target[edge];
        cells[cell].tile_shift.by_lane[move] = 4 * target;
        cells[cell].blank_shift.by_lane[move] = 4 * (uint64_t)cell;
        cells[cell].losses.by_lane[move] = packed_from_tiles(losses[edge], PACKED_MAX_CELLS);
        cells[cell].step.by_lane[move] = 1 | target << BLANK_SHIFT;
    }
}

static void describe_closing(const Fan *fan, Closing *closing) {
    for (size_t child = 0; child < fan->count; child++) {
        const uint64_t move = fan->shoots[child].edge;
        closing->sources.by_lane[lane_of_child[child]] = 2 * move | (2 * move + 1) << 32;
        closing->is_used.by_lane[lane_of_child[child]] = UINT64_MAX;
    }
}

Lanes *lanes_create(const CombRules *rules) {
    if (rules->gauge.kind != &gauge_packed || !__builtin_cpu_supports("avx2"))
        return NULL;
    Lanes *lanes = aligned_alloc(_Alignof(Lanes), sizeof *lanes);
    if (!lanes)
        return NULL;
    memset(lanes, 0, sizeof *lanes);
    describe_cells(&rules->gauge, lanes->cells);
    for (int moves = 0; moves < COUNT_OF(lanes->closings); moves++)
        describe_closing(&rules->fans[moves], &lanes->closings[moves]);
    return lanes;
}

typedef struct {
    _Alignas(32) __m256i twigs;
    __m256i tiles;
} Brood;

static WITH_AVX2 ALWAYS_INLINE Brood make_children(const PackedNode *parent, const CellLanes *cell,
                                                   const PrunerState *state) {
    const uint64_t replaced = (uint64_t)UINT16_MAX << STATE_SHIFT | (uint64_t)UINT8_MAX
                                                                        << BLANK_SHIFT;
    const __m256i cell_bits = _mm256_set1_epi64x(0xf);
    const __m256i tiles = _mm256_set1_epi64x((int64_t)parent->tiles);
    const __m256i tile = _mm256_srlv_epi64(tiles, cell->tile_shift.vector) & cell_bits;
    const __m256i loss =
        _mm256_srlv_epi64(cell->losses.vector, _mm256_slli_epi64(tile, 2)) & cell_bits;
    const __m256i twig = _mm256_broadcastq_epi64(_mm_loadu_si64(&parent->twig));
    const __m256i states = _mm256_cvtepu16_epi64(_mm_loadu_si64(state->after));
    const __m256i inherited = twig & _mm256_set1_epi64x((int64_t)~replaced);
    const __m256i stepped =
        _mm256_add_epi64(inherited, cell->step.vector) | _mm256_slli_epi64(states, STATE_SHIFT);
    return (Brood){
        .twigs = _mm256_sub_epi64(stepped, _mm256_slli_epi64(loss, SLACK_SHIFT)),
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

static WITH_AVX2 size_t close_up(const CombRules *rules, const Brood *broods,
                                 const uint8_t *staying, size_t count, PackedNode *children,
                                 CombTally *tally) {
    const Closing *closings = rules->lanes->closings;
    const __m256i elders = _mm256_loadu_si256((const void *)lane_of_child);
    const __m256i marks = _mm256_slli_epi64(elders, rules->marks_waiting ? MARK_SHIFT : 64);
    const __m256i g_and_mark = _mm256_set1_epi64x(1 | 1 << MARK_SHIFT);
    __m256i most = _mm256_setzero_si256();
    __m256i most_sum = most;
    PackedNode *child = children;
    for (size_t i = 0; i < count; i++) {
        const unsigned moves = staying[i];
        const Closing *closing = &closings[moves];
        const __m256i tiles = _mm256_permutevar8x32_epi32(broods[i].tiles, closing->sources.vector);
        __m256i twigs = _mm256_permutevar8x32_epi32(broods[i].twigs, closing->sources.vector);
        twigs = _mm256_add_epi64(twigs, marks) & closing->is_used.vector;
        _mm256_storeu_si256((void *)child, _mm256_unpacklo_epi64(twigs, tiles));
        _mm256_storeu_si256((void *)(child + 2), _mm256_unpackhi_epi64(twigs, tiles));
        child += __builtin_popcount(moves);
        most = _mm256_max_epu16(most, twigs);
        most_sum = _mm256_max_epu32(most_sum, _mm256_madd_epi16(twigs, g_and_mark));
    }
    tally->max_g = greatest(most, 0, tally->max_g);
    if (rules->marks_waiting) {
        tally->max_mark = greatest(most, MARK_SHIFT, tally->max_mark);
        tally->max_g_plus_mark = greatest(most_sum, 0, tally->max_g_plus_mark);
    }
    return (size_t)(child - children);
}

/* Two short loops, since the processor overlaps more turns of those than of one long one. */
WITH_AVX2 size_t lanes_expand(const CombRules *rules, const void *parents, size_t count,
                              void *children, CombTally *tally) {
    const CellLanes *cells = rules->lanes->cells;
    const PrunerState *states = rules->pruner.states;
    Brood broods[GAUGE_BATCH];
    uint8_t staying[GAUGE_BATCH];
    uint64_t generated = 0;
    for (size_t i = 0; i < count; i++) {
        const PackedNode *parent = (const PackedNode *)parents + i;
        const PrunerState *state = &states[parent->twig.state];
        const unsigned open = state->open & rules->gauge.exits[parent->twig.blank];
        broods[i] = make_children(parent, &cells[parent->twig.blank], state);
        staying[i] = (uint8_t)(open & ~(unsigned)_mm256_movemask_pd((__m256d)broods[i].twigs));
        generated += __builtin_popcount(open);
    }
    tally->expanded += count;
    tally->generated += generated;
    return close_up(rules, broods, staying, count, children, tally);
}

#else

Lanes *lanes_create(const CombRules *rules) {
    (void)rules;
    return NULL;
}

#endif
