/* State spaces small enough to enumerate. A space is all the boards that one board can reach.
 * Each has a rank, a number from 0 with no gaps, so an array can hold a value for every board,
 * such as its true distance from the goal. */
#ifndef TILESCOPE_PUZZLE_SPACE_H
#define TILESCOPE_PUZZLE_SPACE_H

#include "tilescope/base/cancel.h"
#include "tilescope/puzzle/packed.h"

/* Ten cells make 1,814,400 boards, at most 55 moves apart. Twelve would make 239 million. */
enum { SPACE_MAX_CELLS = 10, SPACE_MAX_DISTANCE = 63 };

/* A board's number within its space. The two halves of one size use the same numbers. */
typedef uint32_t Rank;

typedef struct {
    BoardSize size;
    int parity;
    uint32_t count;
    uint32_t count_per_blank_cell;
} Space;

/* The true distance of every board in a space from one of them. */
typedef struct {
    Space space;
    Board origin;
    uint8_t *by_rank;
    int farthest;
    uint32_t count_at[SPACE_MAX_DISTANCE + 1];
} Distances;

bool space_is_enumerable(BoardSize size);

/* The space that holds `member`, whose size must be enumerable. */
Space space_of(const Board *member);

static ALWAYS_INLINE Rank rank_of_cells(Packed packed, int blank, int cells) {
    const Packed before_blank = ((Packed)1 << (4 * blank)) - 1;
    Packed tiles = (packed & before_blank) | ((packed >> 4) & ~before_blank);
    /* Field t holds how many tiles smaller than t are still to come. */
    Packed smaller = 0x8765432100U;
    Rank rank = blank;
    for (int left = cells - 1; left > 2; left--, tiles >>= 4) {
        const int tile = packed_tile(tiles, 0);
        rank = rank * left + packed_tile(smaller, tile);
        smaller -= (Packed)0x1111111110U << (4 * tile);
    }
    return rank;
}

/* The 3x3 gets a copy of its own, in which the compiler unrolls the loop. */
static ALWAYS_INLINE Rank space_rank_with_blank(const Space *space, Packed packed, int blank) {
    const int cells = size_cells(space->size);
    return cells == 9 ? rank_of_cells(packed, blank, 9) : rank_of_cells(packed, blank, cells);
}

static ALWAYS_INLINE Rank space_rank_packed(const Space *space, Packed packed) {
    return space_rank_with_blank(space, packed, packed_blank(packed));
}

Rank space_rank(const Space *space, const Board *board);
Board space_board(const Space *space, Rank rank);

/* One breadth-first search of the whole space. Returns false if memory runs out. */
bool distances_measure(Distances *distances, const Board *origin);

/* Also false if interrupted. Ten cells take a quarter of a second. */
bool distances_measure_until(Distances *distances, const Board *origin, CancelToken cancel);

void distances_free(Distances *distances);

/* The distance of `board`, or -1 if it cannot reach the origin. */
int distances_of(const Distances *distances, const Board *board);

#endif
