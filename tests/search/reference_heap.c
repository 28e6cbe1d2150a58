#include "search/reference_heap.h"

#include "search/reference_heuristic.h"

static bool is_smaller(const LibraryHeap *heap, int a, int b) {
    return heap->entries[a].priority < heap->entries[b].priority - ROUNDING;
}

static void swap(LibraryHeap *heap, int a, int b) {
    const LibraryHeapEntry entry = heap->entries[a];
    heap->entries[a] = heap->entries[b];
    heap->entries[b] = entry;
}

static void rise(LibraryHeap *heap, int at) {
    for (; at > 0 && is_smaller(heap, at, (at - 1) / 2); at = (at - 1) / 2)
        swap(heap, at, (at - 1) / 2);
}

void library_heap_push(LibraryHeap *heap, double priority, const void *item) {
    heap->entries[heap->count] = (LibraryHeapEntry){priority, item};
    rise(heap, heap->count++);
}

const void *library_heap_pop(LibraryHeap *heap, Ties ties) {
    const void *first = heap->entries[0].item;
    heap->entries[0] = heap->entries[--heap->count];
    int at = 0;
    while (2 * at + 1 < heap->count) {
        const int left = 2 * at + 1;
        const int right = left + 1;
        const bool goes_right =
            right < heap->count &&
            (ties == TIES_HEAPQ ? !is_smaller(heap, left, right) : is_smaller(heap, right, left));
        const int child = goes_right ? right : left;
        if (ties == TIES_JAVA && !is_smaller(heap, child, at))
            break;
        swap(heap, at, child);
        at = child;
    }
    if (ties == TIES_HEAPQ)
        rise(heap, at);
    return first;
}
