/* Builds one pattern database by a breadth-first search backwards from the goal.
 *
 * A state is the cells that the group's tiles take, the region that the blank is in, and the
 * order of the tiles on those cells. The first two together are called a layout. Each layout has
 * a row of bits, one for each order, so the search handles all the orders of a layout at once. A
 * sideways move keeps the order, and so copies a whole row, 64 states to an instruction. A move
 * up or down permutes the bits in one of a few ways, which are listed beforehand. Either way the
 * work stays in the processor's nearest cache.
 *
 * Each set of cells collects the moves that end in it, so no two threads write to one row. If
 * the board is coloured as a chessboard, every move takes a tile to the other colour. So half of
 * the sets are written at one depth and the other half are read, and one array holds the
 * frontier of both this depth and the last. */
#include "pdb/table_builder.h"

#include "pdb/layouts.h"
#include "tilescope/base/numbers.h"
#include "tilescope/base/pages.h"
#include "tilescope/base/thread_pool.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    WORD_BITS = 64,
    MAX_ROW_WORDS = 40320 / WORD_BITS,
    STATES_PER_CHUNK = 1 << 16, /* what a thread takes on at once: under a millisecond */
    DISTANCE_SHIFT = 32,
    BATCH_ENTRIES = 1024,
};

typedef struct {
    const TableJob *job;
    Layouts layouts;
    int tile_count;
    uint32_t order_count;
    size_t row_words;
    uint32_t *slots;        /* by order, four bits for each place: the slot of the tile there */
    uint16_t *permutations; /* [from place][to place][order]: the order after that move */
    uint64_t *reached;      /* a row for each layout */
    uint64_t *frontier;     /* likewise: the states first reached at its latest depth */
    bool *has_frontier;
    /* By cell and slot: that tile's part of the key, and above it its Manhattan distance. */
    uint64_t terms[PATTERN_MAX_CELLS][PATTERN_MAX_TILES];
    CellMask dark_cells;
    int goal_colour;

    int depth;
    atomic_uint next_set;
    atomic_uint_fast64_t placed; /* entries filled since the last report */
    atomic_bool has_grown;
    atomic_bool is_cancelled; /* passes the token's answer on to the other threads */
} TableBuilder;

/* On the calling thread only. Returns false if the build is cancelled. */
static bool report_and_poll(TableBuilder *builder) {
    const TableJob *job = builder->job;
    job->advance(job->context, atomic_exchange(&builder->placed, 0));
    if (cancel_requested(job->request->cancel))
        builder->is_cancelled = true;
    return !builder->is_cancelled;
}

/* ---- Orders ---- */

static uint64_t with_nibble(uint64_t nibbles, int place, uint64_t value) {
    const uint64_t low = nibbles & ((UINT64_C(1) << 4 * place) - 1);
    return (nibbles - low) << 4 | value << 4 * place | low;
}

static uint64_t without_nibble(uint64_t nibbles, int place) {
    const uint64_t low = nibbles & ((UINT64_C(1) << 4 * place) - 1);
    return nibbles >> 4 * (place + 1) << 4 * place | low;
}

/* Orders are numbered as in a ranked table. */
static uint32_t slots_of_order(uint32_t order, int tile_count) {
    uint32_t weight = layouts_order_count(tile_count);
    uint64_t slots = 0;
    for (int slot = 0; slot < tile_count; slot++) {
        weight /= (uint32_t)slot + 1;
        slots = with_nibble(slots, (int)(order / weight), slot);
        order %= weight;
    }
    return (uint32_t)slots;
}

static uint32_t order_of_slots(uint32_t slots, int tile_count) {
    unsigned places[PATTERN_MAX_TILES] = {0};
    for (int place = 0; place < tile_count; place++)
        places[slots >> 4 * place & 15U] = place;
    uint32_t order = 0;
    for (int slot = 0; slot < tile_count; slot++) {
        order *= slot + 1;
        for (int lower = 0; lower < slot; lower++)
            order += places[lower] < places[slot];
    }
    return order;
}

