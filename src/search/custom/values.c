/* The cache of values. The last few that nobody holds are kept, and so are failures, since finding
 * an endless loop again would take as long as the first time. */
#include "search/custom/values.h"

#include "tilescope/base/platform.h"
#include "tilescope/base/thread.h"
#include "tilescope/base/thread_pool.h"

#include <stdlib.h>

enum { MOST_IDLE_ENTRIES = 6 };

typedef struct Entry {
    Values values; /* first, so that a pointer to it is one to the entry */
    int holders;
    bool is_done;
    TablesOutcome outcome;
    Text error;
    struct Entry *next;
} Entry;

static Lock lock = LOCK_INITIALIZER;
static Entry *entries; /* the last one asked for comes first */

/* Being interrupted or short of memory says nothing about the next attempt. */
static bool is_worth_keeping(const Entry *entry) {
    return !entry->is_done || entry->outcome == TABLES_READY || entry->outcome == TABLES_FAILED;
}

/* The link that leads to the entry, or else the empty one at the end. */
static Entry **link_to(const Values *key) {
    Entry **link = &entries;
    for (; *link; link = &(*link)->next) {
        const Values *values = &(*link)->values;
        if (values->source == key->source && board_equal(&values->goal, &key->goal) &&
            costs_equal(&values->costs, &key->costs) && is_worth_keeping(*link))
            break;
    }
    return link;
}

static Entry *unlink_match(const Values *key) {
    Entry **link = link_to(key);
    Entry *entry = *link;
    if (entry)
        *link = entry->next;
    return entry;
}

/* NULL if memory runs out. A new entry is the caller's to fill. */
static Entry *hold(const Values *key, bool *is_new) {
    lock_acquire(&lock);
    Entry *entry = unlink_match(key);
    *is_new = !entry;
    if (*is_new)
        entry = calloc(1, sizeof *entry);
    if (entry) {
        if (*is_new)
            entry->values = *key;
        entry->holders++;
        entry->next = entries;
        entries = entry;
    }
    lock_release(&lock);
    return entry;
}

void values_release(const Values *values) {
    if (!values)
        return;
    lock_acquire(&lock);
    int idle = 0;
    for (Entry **link = &entries; *link;) {
        Entry *entry = *link;
        entry->holders -= &entry->values == values;
        if (entry->holders == 0 && (!is_worth_keeping(entry) || ++idle > MOST_IDLE_ENTRIES)) {
            *link = entry->next;
            free(entry->values.by_rank);
            free(entry->values.bytes_by_rank);
            free(entry);
        } else {
            link = &entry->next;
        }
    }
    lock_release(&lock);
}

static void fill(Entry *entry, const TableRequest *request) {
    const TablesOutcome outcome = values_fill(&entry->values, request, &entry->error);
    lock_acquire(&lock);
    entry->outcome = outcome;
    entry->is_done = true;
    lock_release(&lock);
}

/* False if interrupted. */
static bool wait_until_done(const Entry *entry, CancelToken cancel) {
    for (const double since = platform_seconds();; thread_pool_wait(since)) {
        lock_acquire(&lock);
        const bool is_done = entry->is_done;
        lock_release(&lock);
        if (is_done || cancel_requested(cancel))
            return is_done;
    }
}

TablesOutcome values_acquire(const Values **values, const CustomSource *source, const Costs *costs,
                             const Board *goal, const TableRequest *request, Text *error) {
    const Values key = {source, *costs, *goal, .space = space_of(goal)};
    for (;;) {
        bool is_new = false;
        Entry *entry = hold(&key, &is_new);
        if (!entry)
            return TABLES_NO_MEMORY;
        if (is_new)
            fill(entry, request);
        const bool is_done = wait_until_done(entry, request->cancel);
        const TablesOutcome outcome = is_done ? entry->outcome : TABLES_CANCELLED;
        if (outcome == TABLES_READY) {
            *values = &entry->values;
            return outcome;
        }
        if (outcome == TABLES_FAILED)
            *error = entry->error;
        values_release(&entry->values);
        if (is_new || !is_done || outcome == TABLES_FAILED)
            return outcome;
    }
}

/* TABLES_ABSENT if the values have not been worked out. */
static TablesOutcome look_up(const Heuristic **heuristic, const Costs *costs, const Board *goal,
                             Text *error) {
    if (!(*heuristic)->custom)
        return TABLES_ABSENT;
    lock_acquire(&lock);
    const Entry *entry = *link_to(&(Values){(*heuristic)->custom, *costs, .goal = *goal});
    const TablesOutcome outcome = entry && entry->is_done ? entry->outcome : TABLES_ABSENT;
    if (outcome == TABLES_READY)
        *heuristic = entry->values.checked;
    else if (outcome == TABLES_FAILED)
        *error = entry->error;
    lock_release(&lock);
    return outcome;
}

SearchConfig config_as_checked(const SearchConfig *config, const Board *goal) {
    SearchConfig checked = *config;
    Text unused;
    look_up(&checked.heuristic, config_costs(config), goal, &unused);
    return checked;
}

bool heuristic_is_checked(const Heuristic *heuristic, const Costs *costs, const Board *goal) {
    Text unused;
    return look_up(&heuristic, costs, goal, &unused) == TABLES_READY;
}

bool heuristic_is_known_to_fail(const Heuristic *heuristic, const Costs *costs, const Board *goal,
                                Text *error) {
    return look_up(&heuristic, costs, goal, error) == TABLES_FAILED;
}
