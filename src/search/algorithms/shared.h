/* Functions that one algorithm lends to others. */
#ifndef TILESCOPE_SEARCH_ALGORITHMS_SHARED_H
#define TILESCOPE_SEARCH_ALGORITHMS_SHARED_H

#include "search/loop.h"

/* bfs.c */
bool always_finds_shortest(const SearchConfig *config);

/* dls.c */
bool is_at_depth_limit(Search *search, NodeId node);

/* iddfs.c */
void begin_next_round(Search *search);
bool finds_shortest_unless_boards_are_stored(const SearchConfig *config);

/* greedy.c */
double priority_by_h(const SearchConfig *config, PathCost g, double h);

#endif
