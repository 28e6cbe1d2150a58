#include "search/fast/closed_table.h"

#include "tilescope/base/numbers.h"

enum { FIRST_LINES = 1 << 12, LINES_BETWEEN_POLLS = 1 << 13 };

typedef struct {
    uint64_t word;
    uint8_t g;
} MovedEntry;

/* The few entries whose new place is in a line that has yet to be emptied. */
typedef struct {
    MovedEntry *entries;
    size_t count;
    size_t capacity;
} DeferredEntries;

void closed_table_free(ClosedTable *closed, Budget *budget) {
    budget_free_pages(budget, closed->lines, closed->line_count * sizeof(ClosedLine));
    *closed = (ClosedTable){0};
}

/* Fails if that would take a line before `first_ready`. */
static ALWAYS_INLINE bool place(const ClosedTable *closed, MovedEntry moved, size_t first_ready) {
    for (size_t at = closed_table_home(closed, moved.word & ~(uint64_t)MARKS); at >= first_ready;
         at = at + 1 < closed->line_count ? at + 1 : 0) {
        ClosedLine *line = &closed->lines[at];
        const uint8_t count = line->count;
        if (count < LINE_ENTRIES) {
            line->words[count] = moved.word;
            line->g[count] = moved.g;
            line->count = count + 1;
            return true;
        }
    }
    return false;
}

static bool defer(DeferredEntries *deferred, Budget *budget, MovedEntry moved) {
    if (deferred->count == deferred->capacity) {
        MovedEntry *entries =
            budget_grow(budget, deferred->entries, &deferred->capacity, sizeof *entries);
        if (!entries)
            return false;
        deferred->entries = entries;
    }
    deferred->entries[deferred->count++] = moved;
    return true;
}

/* Entries move up, so starting from the top finds their new lines ready. */
static bool rehash(ClosedTable closed, size_t old_lines, DeferredEntries *deferred, Budget *budget,
                   CancelToken cancel) {
    for (size_t at = old_lines; at-- > 0;) {
        if ((at + 1) % LINES_BETWEEN_POLLS == 0 && cancel_requested(cancel))
            return false;
        const ClosedLine line = closed.lines[at];
        closed.lines[at] = (ClosedLine){0};
        for (int i = 0; i < line.count; i++) {
            const MovedEntry moved = {line.words[i], line.g[i]};
            if (!place(&closed, moved, at) && !defer(deferred, budget, moved))
                return false;
        }
    }
    for (size_t i = 0; i < deferred->count; i++)
        place(&closed, deferred->entries[i], 0);
    return true;
}

/* Growing by half when three quarters full keeps a board's share between 12 and 19 bytes. Near
 * the limit the closed table leaves a quarter of what remains to the frontier. */
bool closed_table_grow(ClosedTable *closed, Budget *budget, CancelToken cancel) {
    const size_t count = closed->line_count;
    const uint64_t affordable = (budget->limit - budget->used) / sizeof(ClosedLine) / 4 * 3;
    const uint64_t addressable = min_u64(UINT32_MAX, SIZE_MAX / sizeof(ClosedLine)) - count;
    const size_t more =
        (size_t)min_u64(max_u64(count / 2, FIRST_LINES), min_u64(affordable, addressable));
    if (more <= count / 16)
        return false;
    ClosedLine *lines =
        budget_grow_pages(budget, closed->lines, count * sizeof *lines, more * sizeof *lines);
    if (!lines)
        return false;
    *closed = (ClosedTable){lines, count + more, (uint64_t)(count + more) * LINE_ENTRIES * 3 / 4};
    DeferredEntries deferred = {0};
    const bool is_whole = rehash(*closed, count, &deferred, budget, cancel);
    budget_free_pages(budget, deferred.entries, deferred.capacity * sizeof *deferred.entries);
    return is_whole;
}
