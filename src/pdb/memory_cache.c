/* A list of the table sets in memory, each with a count of its users, under one lock. The first
 * thread to ask for a set adds an empty entry and makes the set outside the lock. Others that
 * want the same set poll until the entry is filled or removed. */
#include "pdb/memory_cache.h"

#include "tilescope/base/platform.h"
#include "tilescope/base/thread.h"

#include <stdlib.h>

/* Beyond this, sets that nobody uses are freed; but never the one used last. */
#define MOST_IDLE_BYTES ((uint64_t)128 << 20)

/* A waiter has to wake this often anyway, to ask whether it is still wanted. */
#define WAIT_SECONDS 0.002

typedef struct CacheEntry {
    struct CacheEntry *next;
    TableKind kind;
    TableSet *set; /* NULL while its first user is making it */
    int users;
} CacheEntry;

static Lock lock = LOCK_INITIALIZER;
static CacheEntry *entries; /* the one returned last comes first */

/* The link that leads to the kind's entry, or the last link, which is NULL. */
static CacheEntry **link_to(TableKind kind) {
    CacheEntry **link = &entries;
    while (*link && !kind_equal((*link)->kind, kind))
        link = &(*link)->next;
    return link;
}

static void remove_entry(CacheEntry **link) {
    CacheEntry *entry = *link;
    *link = entry->next;
    table_set_destroy(entry->set);
    free(entry);
}

static void free_idle_sets(CacheEntry **link, uint64_t bytes_to_keep) {
    uint64_t kept = 0;
    while (*link) {
        const uint64_t idle_bytes = (*link)->users == 0 ? (*link)->set->bytes : 0;
        if (kept + idle_bytes > bytes_to_keep) {
            remove_entry(link);
        } else {
            kept += idle_bytes;
            link = &(*link)->next;
        }
    }
}

typedef enum { CLAIM_BORROWED, CLAIM_TO_MAKE, CLAIM_BUSY, CLAIM_NO_MEMORY } Claim;

static Claim claim(TableKind kind, TableSet **set) {
    lock_acquire(&lock);
    CacheEntry **link = link_to(kind);
    Claim result = CLAIM_BUSY;
    if (!*link) {
        *link = malloc(sizeof **link);
        if (*link)
            **link = (CacheEntry){.kind = kind, .users = 1};
        result = *link ? CLAIM_TO_MAKE : CLAIM_NO_MEMORY;
    } else if ((*link)->set) {
        (*link)->users++;
        *set = (*link)->set;
        result = CLAIM_BORROWED;
    }
    lock_release(&lock);
    return result;
}

static void finish_claim(TableKind kind, TableSet *set) {
    lock_acquire(&lock);
    CacheEntry **link = link_to(kind);
    if (*link && set)
        (*link)->set = set;
    else if (*link)
        remove_entry(link);
    lock_release(&lock);
}

TablesOutcome memory_cache_borrow(TableKind kind, const TableRequest *request, TableSource source,
                                  TableSet **set) {
    *set = NULL;
    Claim result = claim(kind, set);
    for (; result == CLAIM_BUSY; result = claim(kind, set)) {
        if (cancel_requested(request->cancel))
            return TABLES_CANCELLED;
        platform_sleep(WAIT_SECONDS);
    }
    if (result != CLAIM_TO_MAKE)
        return result == CLAIM_BORROWED ? TABLES_READY : TABLES_NO_MEMORY;
    const TablesOutcome outcome = source(kind, request, set);
    finish_claim(kind, *set);
    return outcome;
}

void memory_cache_return(const TableSet *set) {
    lock_acquire(&lock);
    CacheEntry **link = link_to(set->partition.kind);
    CacheEntry *entry = *link;
    if (entry) {
        entry->users--;
        *link = entry->next;
        entry->next = entries;
        entries = entry;
        free_idle_sets(&entry->next, MOST_IDLE_BYTES);
    }
    lock_release(&lock);
}

void memory_cache_clear(void) {
    lock_acquire(&lock);
    free_idle_sets(&entries, 0);
    lock_release(&lock);
}
