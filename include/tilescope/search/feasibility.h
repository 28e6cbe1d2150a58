/* Whether a search is worth starting. */
#ifndef TILESCOPE_SEARCH_FEASIBILITY_H
#define TILESCOPE_SEARCH_FEASIBILITY_H

#include "tilescope/search/config.h"

/* A rule of thumb: true if the search will very likely run out of memory, or run for many minutes.
 */
bool search_is_infeasible(const SearchConfig *config, const Board *start, const Board *goal);

#endif
