/* A quick 64-bit hash, for telling whether pixels or a command are those of the frame before. */
#ifndef TILESCOPE_GFX_HASH_H
#define TILESCOPE_GFX_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The order of the words matters. The shift carries the high bits down, where the next
 * multiplication spreads them again. */
static inline uint64_t hash_word(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 29;
}

static inline uint64_t hash_pair(uint64_t hash, uint32_t first, uint32_t second) {
    return hash_word(hash, (uint64_t)first << 32 | second);
}

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length) {
    const unsigned char *next = bytes;
    uint64_t word = 0;
    for (; length >= sizeof word; length -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = hash_word(hash, word);
    }
    for (word = 1; length > 0; length--)
        word = word << 8 | *next++;
    return hash_word(hash, word);
}

#endif
