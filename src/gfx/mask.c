#include "tilescope/gfx/mask.h"

#include "gfx/hash.h"
#include "tilescope/gfx/canvas.h"

#include <stdlib.h>

/* The smallest box that holds every covered pixel. */
static PixelBox covered_box(const uint8_t *coverage, int width, int height, int pitch) {
    PixelBox box = {width, height, 0, 0};
    for (int y = 0; y < height; y++, coverage += pitch) {
        int left = 0;
        int right = width;
        while (left < right && coverage[left] == 0)
            left++;
        while (left < right && coverage[right - 1] == 0)
            right--;
        if (left < right)
            box = (PixelBox){min_int(box.left, left), min_int(box.top, y),
                             max_int(box.right, right), y + 1};
    }
    return box_is_empty(box) ? (PixelBox){0} : box;
}

CoverageMask *mask_create(const uint8_t *coverage, int width, int height, int pitch) {
    const PixelBox box = covered_box(coverage, width, height, pitch);
    const size_t row_bytes = (size_t)(box.right - box.left);
    const size_t bytes = row_bytes * (size_t)(box.bottom - box.top);
    CoverageMask *mask = malloc(sizeof *mask + bytes);
    if (!mask)
        return NULL;
    *mask = (CoverageMask){1, box.left, box.top, box.right - box.left, box.bottom - box.top, 0};
    for (int y = 0; y < mask->height; y++) {
        memcpy(mask->coverage + (size_t)y * row_bytes,
               coverage + (ptrdiff_t)(box.top + y) * pitch + box.left, row_bytes);
    }
    mask->hash = hash_bytes(hash_pair(1, mask->width, mask->height), mask->coverage, bytes);
    return mask;
}

CoverageMask *mask_share(CoverageMask *mask) {
    mask->references++;
    return mask;
}

void mask_release(CoverageMask *mask) {
    if (mask && --mask->references == 0)
        free(mask);
}
