/* A beam search that ranks boards mostly by the squares of their tiles' distances, so that far
 * tiles come first. On the 24-puzzle that gives paths a tenth shorter than Manhattan distance does
 * at the same width. On larger boards the beam tends to stall with a few tiles left, and the
 * row-by-row solver takes over from the best board reached. */
#include "search/algorithms/anytime_beam.h"

#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/rows.h"

#include <stdlib.h>
#include <string.h>

enum {
    COST_LEVELS = 512,     /* above the least of a layer; costlier boards are dropped */
    MEMORY_PER_BOARD = 16, /* places in the table of boards seen */
    BOARDS_BETWEEN_POLLS = 4096,
    PATIENCE_PER_CELL = 2, /* layers without a better board, before it counts as stalled */
};

/* How a board came about: the index of its parent in the layer before, and the move. */
typedef uint32_t ParentLink;

typedef struct {
    uint64_t hash;
    ParentLink link;
    uint16_t cost;
    uint8_t blank;
    uint8_t parent_blank;
} Candidate;

typedef struct {
    const AnytimeBeamRequest *request;
    int cells;
    uint16_t costs[MAX_CELLS][MAX_CELLS]; /* by tile and cell */
    uint64_t keys[MAX_CELLS][MAX_CELLS];
    int16_t neighbours[MAX_CELLS][MOVE_COUNT];

    Candidate *layer;
    Candidate *children;
    uint8_t *tiles; /* of each board in the layer */
    uint8_t *next_tiles;
    ParentLink *links; /* `width` for each depth */
    /* Hashes, each overwriting any other in its place. Forgetting a board only wastes room. */
    uint64_t *seen;
    uint64_t seen_mask;
    uint32_t count;
} Beam;

static void fill_tables(Beam *beam, const Board *goal) {
    for (int cell = 0; cell < beam->cells; cell++) {
        for (int home = 0; home < beam->cells; home++) {
            const int tile = goal->tiles[home];
            const CellOffset away = cell_offset(goal->size, cell, home);
            const int cost = away.columns * (away.columns + 1) + away.rows * (away.rows + 1);
            beam->costs[tile][cell] = (uint16_t)(tile == BLANK ? 0 : cost);
            beam->keys[tile][cell] =
                tile == BLANK ? 0 : mix_bits((uint64_t)tile * MAX_CELLS + cell);
        }
        for (Move move = MOVE_UP; move < MOVE_NONE; move++)
            beam->neighbours[cell][move] = (int16_t)size_neighbour(goal->size, cell, move);
    }
}

static Candidate make_root(Beam *beam, const Board *start) {
    Candidate root = {.blank = start->blank, .parent_blank = start->blank};
    for (int cell = 0; cell < beam->cells; cell++) {
        root.cost = (uint16_t)(root.cost + beam->costs[start->tiles[cell]][cell]);
        root.hash ^= beam->keys[start->tiles[cell]][cell];
        beam->tiles[cell] = start->tiles[cell];
    }
    beam->count = 1;
    return beam->layer[0] = root;
}

static uint32_t add_children(Beam *beam, uint32_t parent, uint32_t count) {
    const Candidate node = beam->layer[parent];
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        const int cell = beam->neighbours[node.blank][move];
        if (cell == NO_CELL || cell == node.parent_blank)
            continue;
        const int tile = beam->tiles[(size_t)parent * beam->cells + cell];
        beam->children[count++] = (Candidate){
            node.hash ^ beam->keys[tile][cell] ^ beam->keys[tile][node.blank],
            parent * MOVE_COUNT + move,
            (uint16_t)(node.cost - beam->costs[tile][cell] + beam->costs[tile][node.blank]),
            (uint8_t)cell, node.blank};
    }
    return count;
}

static uint32_t drop_repeats(Beam *beam, uint32_t from, uint32_t count) {
    uint32_t kept = from;
    for (uint32_t i = from; i < count; i++) {
        const Candidate child = beam->children[i];
        uint64_t *seen = &beam->seen[child.hash & beam->seen_mask];
        beam->children[kept] = child;
        kept += *seen != child.hash;
        *seen = child.hash;
    }
    return kept;
}

/* Returns how many new children there are; none if it is interrupted. */
static uint32_t expand_layer(Beam *beam) {
    const AnytimeBeamRequest *request = beam->request;
    uint32_t count = 0;
    for (uint32_t first = 0; first < beam->count; first += BOARDS_BETWEEN_POLLS) {
        const uint64_t allowed = request->most_expanded - request->counters->expanded;
        const uint32_t end =
            (uint32_t)min_u64(first + min_u64(BOARDS_BETWEEN_POLLS, allowed), beam->count);
        const uint32_t before = count;
        for (uint32_t parent = first; parent < end; parent++)
            count = add_children(beam, parent, count);
        request->counters->popped = request->counters->expanded += end - first;
        request->counters->generated += count - before;
        count = drop_repeats(beam, before, count);
        if (cancel_requested(request->cancel))
            return 0;
    }
    return count;
}

static void admit(Beam *beam, Candidate child, ParentLink *links) {
    const size_t cells = (size_t)beam->cells;
    uint8_t *tiles = beam->next_tiles + beam->count * cells;
    memcpy(tiles, beam->tiles + child.link / MOVE_COUNT * cells, cells);
    tiles[child.parent_blank] = tiles[child.blank];
    tiles[child.blank] = BLANK;
    links[beam->count] = child.link;
    beam->layer[beam->count++] = child;
}

