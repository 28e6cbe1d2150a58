/* WebAssembly's memory cannot be remapped and never shrinks, so arrays that grow by realloc leave
 * holes of up to twice their size. Large arrays therefore lie in one arena, where an array may move
 * into room that overlaps its own. The largest goes as low as it fits, and grows there in place;
 * the others go as high as they fit. The system commits the arena's pages as they are touched.
 *
 * All arrays together, large or small, are refused beyond what the platform allows. */
#include "tilescope/base/pages.h"

#include "tilescope/base/platform.h"
#include "tilescope/base/thread.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    ARENA_BYTES = 640 << 20,
    FEWEST_ARENA_BYTES = 8 << 20,
    MOST_BLOCKS = ARENA_BYTES / FEWEST_ARENA_BYTES,
    ALIGNMENT = 64,
};

typedef struct {
    size_t begin, end;
} Block;

static atomic_size_t held_bytes;

static Lock lock = LOCK_INITIALIZER; /* guards the rest */
static char *arena;
static Block blocks[MOST_BLOCKS]; /* in the order of their addresses */
static int block_count;

static void add_block(Block block) {
    int at = block_count++;
    for (; at > 0 && blocks[at - 1].begin > block.begin; at--)
        blocks[at] = blocks[at - 1];
    blocks[at] = block;
}

static Block remove_block(const char *pages) {
    int at = 0;
    while (arena + blocks[at].begin != pages)
        at++;
    const Block block = blocks[at];
    memmove(&blocks[at], &blocks[at + 1], (size_t)(--block_count - at) * sizeof *blocks);
    return block;
}

static bool is_largest(size_t bytes) {
    for (int i = 0; i < block_count; i++) {
        if (blocks[i].end - blocks[i].begin > bytes)
            return false;
    }
    return true;
}

/* Room for `bytes`, where `old` was if that will do. Empty if there is none. */
static Block find_room(size_t bytes, Block old) {
    const bool goes_low = is_largest(bytes);
    Block found = {0};
    for (int i = 0; i <= block_count; i++) {
        const size_t begin = i > 0 ? blocks[i - 1].end : 0;
        const size_t end = i < block_count ? blocks[i].begin : ARENA_BYTES;
        if (old.end > 0 && old.begin >= begin && old.begin + bytes <= end)
            return (Block){old.begin, old.begin + bytes};
        if (end - begin >= bytes && !goes_low)
            found = (Block){end - bytes, end};
        else if (end - begin >= bytes && found.end == 0)
            found = (Block){begin, begin + bytes};
    }
    return found;
}

/* The caller holds the lock. */
static char *move_into_arena(char *pages, size_t bytes, size_t new_bytes) {
    const bool was_in_arena = bytes >= FEWEST_ARENA_BYTES;
    const Block old = was_in_arena ? remove_block(pages) : (Block){0};
    const Block room = find_room((new_bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT, old);
    if (room.end == 0) {
        if (was_in_arena)
            add_block(old);
        return NULL;
    }
    add_block(room);
    char *grown = arena + room.begin;
    if (pages && pages != grown)
        memmove(grown, pages, bytes);
    if (!was_in_arena)
        free(pages);
    return grown;
}

static char *grow_in_arena(char *pages, size_t bytes, size_t new_bytes) {
    lock_acquire(&lock);
    if (!arena)
        arena = aligned_alloc(ALIGNMENT, ARENA_BYTES);
    char *grown = arena ? move_into_arena(pages, bytes, new_bytes) : NULL;
    lock_release(&lock);
    return grown;
}

void *pages_grow(void *pages, size_t bytes, size_t new_bytes) {
    const uint64_t most = platform_most_search_bytes();
    if (new_bytes > most)
        return NULL;
    const size_t more = new_bytes - bytes;
    char *grown = NULL;
    if (atomic_fetch_add(&held_bytes, more) + more <= most)
        grown = new_bytes < FEWEST_ARENA_BYTES ? realloc(pages, new_bytes)
                                               : grow_in_arena(pages, bytes, new_bytes);
    if (grown)
        memset(grown + bytes, 0, more);
    else
        atomic_fetch_sub(&held_bytes, more);
    return grown;
}

void pages_free(void *pages, size_t bytes) {
    if (!pages)
        return;
    if (bytes < FEWEST_ARENA_BYTES) {
        free(pages);
    } else {
        lock_acquire(&lock);
        (void)remove_block(pages);
        lock_release(&lock);
    }
    atomic_fetch_sub(&held_bytes, bytes);
}
