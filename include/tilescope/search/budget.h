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

/* How many items an array should grow by; 0 if the limit allows none. */
size_t budget_growth(const Budget *budget, size_t capacity, size_t item_bytes);

/* Makes room for at least one more item and raises `*capacity`. On NULL, `items` is untouched. */
void *budget_grow(Budget *budget, void *items, size_t *capacity, size_t item_bytes);

void budget_free(Budget *budget, void *items, size_t bytes);

/* The same two for a large table, on the terms of base/pages.h. */
void *budget_grow_pages(Budget *budget, void *pages, size_t bytes, size_t more);
void budget_free_pages(Budget *budget, void *pages, size_t bytes);

#endif