static uint16_t *permutation_of(const TableBuilder *builder, int from, int to) {
    return &builder->permutations[(size_t)(from * builder->tile_count + to) * builder->order_count];
}

static void list_permutation(TableBuilder *builder, int from, int to) {
    uint16_t *permutation = permutation_of(builder, from, to);
    for (uint32_t order = 0; order < builder->order_count; order++) {
        const uint32_t slots = builder->slots[order];
        const uint64_t moved =
            with_nibble(without_nibble(slots, from), to, slots >> 4 * from & 15U);
        permutation[order] = (uint16_t)order_of_slots((uint32_t)moved, builder->tile_count);
    }
}

static void list_orders(TableBuilder *builder) {
    for (uint32_t order = 0; order < builder->order_count; order++)
        builder->slots[order] = slots_of_order(order, builder->tile_count);
    for (int from = 0; from < builder->tile_count && report_and_poll(builder); from++) {
        for (int to = 0; to < builder->tile_count; to++) {
            if (from != to && abs(from - to) < builder->layouts.size.columns)
                list_permutation(builder, from, to);
        }
    }
}

/* ---- One set at one depth ---- */

static uint64_t *row_of(const TableBuilder *builder, uint64_t *rows, uint32_t layout) {
    return &rows[layout * builder->row_words];
}

static void apply_move(const TableBuilder *builder, Arrival arrival, uint64_t *restrict arrived) {
    const uint64_t *source = row_of(builder, builder->frontier, arrival.source);
    const size_t words = builder->row_words;
    if (arrival.from_place == arrival.to_place) {
        for (size_t word = 0; word < words; word++)
            arrived[word] |= source[word];
        return;
    }
    const uint16_t *permutation = permutation_of(builder, arrival.from_place, arrival.to_place);
    for (size_t word = 0; word < words; word++, permutation += WORD_BITS) {
        for (uint64_t bits = source[word]; bits; bits &= bits - 1) {
            const unsigned order = permutation[__builtin_ctzll(bits)];
            arrived[order / WORD_BITS] |= UINT64_C(1) << order % WORD_BITS;
        }
    }
}

/* Computes the layout's states at this depth, and says whether there are any. */
static bool compute_frontier(TableBuilder *builder, uint32_t layout) {
    const Layouts *layouts = &builder->layouts;
    uint64_t *frontier = row_of(builder, builder->frontier, layout);
    if (builder->has_frontier[layout])
        memset(frontier, 0, builder->row_words * sizeof *frontier);
    bool has_arrivals = false;
    for (uint32_t i = layouts->first_arrival[layout]; i < layouts->first_arrival[layout + 1]; i++) {
        if (builder->has_frontier[layouts->arrivals[i].source]) {
            apply_move(builder, layouts->arrivals[i], frontier);
            has_arrivals = true;
        }
    }
    const uint64_t *reached = row_of(builder, builder->reached, layout);
    uint64_t any = 0;
    for (size_t word = 0; has_arrivals && word < builder->row_words; word++) {
        frontier[word] &= ~reached[word];
        any |= frontier[word];
    }
    builder->has_frontier[layout] = any != 0;
    return any != 0;
}

/* Entries wait here, so that the loop that writes them has many misses of the cache in flight. */
typedef struct {
    size_t count;
    uint32_t entries[BATCH_ENTRIES];
    uint8_t detours[BATCH_ENTRIES];
} Batch;

/* Keys that share a byte differ by one sideways step, so they are never written at one depth. */
static void write_batch(const TableBuilder *builder, Batch *batch) {
    uint8_t *table = builder->job->entries;
    for (size_t i = 0, count = batch->count; i < count; i++)
        table[batch->entries[i] / 2] |= (uint8_t)(batch->detours[i] << batch->entries[i] % 2 * 4);
    batch->count = 0;
}

