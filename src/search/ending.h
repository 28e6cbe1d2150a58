/* The ways in which a search ends. Each sets its status, with a reason and advice in words. Only
 * the first of these calls has an effect. */
#ifndef TILESCOPE_SEARCH_ENDING_H
#define TILESCOPE_SEARCH_ENDING_H

#include "search/engine.h"

void ending_solved(Search *search, NodeId goal);
/* These take over `path`. The second is for a search whose pool still holds only the start. */
void ending_solved_by(Search *search, Path path, bool is_shortest);
void ending_solved_without_nodes(Search *search, Path path, bool is_shortest);

void ending_ruled_out_by_parity(Search *search);
void ending_ruled_out_by_heuristic(Search *search);
void ending_frontier_empty(Search *search);
/* The algorithm gives up. If the board cannot reach the goal anyway, it is unsolvable instead. */
void ending_stuck(Search *search, Text reason, const char *advice);

void ending_out_of_memory(Search *search);
void ending_memory_refused(Search *search); /* an allocation outside the budget failed */
void ending_without_tables(Search *search, TablesOutcome outcome);
/* Takes the place of any other ending, which may rest on a value that was never given. */
void ending_if_heuristic_failed(Search *search);
void ending_too_deep(Search *search);
void ending_expansion_limit(Search *search);
void ending_cancelled(Search *search);

/* Ends the search if its time is up or the observer cancels it, and says whether it is over. */
bool ending_poll(Search *search);

/* A token that polls, for long work such as growing a hash table. */
CancelToken ending_cancel_token(Search *search);

/* In nodes looked at: about a millisecond on the largest boards. */
enum { WORK_BETWEEN_POLLS = 1024 };

/* Counts one node looked at, polls if that is due, and says whether the poll ended the search. */
static ALWAYS_INLINE bool ending_poll_if_due(Search *search) {
    if (--search->until_poll >= 0)
        return false;
    search->until_poll = WORK_BETWEEN_POLLS;
    return ending_poll(search);
}

/* Makes room for one more node, or ends the search and returns false. */
static ALWAYS_INLINE bool make_room_or_end(Search *search, NodePool *pool) {
    if (pool->count < pool->room ||
        pool_make_room(pool, &search->budget, ending_cancel_token(search)))
        return true;
    ending_out_of_memory(search);
    return false;
}

#endif
