/* Which rules follow a student's expansions longest, and what happens where they part. */
#ifndef TILESCOPE_HOMEWORK_TRACE_MATCH_H
#define TILESCOPE_HOMEWORK_TRACE_MATCH_H

#include "tilescope/homework/fits.h"
#include "tilescope/homework/question.h"
#include "tilescope/homework/transcript.h"

/* Up to SAME, from worst to best among combinations that follow equally far. */
typedef enum {
    VERDICT_UNDECIDED, /* a limit or the deadline came first */
    VERDICT_RUNS_ON,   /* the search is over, but the transcript is not */
    VERDICT_DIFFERS,
    VERDICT_STOPS_EARLY, /* the transcript is over, but the search is not */
    VERDICT_SAME,
    /* Only a review gives these. */
    VERDICT_WRONG_VALUE,   /* a g, h or f is wrong before any board is */
    VERDICT_OVERESTIMATES, /* the search is followed, but only by counting the blank */
    VERDICT_PATH,          /* the transcript is a solution, and no search */
    VERDICT_BROKEN_PATH,
} TraceVerdict;

/* The first g, h or f that the transcript has wrong. */
typedef struct {
    char letter; /* 0 if there is none */
    size_t at;   /* the index of its board */
    uint64_t step;
    double theirs, ours;
} WrongValue;

/* How far one search goes along with a transcript. The boards from `first` up to `end` are
 * followed. */
typedef struct {
    TraceVerdict verdict;
    size_t first; /* those before it are echoes of the start */
    size_t end;
    uint64_t next_step; /* the first that is not followed */
    size_t unexpanded;  /* followed boards that were popped or cut off, and not expanded */
    bool lacks_start;   /* so that the first board is that of step 2 */
    bool lists_goal;    /* the last followed is the goal, which is found but never expanded */
    WrongValue wrong;
} Agreement;

static inline size_t agreement_followed(const Agreement *agreement) {
    return agreement->end - agreement->first;
}

/* How many boards are followed with all their values right. */
static inline size_t agreement_sound(const Agreement *agreement) {
    return (agreement->wrong.letter ? agreement->wrong.at : agreement->end) - agreement->first;
}

/* Whether every board of the transcript's search is accounted for. */
static inline bool agreement_is_whole(const Agreement *agreement) {
    return (agreement->verdict == VERDICT_SAME || agreement->verdict == VERDICT_STOPS_EARLY) &&
           !agreement->wrong.letter;
}

/* Whether `other` does so much better than `usual` that chance does not explain it. */
bool agreement_clearly_beats(const Agreement *other, const Agreement *usual);

typedef struct {
    Agreement best;
    Fits fits; /* all that do as well, the likeliest first */
    int tried;
    int undecided;
} TraceMatch;

/* Returns false if memory runs out. */
bool trace_match(const Question *question, const Transcript *transcript, Deadline deadline,
                 TraceMatch *match);

/* The same for one combination. Unless it is NULL, `steps` gets the step in which each followed
 * board left the frontier. */
bool trace_follow(const Question *question, const Transcript *transcript, Combination rules,
                  CancelToken cancel, Agreement *agreement, uint32_t *steps);

/* The first step on which a transcript and a search disagree. */
typedef struct {
    uint64_t step;
    size_t at;     /* the index of their board, or of where it is missing */
    bool has_ours; /* false if the search has nothing left to take */
    Board ours;
    Text why_ours;
    bool has_theirs; /* false if the transcript stops early */
    Board theirs;
    Text why_not_theirs;
    Text hint; /* where to look in the program; may be empty */
} Difference;

/* difference.c. For an agreement that has a wrong value, or is neither SAME nor UNDECIDED. Fails if
 * memory runs out. */
bool difference_explain(const Question *question, const Transcript *transcript, Combination rules,
                        const Agreement *agreement, Difference *difference);

#endif