/* Returns how many orders there were. */
static uint32_t add_entries(const TableBuilder *builder, uint32_t set, const uint64_t *orders,
                            Batch *restrict batch) {
    const int tile_count = builder->tile_count;
    const uint64_t *terms[PATTERN_MAX_TILES] = {0};
    CellMask cells = builder->layouts.sets[set];
    for (int place = 0; place < tile_count; place++, cells &= cells - 1)
        terms[place] = builder->terms[mask_first_cell(cells)];
    uint32_t count = 0;
    for (uint32_t word = 0; word < builder->row_words; word++) {
        if (batch->count > BATCH_ENTRIES - WORD_BITS)
            write_batch(builder, batch);
        for (uint64_t bits = orders[word]; bits; bits &= bits - 1, count++) {
            const uint32_t order = word * WORD_BITS + (uint32_t)__builtin_ctzll(bits);
            const uint32_t slots = builder->slots[order];
            uint64_t sum = 0;
#pragma GCC unroll 8
            for (int place = 0; place < PATTERN_MAX_TILES && place < tile_count; place++)
                sum += terms[place][slots >> 4 * place & 15U];
            const int detours = (builder->depth - (int)(sum >> DISTANCE_SHIFT)) / MOVES_PER_DETOUR;
            batch->entries[batch->count] = tile_count > PATTERN_MAX_PACKED_TILES
                                               ? set * builder->order_count + order
                                               : (uint32_t)sum;
            batch->detours[batch->count] = (uint8_t)min_int(detours, PATTERN_MAX_DETOURS);
            batch->count += detours > 0;
        }
    }
    return count;
}

/* A placement gets its entry when it is first reached, with the blank in whichever region. */
static uint32_t record_frontier(TableBuilder *builder, uint32_t set, Batch *batch) {
    const size_t words = builder->row_words;
    uint64_t known[MAX_ROW_WORDS];
    uint64_t first[MAX_ROW_WORDS];
    memset(known, 0, words * sizeof *known);
    memset(first, 0, words * sizeof *first);
    const uint32_t end = builder->layouts.first_layout[set + 1];
    for (uint32_t layout = builder->layouts.first_layout[set]; layout < end; layout++) {
        uint64_t *reached = row_of(builder, builder->reached, layout);
        const uint64_t *frontier = row_of(builder, builder->frontier, layout);
        for (size_t word = 0; word < words; word++) {
            known[word] |= reached[word];
            first[word] = (first[word] | frontier[word]) & ~known[word];
            reached[word] |= frontier[word];
        }
    }
    return add_entries(builder, set, first, batch);
}

static int colour_of(const TableBuilder *builder, CellMask set) {
    return __builtin_parity(set & builder->dark_cells);
}

static void search_sets(TableBuilder *builder, uint32_t begin, uint32_t end) {
    const Layouts *layouts = &builder->layouts;
    Batch batch;
    batch.count = 0;
    uint64_t placed = 0;
    bool has_grown = false;
    for (uint32_t set = begin; set < end; set++) {
        if (colour_of(builder, layouts->sets[set]) != (builder->goal_colour + builder->depth) % 2)
            continue;
        bool has_frontier = false;
        for (uint32_t i = layouts->first_layout[set]; i < layouts->first_layout[set + 1]; i++)
            has_frontier |= compute_frontier(builder, i);
        if (has_frontier)
            placed += record_frontier(builder, set, &batch);
        has_grown |= has_frontier;
    }
    write_batch(builder, &batch);
    if (has_grown) {
        builder->has_grown = true;
        builder->placed += placed;
    }
}

static void search_depth(void *context, int member) {
    TableBuilder *builder = context;
    const uint32_t sets = builder->layouts.set_count;
    const uint32_t chunk = (uint32_t)min_u64(STATES_PER_CHUNK / builder->order_count + 1, sets);
    while (member == 0 ? report_and_poll(builder) : !builder->is_cancelled) {
        const uint32_t begin = atomic_fetch_add(&builder->next_set, chunk);
        if (begin >= sets)
            return;
        search_sets(builder, begin, (uint32_t)min_u64(begin + chunk, sets));
    }
}

/* ---- The whole table ---- */

