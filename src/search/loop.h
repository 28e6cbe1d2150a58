/* The general search loop, and the parts of it that an algorithm's own functions may call. */
#ifndef TILESCOPE_SEARCH_LOOP_H
#define TILESCOPE_SEARCH_LOOP_H

#include "search/ending.h"

/* Adds the roots, before the first step. */
void loop_begin(Search *search);

/* Takes that many steps, or fewer if the search ends. */
void loop_run(Search *search, uint64_t steps);

/* Forgets every node, and starts from the start under that bound. The frontier must be empty. */
void loop_begin_round(Search *search, double bound);

/* Adds a node without a parent, unless it is a duplicate. */
void loop_add_root(Search *search, const Board *board);

/* Takes the first node of the frontier that still counts. NO_NODE if there is none, or if the
 * search was interrupted. */
NodeId loop_pop(Search *search);

/* For a node that the algorithm has popped itself: counts it, and says whether it is not skipped.
 */
bool loop_gives_turn(Search *search, NodeId id);

/* Discards all but the first `most` nodes of a priority queue. Those go before any added later. */
void loop_keep_best(Search *search, size_t most);

#endif
