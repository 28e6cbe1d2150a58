/* The binary heaps of Python's heapq and of java.util.PriorityQueue, as docs/search-rules.md
 * describes them. They compare the priority alone. */
#ifndef TESTS_SEARCH_REFERENCE_HEAP_H
#define TESTS_SEARCH_REFERENCE_HEAP_H

#include "search/reference.h"

typedef struct {
    double priority;
    const void *item;
} LibraryHeapEntry;

typedef struct {
    LibraryHeapEntry entries[MOVE_COUNT * REFERENCE_MAX_EXPANSIONS + 1];
    int count;
} LibraryHeap;

void library_heap_push(LibraryHeap *heap, double priority, const void *item);

/* `ties` is TIES_HEAPQ or TIES_JAVA. */
const void *library_heap_pop(LibraryHeap *heap, Ties ties);

#endif
