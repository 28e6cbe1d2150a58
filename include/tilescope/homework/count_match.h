/* Which rules make a search expand as many nodes as a student's did. */
#ifndef TILESCOPE_HOMEWORK_COUNT_MATCH_H
#define TILESCOPE_HOMEWORK_COUNT_MATCH_H

#include "tilescope/homework/fits.h"
#include "tilescope/homework/question.h"

/* Where a search that may go round in circles is given up, unless the question has a limit. */
enum { MATCH_ENDLESS_EXPANSIONS = 1000000 };

typedef struct {
    uint64_t expanded;
    Fits fits; /* empty if there is no such count */
} NearCount;

/* In each list of fits, those closest to the question's own rules come first. */
typedef struct {
    uint64_t wanted;
    Fits exact;
    Fits with_goal; /* these expand one node fewer, and then find the goal */
    NearCount below;
    NearCount above;
    uint64_t horizon; /* no search was followed further, so `above` is at most this */

    int tried;      /* how many combinations there are, the undecided included */
    int past_limit; /* undecided at the limit on expansions or memory */
    int out_of_time;
} CountMatch;

/* Returns false if there is no memory to begin. An interruption counts as time running out. */
bool count_match(const Question *question, uint64_t wanted, CancelToken cancel, CountMatch *match);

#endif
