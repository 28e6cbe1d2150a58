#include "search/fast/bucket_queue.h"

enum { CHUNK_BYTES = CHUNK_WORDS * sizeof(uint64_t), MAX_CHUNKS = UINT32_MAX / CHUNK_WORDS };

void bucket_queue_free(BucketQueue *queue, Budget *budget) {
    budget_free_pages(budget, queue->pool, queue->capacity * CHUNK_BYTES);
}

static bool make_spare(BucketQueue *queue, Budget *budget) {
    if (queue->used == MAX_CHUNKS)
        return false;
    if (queue->used == queue->capacity) {
        uint64_t *pool = budget_grow(budget, queue->pool, &queue->capacity, CHUNK_BYTES);
        if (!pool)
            return false;
        queue->pool = pool;
    }
    queue->spare = (uint32_t)(queue->used++ * CHUNK_WORDS + 1);
    queue->pool[queue->spare - 1] = 0;
    return true;
}

bool bucket_queue_add_chunk(BucketQueue *queue, Budget *budget, uint32_t rank) {
    if (queue->spare == 0 && !make_spare(queue, budget))
        return false;
    const uint32_t link = queue->spare - 1;
    queue->spare = (uint32_t)queue->pool[link];
    queue->pool[link] = queue->tops[rank];
    queue->tops[rank] = link;
    return true;
}
