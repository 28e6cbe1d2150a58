/* A seeded random number generator (SplitMix64). Unlike the C library's, it gives the same
 * numbers, and so the same boards, on every system. */
#ifndef TILESCOPE_PUZZLE_RANDOM_H
#define TILESCOPE_PUZZLE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

Random random_seeded(uint64_t seed);
uint64_t random_next(Random *random);

/* Each number below `bound` is equally likely. `bound` must be positive. */
uint32_t random_below(Random *random, uint32_t bound);

#endif
