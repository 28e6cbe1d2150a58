/* A second search, written from docs/search-rules.md to be obviously right rather than fast. It
 * takes only names from the engine's tables, so a wrong row there shows as a difference. */
#ifndef TESTS_SEARCH_REFERENCE_H
#define TESTS_SEARCH_REFERENCE_H

#include "search/problem.h"

enum { REFERENCE_MAX_EXPANSIONS = 1000, REFERENCE_MAX_LISTED = 128 };

/* How things stood after one expansion. */
typedef struct {
    NodeView expanded;
    SearchCounters counters;
} Snapshot;

/* The frontier after one expansion, in the order in which it would be taken. */
typedef struct {
    NodeView nodes[REFERENCE_MAX_LISTED];
} WaitingList;

typedef struct {
    WaitingList *waiting; /* by expansion; NULL unless asked for */
    SearchResult result;  /* its status, path and counters */
    Snapshot after[REFERENCE_MAX_EXPANSIONS];
} Trace;

/* The problem must limit its expansions to REFERENCE_MAX_EXPANSIONS. No parity check is made
 * beforehand; `solvable` only names the status of a search that gives up. */
Trace *reference_run(const Problem *problem, bool solvable);

/* The same, with a list for each expansion. Bidirectional and recursive search fill in none. */
Trace *reference_run_listing(const Problem *problem, bool solvable, WaitingList *lists);
void trace_free(Trace *trace);

#endif
