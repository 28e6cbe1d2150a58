/* The memory of one search: counted, and refused beyond its limit. */
#ifndef TILESCOPE_SEARCH_BUDGET_H
#define TILESCOPE_SEARCH_BUDGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t limit;
    uint64_t used;
    uint64_t peak;
    bool system_refused; /* an allocation within the limit failed */
} Budget;

/* Zeroed memory, or NULL. */
void *budget_allocate(Budget *budget, size_t bytes);
void budget_free(Budget *budget, void *items, size_t bytes);

/* What may reach gigabytes lies in the pages of base/pages.h. Handing that much back in small
 * pages would hold up quitting for most of a second. */
void *budget_grow_pages(Budget *budget, void *pages, size_t bytes, size_t more);

/* Makes room in such pages for at least one more item, and raises `*capacity`. On NULL, `items` is
 * untouched. */
void *budget_grow(Budget *budget, void *items, size_t *capacity, size_t item_bytes);

void budget_free_pages(Budget *budget, void *pages, size_t bytes);

#endif
