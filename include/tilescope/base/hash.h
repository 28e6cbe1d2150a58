#ifndef TILESCOPE_BASE_HASH_H
#define TILESCOPE_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* A polynomial hash that goes on from `hash`. It is quick, and not for stored files. */
static inline uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++)
        hash = hash * 1099511628211U + (unsigned char)bytes[i];
    return hash;
}

#endif
