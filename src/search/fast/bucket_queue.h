/* A priority queue of packed boards for small whole ranks: a stack for each rank, so that the
 * lowest rank goes first and, within it, the newest board. */
#ifndef TILESCOPE_SEARCH_FAST_BUCKET_QUEUE_H
#define TILESCOPE_SEARCH_FAST_BUCKET_QUEUE_H

#include "tilescope/base/macros.h"
#include "tilescope/puzzle/packed.h"
#include "tilescope/search/budget.h"

enum { BUCKET_COUNT = 288 * 144, CHUNK_WORDS = 64 };

/* The stacks are chains of chunks from one pool. A chunk's first word is the place of the board
 * below it or, in a spare chunk, of the next spare. Place 0 is none. */
typedef struct {
    uint64_t *pool;
    size_t capacity; /* in chunks, as is `used` */
    size_t used;
    uint32_t spare;
    uint32_t lowest;                      /* no board has a lower rank */
    uint64_t occupied[BUCKET_COUNT / 64]; /* a bit for each rank */
    uint32_t tops[BUCKET_COUNT];          /* the place of each rank's newest board */
} Buckets;

void buckets_free(Buckets *buckets, Budget *budget);

/* Tops a full or empty stack with a chunk. Returns false if memory runs out. */
bool buckets_add_chunk(Buckets *buckets, Budget *budget, uint32_t rank);

/* The place of the next older board of the same rank. */
static ALWAYS_INLINE uint32_t buckets_below(const Buckets *buckets, uint32_t place) {
    return place % CHUNK_WORDS == 1 ? (uint32_t)buckets->pool[place - 1] : place - 1;
}

static ALWAYS_INLINE bool buckets_push(Buckets *buckets, Budget *budget, uint32_t rank,
                                       Packed board) {
    const uint32_t top = buckets->tops[rank];
    if ((top == 0 || (top + 1) % CHUNK_WORDS == 0) && !buckets_add_chunk(buckets, budget, rank))
        return false;
    buckets->pool[++buckets->tops[rank]] = board;
    buckets->occupied[rank / 64] |= (uint64_t)1 << rank % 64;
    buckets->lowest = rank < buckets->lowest ? rank : buckets->lowest;
    return true;
}

/* There must be a board. Its rank is left in `lowest`. */
static ALWAYS_INLINE Packed buckets_pop(Buckets *buckets) {
    uint32_t word = buckets->lowest / 64;
    while (buckets->occupied[word] == 0)
        word++;
    const uint32_t rank = buckets->lowest = word * 64 + __builtin_ctzll(buckets->occupied[word]);
    const uint32_t top = buckets->tops[rank];
    buckets->tops[rank] = buckets_below(buckets, top);
    buckets->occupied[word] ^= (uint64_t)(buckets->tops[rank] == 0) << rank % 64;
    if (top % CHUNK_WORDS == 1) {
        buckets->pool[top - 1] = buckets->spare;
        buckets->spare = top;
    }
    return buckets->pool[top];
}

#endif
