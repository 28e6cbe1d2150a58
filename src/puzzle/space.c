/* Ranks the boards of a small space, and finds all their distances by breadth-first search.
 *
 * A rank is a mixed-radix number: first the blank's cell, and then for each tile how many
 * smaller tiles come after it (the Lehmer code). Parity fixes the order of the last two tiles,
 * so they are left out and no number is wasted. */
#include "tilescope/puzzle/space.h"

#include "tilescope/puzzle/parity.h"

#include <stdlib.h>
#include <string.h>

enum { UNSEEN = 0xff };

bool space_is_enumerable(BoardSize size) {
    return size_cells(size) <= SPACE_MAX_CELLS;
}

Space space_of(const Board *member) {
    Space space = {.size = member->size, .parity = parity_of(member), .count_per_blank_cell = 1};
    for (int factor = 3; factor < size_cells(member->size); factor++)
        space.count_per_blank_cell *= factor;
    space.count = space.count_per_blank_cell * size_cells(member->size);
    return space;
}

Rank space_rank(const Space *space, const Board *board) {
    return space_rank_packed(space, packed_from_tiles(board->tiles, size_cells(space->size)));
}

Board space_board(const Space *space, Rank rank) {
    const int tile_count = size_cells(space->size) - 1;
    uint8_t smaller[SPACE_MAX_CELLS] = {0};
    for (int left = 3; left <= tile_count; left++) {
        smaller[tile_count - left] = (uint8_t)(rank % left);
        rank /= left;
    }
    uint8_t unused[SPACE_MAX_CELLS] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    uint8_t tiles[SPACE_MAX_CELLS] = {BLANK};
    for (int i = 0; i < tile_count; i++) {
        tiles[i + ((Rank)i >= rank)] = unused[smaller[i]];
        memmove(&unused[smaller[i]], &unused[smaller[i] + 1], SPACE_MAX_CELLS - 1 - smaller[i]);
    }
    Board board = board_from_tiles(space->size, tiles);
    if (parity_of(&board) != space->parity)
        parity_flip(&board);
    return board;
}

typedef struct {
    Distances *distances;
    Packed *queue;
    uint32_t queued;
    int neighbours[SPACE_MAX_CELLS][MOVE_COUNT];
} DistanceSearch;

static void visit(DistanceSearch *search, Packed packed, int distance) {
    Distances *distances = search->distances;
    uint8_t *known = &distances->by_rank[space_rank_packed(&distances->space, packed)];
    if (*known == UNSEEN) {
        *known = (uint8_t)distance;
        search->queue[search->queued++] = packed;
    }
}

static void visit_neighbours(DistanceSearch *search, Packed packed, int distance) {
    const int blank = packed_blank(packed);
    for (int move = 0; move < MOVE_COUNT; move++) {
        const int cell = search->neighbours[blank][move];
        if (cell != NO_CELL)
            visit(search, packed_slide(packed, blank, cell), distance);
    }
}

static bool expand_layers(DistanceSearch *search, CancelToken cancel) {
    Distances *distances = search->distances;
    const Board *origin = &distances->origin;
    for (int cell = 0; cell < size_cells(origin->size); cell++) {
        for (Move move = MOVE_UP; move < MOVE_NONE; move++)
            search->neighbours[cell][move] = size_neighbour(origin->size, cell, move);
    }
    visit(search, packed_from_tiles(origin->tiles, size_cells(origin->size)), 0);
    uint32_t next = 0;
    for (int distance = 0; next < search->queued; distance++) {
        if (cancel_requested(cancel))
            return false;
        const uint32_t layer_end = search->queued;
        distances->farthest = distance;
        distances->count_at[distance] = layer_end - next;
        for (; next < layer_end; next++)
            visit_neighbours(search, search->queue[next], distance + 1);
    }
    return true;
}

bool distances_measure(Distances *distances, const Board *origin) {
    return distances_measure_until(distances, origin, NO_CANCEL_TOKEN);
}

bool distances_measure_until(Distances *distances, const Board *origin, CancelToken cancel) {
    *distances = (Distances){.space = space_of(origin), .origin = *origin};
    const size_t count = distances->space.count;
    DistanceSearch search = {.distances = distances, .queue = malloc(count * sizeof(Packed))};
    distances->by_rank = search.queue ? malloc(count) : NULL;
    if (distances->by_rank) {
        memset(distances->by_rank, UNSEEN, count);
        if (!expand_layers(&search, cancel))
            distances_free(distances);
    }
    free(search.queue);
    return distances->by_rank != NULL;
}

void distances_free(Distances *distances) {
    free(distances->by_rank);
    *distances = (Distances){0};
}

int distances_of(const Distances *distances, const Board *board) {
    if (!parity_can_reach(board, &distances->origin))
        return -1;
    return distances->by_rank[space_rank(&distances->space, board)];
}
