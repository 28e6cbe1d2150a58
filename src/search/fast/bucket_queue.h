/* A priority queue of packed boards for small whole ranks: a stack for each rank, so that the
 * lowest rank goes first and, within it, the newest board. */
#ifndef TILESCOPE_SEARCH_FAST_BUCKET_QUEUE_H
#define TILESCOPE_SEARCH_FAST_BUCKET_QUEUE_H

#include "search/budget.h"
#include "tilescope/base/macros.h"
#include "tilescope/puzzle/packed.h"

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
} BucketQueue;

void bucket_queue_free(BucketQueue *queue, Budget *budget);

/* Tops a full or empty stack with a chunk. Returns false if memory runs out. */
bool bucket_queue_add_chunk(BucketQueue *queue, Budget *budget, uint32_t rank);

/* The place of the next older board of the same rank. */
static ALWAYS_INLINE uint32_t bucket_queue_below(const BucketQueue *queue, uint32_t place) {
    return place % CHUNK_WORDS == 1 ? (uint32_t)queue->pool[place - 1] : place - 1;
}

static ALWAYS_INLINE bool bucket_queue_push(BucketQueue *queue, Budget *budget, uint32_t rank,
                                            Packed board) {
    const uint32_t top = queue->tops[rank];
    if ((top == 0 || (top + 1) % CHUNK_WORDS == 0) && !bucket_queue_add_chunk(queue, budget, rank))
        return false;
    queue->pool[++queue->tops[rank]] = board;
    queue->occupied[rank / 64] |= (uint64_t)1 << rank % 64;
    queue->lowest = rank < queue->lowest ? rank : queue->lowest;
    return true;
}

/* There must be a board. Its rank is left in `lowest`. */
static ALWAYS_INLINE Packed bucket_queue_pop(BucketQueue *queue) {
    uint32_t word = queue->lowest / 64;
    while (queue->occupied[word] == 0)
        word++;
    const uint32_t rank = queue->lowest = word * 64 + __builtin_ctzll(queue->occupied[word]);
    const uint32_t top = queue->tops[rank];
    queue->tops[rank] = bucket_queue_below(queue, top);
    queue->occupied[word] ^= (uint64_t)(queue->tops[rank] == 0) << rank % 64;
    if (top % CHUNK_WORDS == 1) {
        queue->pool[top - 1] = queue->spare;
        queue->spare = top;
    }
    return queue->pool[top];
}

#endif
