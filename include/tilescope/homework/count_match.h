/* Which rules give the counts that a student's program reports. */
#ifndef TILESCOPE_HOMEWORK_COUNT_MATCH_H
#define TILESCOPE_HOMEWORK_COUNT_MATCH_H

#include "tilescope/homework/counts.h"
#include "tilescope/homework/fits.h"
#include "tilescope/homework/question.h"

/* Where a search that may go round in circles is given up, unless the question has a limit. */
enum { MATCH_ENDLESS_EXPANSIONS = 1000000 };

typedef struct {
    uint64_t value;
    int set_count;     /* 0 if there is no such count */
    Combination rules; /* the likeliest of those sets */
} NearCount;

/* Rules that give some of the numbers, and the first that they do not give. */
typedef struct {
    RuleFit fit;
    int agreed;
    int row;
    Metric metric;
    bool has_value; /* false if the search was given up, or found no solution */
    uint64_t value;
} PartialFit;

typedef struct {
    Fits fits; /* the likeliest first */

    /* If nothing fits a single number. No search was followed past `horizon`, which is otherwise 0.
     */
    NearCount below;
    NearCount above;
    uint64_t horizon;
    /* If nothing fits several. */
    PartialFit closest;

    int tried;      /* how many combinations there are, the undecided included */
    int past_limit; /* undecided at the limit on expansions or memory */
    int out_of_time;
} CountMatch;

/* One set of rules and one way of counting must fit every row; the question's own boards are not
 * used. Returns false if memory runs out. An interruption counts as time running out. */
bool count_match(const Question *question, const CountRow *rows, int row_count, CancelToken cancel,
                 CountMatch *match);

#endif
