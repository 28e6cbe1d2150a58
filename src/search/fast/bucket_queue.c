#include "search/fast/bucket_queue.h"

enum { CHUNK_BYTES = CHUNK_WORDS * sizeof(uint64_t), MAX_CHUNKS = UINT32_MAX / CHUNK_WORDS };

void buckets_free(Buckets *buckets, Budget *budget) {
    budget_free_pages(budget, buckets->pool, buckets->capacity * CHUNK_BYTES);
}

static bool make_spare(Buckets *buckets, Budget *budget) {
    if (buckets->used == MAX_CHUNKS)
        return false;
    if (buckets->used == buckets->capacity) {
        uint64_t *pool = budget_grow(budget, buckets->pool, &buckets->capacity, CHUNK_BYTES);
        if (!pool)
            return false;
        buckets->pool = pool;
    }
    buckets->spare = (uint32_t)(buckets->used++ * CHUNK_WORDS + 1);
    buckets->pool[buckets->spare - 1] = 0;
    return true;
}

bool buckets_add_chunk(Buckets *buckets, Budget *budget, uint32_t rank) {
    if (buckets->spare == 0 && !make_spare(buckets, budget))
        return false;
    const uint32_t link = buckets->spare - 1;
    buckets->spare = (uint32_t)buckets->pool[link];
    buckets->pool[link] = buckets->tops[rank];
    buckets->tops[rank] = link;
    return true;
}