static void list_terms(TableBuilder *builder) {
    const BoardSize size = builder->layouts.size;
    const int bits = pattern_cell_bits(size_cells(size));
    for (int cell = 0; cell < size_cells(size); cell++) {
        const int column = cell % size.columns;
        const int row = cell / size.columns;
        builder->dark_cells |= (CellMask)(column + row) % 2 << cell;
        for (int slot = 0; slot < builder->tile_count; slot++) {
            const int home = builder->job->group->homes[slot];
            const uint64_t away = cell_distance(size, cell, home);
            builder->terms[cell][slot] = away << DISTANCE_SHIFT | (uint64_t)cell << slot * bits;
        }
    }
}

static void start_from_goal(TableBuilder *builder) {
    const TileGroup *group = builder->job->group;
    CellMask set = 0;
    for (int slot = 0; slot < group->tile_count; slot++)
        set |= 1U << group->homes[slot];
    uint32_t slots = 0;
    for (int slot = 0; slot < group->tile_count; slot++)
        slots |= (uint32_t)slot << 4 * mask_cells_before(set, group->homes[slot]);
    const uint32_t order = order_of_slots(slots, group->tile_count);
    const uint32_t layout = layouts_find(&builder->layouts, set, builder->job->kind.blank);
    row_of(builder, builder->reached, layout)[order / WORD_BITS] = UINT64_C(1) << order % WORD_BITS;
    row_of(builder, builder->frontier, layout)[order / WORD_BITS] = UINT64_C(1)
                                                                    << order % WORD_BITS;
    builder->has_frontier[layout] = true;
    builder->goal_colour = colour_of(builder, set);
    builder->has_grown = true;
}

static TablesOutcome search_all_depths(TableBuilder *builder) {
    list_orders(builder);
    list_terms(builder);
    start_from_goal(builder);
    const uint64_t chunks =
        (uint64_t)builder->layouts.set_count * builder->order_count / STATES_PER_CHUNK;
    const int threads =
        (int)min_u64(thread_pool_size(builder->job->request->threads), chunks / 4 + 1);
    while (builder->has_grown && !builder->is_cancelled) {
        builder->depth++;
        builder->next_set = 0;
        builder->has_grown = false;
        thread_pool_run(threads, search_depth, builder);
    }
    return builder->is_cancelled ? TABLES_CANCELLED : TABLES_READY;
}

static TablesOutcome search_layouts(TableBuilder *builder) {
    const size_t tiles = builder->tile_count;
    const size_t row_bytes = builder->layouts.layout_count * builder->row_words * sizeof(uint64_t);
    builder->slots = calloc(builder->order_count, sizeof *builder->slots);
    builder->permutations =
        calloc(tiles * tiles * builder->order_count, sizeof *builder->permutations);
    builder->has_frontier = calloc(builder->layouts.layout_count, sizeof *builder->has_frontier);
    builder->reached = pages_grow(NULL, 0, row_bytes);
    builder->frontier = pages_grow(NULL, 0, row_bytes);
    const bool has_memory = builder->slots && builder->permutations && builder->has_frontier &&
                            builder->reached && builder->frontier;
    const TablesOutcome outcome = has_memory ? search_all_depths(builder) : TABLES_NO_MEMORY;
    free(builder->slots);
    free(builder->permutations);
    free(builder->has_frontier);
    pages_free(builder->reached, row_bytes);
    pages_free(builder->frontier, row_bytes);
    return outcome;
}

TablesOutcome table_build(const TableJob *job) {
    const int tile_count = job->group->tile_count;
    const uint32_t orders = layouts_order_count(tile_count);
    TableBuilder builder = {.job = job,
                            .tile_count = tile_count,
                            .order_count = orders,
                            .row_words = (orders + WORD_BITS - 1) / WORD_BITS};
    const TablesOutcome outcome = layouts_list(&builder.layouts, job->kind.size, tile_count)
                                      ? search_layouts(&builder)
                                      : TABLES_NO_MEMORY;
    layouts_free(&builder.layouts);
    return outcome;
}
