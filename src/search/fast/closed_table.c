#include "search/fast/closed_table.h"

#include "tilescope/base/numbers.h"

enum { FIRST_LINES = 1 << 12, LINES_BETWEEN_POLLS = 1 << 13 };

typedef struct {
    uint64_t word;
    uint8_t g;
} Mover;

/* The few entries whose new place is in a line that has yet to be emptied. */
typedef struct {
    Mover *movers;
    size_t count;
    size_t capacity;
} Stragglers;

void ledger_free(Ledger *ledger, Budget *budget) {
    budget_free_pages(budget, ledger->lines, ledger->line_count * sizeof(LedgerLine));
    *ledger = (Ledger){0};
}

/* Fails if that would take a line before `first_ready`. */
static ALWAYS_INLINE bool place(const Ledger *ledger, Mover mover, size_t first_ready) {
    for (size_t at = ledger_home(ledger, mover.word & ~(uint64_t)MARKS); at >= first_ready;
         at = at + 1 < ledger->line_count ? at + 1 : 0) {
        LedgerLine *line = &ledger->lines[at];
        const uint8_t count = line->count;
        if (count < LINE_ENTRIES) {
            line->words[count] = mover.word;
            line->g[count] = mover.g;
            line->count = count + 1;
            return true;
        }
    }
    return false;
}

static bool hold_back(Stragglers *late, Budget *budget, Mover mover) {
    if (late->count == late->capacity) {
        Mover *movers = budget_grow(budget, late->movers, &late->capacity, sizeof *movers);
        if (!movers)
            return false;
        late->movers = movers;
    }
    late->movers[late->count++] = mover;
    return true;
}

/* Entries move up, so starting from the top finds their new lines ready. */
static bool spread_out(Ledger ledger, size_t old_lines, Stragglers *late, Budget *budget,
                       Interruption interruption) {
    for (size_t at = old_lines; at-- > 0;) {
        if ((at + 1) % LINES_BETWEEN_POLLS == 0 && interruption_is_due(interruption))
            return false;
        const LedgerLine line = ledger.lines[at];
        ledger.lines[at] = (LedgerLine){0};
        for (int i = 0; i < line.count; i++) {
            const Mover mover = {line.words[i], line.g[i]};
            if (!place(&ledger, mover, at) && !hold_back(late, budget, mover))
                return false;
        }
    }
    for (size_t i = 0; i < late->count; i++)
        place(&ledger, late->movers[i], 0);
    return true;
}

/* Growing by half when three quarters full keeps a board's share between 12 and 19 bytes. Near
 * the limit the ledger leaves a quarter of what remains to the frontier. */
bool ledger_grow(Ledger *ledger, Budget *budget, Interruption interruption) {
    const size_t count = ledger->line_count;
    const uint64_t affordable = (budget->limit - budget->used) / sizeof(LedgerLine) / 4 * 3;
    const uint64_t addressable = min_u64(UINT32_MAX, SIZE_MAX / sizeof(LedgerLine)) - count;
    const size_t more =
        (size_t)min_u64(max_u64(count / 2, FIRST_LINES), min_u64(affordable, addressable));
    if (more <= count / 16)
        return false;
    LedgerLine *lines =
        budget_grow_pages(budget, ledger->lines, count * sizeof *lines, more * sizeof *lines);
    if (!lines)
        return false;
    *ledger = (Ledger){lines, count + more, (uint64_t)(count + more) * LINE_ENTRIES * 3 / 4};
    Stragglers late = {0};
    const bool is_whole = spread_out(*ledger, count, &late, budget, interruption);
    budget_free_pages(budget, late.movers, late.capacity * sizeof *late.movers);
    return is_whole;
}
