/* Every packed board that A* has reached, with the g and the last move of the best path to it,
 * in nine bytes each. It is an open-addressed hash table of cache lines, which holds the boards
 * themselves and grows in place. */
#ifndef TILESCOPE_SEARCH_FAST_CLOSED_TABLE_H
#define TILESCOPE_SEARCH_FAST_CLOSED_TABLE_H

#include "search/budget.h"
#include "tilescope/base/cancel.h"
#include "tilescope/base/macros.h"
#include "tilescope/puzzle/packed.h"

enum { LINE_ENTRIES = 7 };

/* Fifteen cells determine the sixteenth, which leaves its four bits for these. */
enum {
    MARK_MOVE = 3,     /* the last move of the path */
    MARK_EXPANDED = 4, /* since that path was found */
    MARKS = 15,
};

/* A board that finds its line full goes to the next one with room. */
typedef struct {
    uint64_t words[LINE_ENTRIES]; /* a key and its marks; 0 beyond `count` */
    uint8_t g[LINE_ENTRIES];
    uint8_t count;
} ClosedLine;

typedef struct {
    ClosedLine *lines;
    size_t line_count;
    uint64_t room; /* for so many boards */
} ClosedTable;

/* Where a board is, or where it would go. Valid until the closed table changes. */
typedef struct {
    ClosedLine *line;
    unsigned place;
} Entry;

/* Raises `room`. After a failure the closed table may have lost boards. */
bool closed_table_grow(ClosedTable *closed, Budget *budget, CancelToken cancel);
void closed_table_free(ClosedTable *closed, Budget *budget);

static ALWAYS_INLINE uint64_t closed_table_key(Packed board) {
    return board << 4;
}

/* Lines are in the order of the hashes at any size, so growing reads and writes in sequence. */
static ALWAYS_INLINE size_t closed_table_home(const ClosedTable *closed, uint64_t key) {
    const uint64_t hash = (key ^ key >> 31) * 0x9e3779b97f4a7c15U;
    return (size_t)((hash >> 32) * closed->line_count >> 32);
}

static ALWAYS_INLINE void closed_table_prefetch(const ClosedTable *closed, Packed board) {
    const ClosedLine *home = &closed->lines[closed_table_home(closed, closed_table_key(board))];
    __builtin_prefetch(home);
    __builtin_prefetch(home + 1);
}

/* A whole line is compared without a branch, since no place in it is likelier than another. */
static ALWAYS_INLINE Entry closed_table_find(const ClosedTable *closed, Packed board) {
    const uint64_t key = closed_table_key(board);
    for (size_t at = closed_table_home(closed, key);;
         at = at + 1 < closed->line_count ? at + 1 : 0) {
        ClosedLine *line = &closed->lines[at];
        unsigned places = 1U << line->count;
        for (unsigned i = 0; i < LINE_ENTRIES; i++)
            places |= (unsigned)((line->words[i] ^ key) <= MARKS) << i;
        if (places != 1U << LINE_ENTRIES)
            return (Entry){line, __builtin_ctz(places)};
    }
}

static ALWAYS_INLINE bool entry_is_free(Entry entry) {
    return entry.place == entry.line->count;
}

static ALWAYS_INLINE unsigned entry_g(Entry entry) {
    return entry.line->g[entry.place];
}

static ALWAYS_INLINE Move entry_move(Entry entry) {
    return (Move)(entry.line->words[entry.place] & MARK_MOVE);
}

static ALWAYS_INLINE bool entry_is_expanded(Entry entry) {
    return entry.line->words[entry.place] & MARK_EXPANDED;
}

static ALWAYS_INLINE void entry_set_expanded(Entry entry) {
    entry.line->words[entry.place] |= MARK_EXPANDED;
}

static ALWAYS_INLINE void entry_set_path(Entry entry, Packed board, Move move, unsigned g) {
    entry.line->count = (uint8_t)(entry.line->count + entry_is_free(entry));
    entry.line->words[entry.place] = closed_table_key(board) | (move & MARK_MOVE);
    entry.line->g[entry.place] = (uint8_t)g;
}

#endif
