#include "search/budget.h"

#include "tilescope/base/numbers.h"
#include "tilescope/base/pages.h"

#include <stdlib.h>

enum { FIRST_ITEMS = 16 };

static void *charge(Budget *budget, void *memory, size_t bytes) {
    if (!memory) {
        budget->system_refused = true;
        return NULL;
    }
    budget->used += bytes;
    budget->peak = max_u64(budget->peak, budget->used);
    return memory;
}

void *budget_allocate(Budget *budget, size_t bytes) {
    return bytes <= budget->limit - budget->used ? charge(budget, calloc(1, bytes), bytes) : NULL;
}

/* Growing by a quarter keeps the memory on show close to the memory in use. Near the limit an
 * array takes half of what is left, so that the others can still grow. */
static size_t growth(const Budget *budget, size_t capacity, size_t item_bytes) {
    const uint64_t affordable = (budget->limit - budget->used) / item_bytes;
    const uint64_t addressable = SIZE_MAX / item_bytes - capacity;
    const uint64_t wanted = max_u64(capacity / 4, FIRST_ITEMS);
    return (size_t)min_u64(wanted, min_u64((affordable + 1) / 2, addressable));
}

void *budget_grow(Budget *budget, void *items, size_t *capacity, size_t item_bytes) {
    const size_t more = growth(budget, *capacity, item_bytes);
    void *grown = budget_grow_pages(budget, items, *capacity * item_bytes, more * item_bytes);
    if (grown)
        *capacity += more;
    return grown;
}

void budget_free(Budget *budget, void *items, size_t bytes) {
    if (items)
        budget->used -= bytes;
    free(items);
}

void *budget_grow_pages(Budget *budget, void *pages, size_t bytes, size_t more) {
    if (more == 0 || more > budget->limit - budget->used)
        return NULL;
    return charge(budget, pages_grow(pages, bytes, bytes + more), more);
}

void budget_free_pages(Budget *budget, void *pages, size_t bytes) {
    if (pages)
        budget->used -= bytes;
    pages_free(pages, bytes);
}