/* Makes the cheapest children the new layer, with the cheapest of all first. */
static void keep_cheapest(Beam *beam, uint32_t count, ParentLink *links) {
    uint32_t best = 0;
    for (uint32_t i = 1; i < count; i++)
        best = beam->children[i].cost < beam->children[best].cost ? i : best;
    const Candidate cheapest = beam->children[best];
    beam->children[best] = beam->children[--count];
    uint32_t at_level[COST_LEVELS] = {0};
    for (uint32_t i = 0; i < count; i++)
        at_level[min_int(beam->children[i].cost - cheapest.cost, COST_LEVELS - 1)]++;
    int last_level = 0;
    uint32_t room = beam->request->width - 1;
    while (last_level < COST_LEVELS - 1 && at_level[last_level] <= room)
        room -= at_level[last_level++];
    beam->count = 0;
    admit(beam, cheapest, links);
    for (uint32_t i = 0; i < count; i++) {
        const int level = beam->children[i].cost - cheapest.cost;
        if (level < last_level || (level == last_level && room > 0)) {
            room -= level == last_level;
            admit(beam, beam->children[i], links);
        }
    }
    uint8_t *old_tiles = beam->tiles;
    beam->tiles = beam->next_tiles;
    beam->next_tiles = old_tiles;
}

/* Returns the depth of the best board reached, which is the first of its layer. */
static size_t descend(Beam *beam) {
    const AnytimeBeamRequest *request = beam->request;
    SearchCounters *counters = request->counters;
    unsigned least_cost = make_root(beam, request->start).cost;
    size_t best_depth = 0;
    counters->stored = 1;
    for (size_t depth = 1; depth < request->length_to_beat && least_cost > 0 &&
                           depth <= best_depth + PATIENCE_PER_CELL * (size_t)beam->cells;
         depth++) {
        const uint32_t count = expand_layer(beam);
        if (count == 0)
            break;
        keep_cheapest(beam, count, beam->links + (depth - 1) * request->width);
        counters->max_frontier = max_u64(counters->max_frontier, counters->frontier = beam->count);
        counters->max_stored = max_u64(counters->max_stored, counters->stored += beam->count);
        counters->max_depth = (uint32_t)max_u64(counters->max_depth, depth);
        if (beam->layer[0].cost < least_cost) {
            least_cost = beam->layer[0].cost;
            best_depth = depth;
        }
    }
    return best_depth;
}

static void trace_back(const Beam *beam, size_t depth, uint8_t *moves) {
    for (uint32_t index = 0; depth > 0; depth--) {
        const ParentLink link = beam->links[(depth - 1) * beam->request->width + index];
        moves[depth - 1] = (uint8_t)(link % MOVE_COUNT);
        index = link / MOVE_COUNT;
    }
}

static bool complete(const Beam *beam, size_t depth, Path *path) {
    const AnytimeBeamRequest *request = beam->request;
    Board reached = *request->start;
    Path rest = {0};
    if (!path_allocate(path, request->length_to_beat))
        return false;
    path->length = depth;
    trace_back(beam, depth, path->moves);
    path_play(path, &reached);
    const bool is_shorter =
        rows_solve(&reached, request->goal, &rest) && depth + rest.length < request->length_to_beat;
    for (size_t i = 0; is_shorter && i < rest.length; i++)
        path->moves[path->length++] = rest.moves[i];
    path_free(&rest);
    if (!is_shorter)
        path_free(path);
    return is_shorter;
}

/* Divides one block of memory among the arrays, the most strictly aligned first. Given no block, it
 * only adds up their sizes. */
static size_t lay_out(Beam *beam, unsigned char *block, const AnytimeBeamRequest *request) {
    const size_t width = request->width;
    const size_t seen_count = (size_t)1 << (64 - __builtin_clzll(width * MEMORY_PER_BOARD));
    const size_t layer_at = seen_count * sizeof(uint64_t);
    const size_t links_at = layer_at + (1 + MOVE_COUNT) * width * sizeof(Candidate);
    const size_t tiles_at = links_at + request->length_to_beat * width * sizeof(ParentLink);
    const size_t tile_bytes = width * size_cells(request->goal->size);
    if (block) {
        beam->seen = (uint64_t *)(void *)block;
        beam->seen_mask = seen_count - 1;
        beam->layer = (Candidate *)(void *)(block + layer_at);
        beam->children = beam->layer + width;
        beam->links = (ParentLink *)(void *)(block + links_at);
        beam->tiles = block + tiles_at;
        beam->next_tiles = beam->tiles + tile_bytes;
    }
    return tiles_at + 2 * tile_bytes;
}

bool anytime_beam_find(const AnytimeBeamRequest *request, Path *path) {
    const size_t bytes = sizeof(Beam) + lay_out(NULL, NULL, request);
    Beam *beam = budget_allocate(request->budget, bytes);
    if (!beam)
        return false;
    lay_out(beam, (unsigned char *)(beam + 1), request);
    beam->request = request;
    beam->cells = size_cells(request->goal->size);
    request->counters->bytes = request->budget->used;
    request->counters->peak_bytes = max_u64(request->counters->peak_bytes, request->budget->peak);
    fill_tables(beam, request->goal);
    const bool is_found = complete(beam, descend(beam), path);
    budget_free(request->budget, beam, bytes);
    return is_found;
}
