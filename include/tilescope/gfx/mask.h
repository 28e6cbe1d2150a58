/* A shape given by its coverage, one byte a pixel, such as a rendered string. A mask never changes,
 * and is counted by references, so that a display list can hold one that its cache has dropped. */
#ifndef TILESCOPE_GFX_MASK_H
#define TILESCOPE_GFX_MASK_H

#include <stdint.h>

typedef struct {
    int references;
    int left, top; /* the empty margins that were cut off */
    int width, height;
    uint64_t hash; /* of the size and the coverage */
    uint8_t coverage[];
} CoverageMask;

/* Copies `coverage`, whose rows are `pitch` bytes apart. NULL if memory runs out. */
CoverageMask *mask_create(const uint8_t *coverage, int width, int height, int pitch);

CoverageMask *mask_share(CoverageMask *mask);

/* `mask` may be NULL. */
void mask_release(CoverageMask *mask);

#endif
