#include "tilescope/puzzle/random.h"

#include "tilescope/base/numbers.h"

Random random_seeded(uint64_t seed) {
    return (Random){seed};
}

uint64_t random_next(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return mix_bits(random->state);
}

uint32_t random_below(Random *random, uint32_t bound) {
    /* Values past the last whole multiple of the bound would favour the low remainders. */
    const uint64_t fair_end = UINT64_MAX - UINT64_MAX % bound;
    uint64_t value = random_next(random);
    while (value >= fair_end)
        value = random_next(random);
    return (uint32_t)(value % bound);
}
