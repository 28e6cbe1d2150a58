/* Functions that one algorithm lends to others. */
#ifndef TILESCOPE_SEARCH_ALGORITHMS_SHARED_H
#define TILESCOPE_SEARCH_ALGORITHMS_SHARED_H

#include "search/loop.h"
#include "search/pseudocode.h"
#include "tilescope/puzzle/random.h"
#include "tilescope/search/waiting.h"

/* bfs.c */
bool is_always_optimal(const SearchConfig *config);

/* dls.c */
bool is_at_depth_limit(Search *search, NodeId node);

/* iddfs.c */
void begin_next_round(Search *search);
bool is_optimal_unless_boards_are_stored(const SearchConfig *config);

/* anneal.c: one of the node's legal moves other than `barred`, each as likely as the next. */
Move draw_move(const Search *search, NodeId node, Move barred, Random *random);

/* For a local search that stays where it is: takes the current node a second time. */
NodeId take_current_again(Search *search);

/* rbfs.c: the children just added, and then the siblings along the path from the deepest up, each
 * with its stored f. Returns their number. */
size_t recursion_list_waiting(const Search *search, WaitingNode *nodes);

/* ucs.c */
bool goal_test_is_safe(const SearchConfig *config);

/* greedy.c */
double priority_by_h(const SearchConfig *config, PathCost g, double h);

#endif
