#define _GNU_SOURCE /* for mremap */

#include "tilescope/base/pages.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

static void *grow_on_heap(void *pages, size_t bytes, size_t new_bytes) {
    char *grown = realloc(pages, new_bytes);
    if (grown)
        memset(grown + bytes, 0, new_bytes - bytes);
    return grown;
}

#if defined(MREMAP_FIXED) && defined(MADV_HUGEPAGE)

enum { HUGE_PAGE = 2 << 20 };

/* From here on, clearing one huge page costs less than the faults of the small ones to come. */
enum { FEWEST_MAPPED_BYTES = HUGE_PAGE / 8 };

static size_t rounded_up(size_t bytes, size_t unit) {
    return (bytes + unit - 1) / unit * unit;
}

/* Huge pages stay whole only if they move between addresses that are multiples of their size. */
static char *map_aligned(size_t bytes) {
    char *wide =
        mmap(NULL, bytes + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (wide == MAP_FAILED)
        return NULL;
    const size_t before = rounded_up((uintptr_t)wide, HUGE_PAGE) - (uintptr_t)wide;
    if (before > 0)
        munmap(wide, before);
    munmap(wide + before + bytes, HUGE_PAGE - before);
    madvise(wide + before, bytes, MADV_HUGEPAGE);
    return wide + before;
}

void *pages_grow(void *pages, size_t bytes, size_t new_bytes) {
    if (new_bytes < FEWEST_MAPPED_BYTES)
        return grow_on_heap(pages, bytes, new_bytes);
    const size_t length = rounded_up(new_bytes, HUGE_PAGE);
    char *grown = new_bytes <= SIZE_MAX / 2 ? map_aligned(length) : NULL;
    if (!grown || !pages)
        return grown;
    if (bytes < FEWEST_MAPPED_BYTES) {
        memcpy(grown, pages, bytes);
        free(pages);
    } else if (mremap(pages, rounded_up(bytes, HUGE_PAGE), length, MREMAP_MAYMOVE | MREMAP_FIXED,
                      grown) == MAP_FAILED) {
        return NULL; /* `grown` may be unmapped already, and another thread's by now */
    }
    return grown;
}

void pages_free(void *pages, size_t bytes) {
    if (bytes < FEWEST_MAPPED_BYTES || !pages)
        free(pages);
    else
        munmap(pages, rounded_up(bytes, HUGE_PAGE));
}

#else

void *pages_grow(void *pages, size_t bytes, size_t new_bytes) {
    return grow_on_heap(pages, bytes, new_bytes);
}

void pages_free(void *pages, size_t bytes) {
    (void)bytes;
    free(pages);
}

#endif
