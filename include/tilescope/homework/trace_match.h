/* Which rules follow a student's expansions longest, and what happens where they part. */
#ifndef TILESCOPE_HOMEWORK_TRACE_MATCH_H
#define TILESCOPE_HOMEWORK_TRACE_MATCH_H

#include "tilescope/homework/fits.h"
#include "tilescope/homework/question.h"
#include "tilescope/homework/transcript.h"

/* From worst to best, among combinations that follow equally far. */
typedef enum {
    VERDICT_UNDECIDED, /* a limit or the deadline came first */
    VERDICT_RUNS_ON,   /* the search is over, but the transcript is not */
    VERDICT_DIFFERS,
    VERDICT_STOPS_EARLY, /* the transcript is over, but the search is not */
    VERDICT_SAME,
} TraceVerdict;

typedef struct {
    TraceVerdict verdict;
    size_t followed; /* boards of the transcript, from the first */
    bool lists_goal; /* the last of those is the goal, which is found but never expanded */
} Agreement;

typedef struct {
    Agreement best;
    Fits fits;        /* all that do as well, those closest to the question's own rules first */
    bool lacks_start; /* so that the transcript's first board is that of step 2 */
    int tried;
    int undecided;
} TraceMatch;

/* Returns false if there is no memory to begin. An interruption counts as time running out. */
bool trace_match(const Question *question, const Transcript *transcript, CancelToken cancel,
                 TraceMatch *match);

/* The first step on which the transcript and the first fit disagree. */
typedef struct {
    uint64_t step;
    bool has_ours; /* false if the search has nothing left to take */
    Board ours;
    Text why_ours;
    bool has_theirs; /* false if the transcript stops early */
    Board theirs;
    Text why_not_theirs;
} Difference;

/* difference.c. For a verdict that is neither SAME nor UNDECIDED. Fails if memory runs out. */
bool difference_explain(const Question *question, const Transcript *transcript,
                        const TraceMatch *match, Difference *difference);

#endif
