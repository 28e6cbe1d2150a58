/* Whether a search is worth starting. */
#ifndef TILESCOPE_SEARCH_FEASIBILITY_H
#define TILESCOPE_SEARCH_FEASIBILITY_H

#include "tilescope/search/config.h"

/* A rule of thumb: true if the search will very likely run out of memory, or run for many minutes.
 */
bool search_is_infeasible(const SearchConfig *config, const Board *start, const Board *goal);

/* True if the board cannot reach the goal, the parity check is off, and the search has no way to
 * find out: it repeats boards for ever, or the space is far too large. A limit on time or
 * expansions counts as a way. */
bool search_is_endless(const SearchConfig *config, const Board *start, const Board *goal);

#endif
