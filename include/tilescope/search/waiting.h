/* The frontier of a search in order, as a table in an exam lists it. */
#ifndef TILESCOPE_SEARCH_WAITING_H
#define TILESCOPE_SEARCH_WAITING_H

#include "tilescope/search/search.h"

typedef struct {
    NodeId node;
    double rank; /* the g, h or f that the search holds for it; see algorithm_rank_letter */
} WaitingNode;

/* Lists the nodes that wait, in the order in which they would be taken if no more were added. Call
 * it while handling an EVENT_EXPANDED of a search that skips the fast paths, with room for that
 * event's `counters->frontier` nodes. Returns false if memory runs out. */
bool search_list_waiting(const Search *search, WaitingNode *nodes);

#endif
