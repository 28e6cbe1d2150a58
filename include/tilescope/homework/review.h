/* All that can be said of a student's log: the search that it is, the rules that follow it longest,
 * and the first step at which it goes wrong. The command line and the window both show a review. */
#ifndef TILESCOPE_HOMEWORK_REVIEW_H
#define TILESCOPE_HOMEWORK_REVIEW_H

#include "tilescope/homework/trace_match.h"

/* What the student has not said, and the review is to work out. */
typedef struct {
    bool algorithm;
    bool heuristic;
} Unknowns;

typedef struct {
    Transcript transcript; /* its memory is the caller's */
    Question question;     /* with the algorithm and the heuristic that were worked out */
    TraceMatch match;
    TraceVerdict verdict;
    size_t search_end; /* the boards from here on are the solution, printed afterwards */
    uint32_t *steps;   /* for each followed board, the step in which it left the frontier */
    bool is_path;      /* its boards, just as they come, lead from the start to the goal */
    bool is_too_long;  /* that path is not the best one, which the algorithm given would find */
    Text path_words;

    bool has_difference;
    Difference difference;
} Review;

/* The transcript must outlive the review. NULL if memory runs out. An interruption counts as time
 * running out.
 */
Review *review_create(const Question *question, Unknowns unknowns, const Transcript *transcript,
                      CancelToken cancel);
void review_destroy(Review *review);

/* The search under the rules that follow the log longest. */
SearchConfig review_config(const Review *review);

/* How many boards the log's search has, without echoes or a solution. */
size_t review_board_count(const Review *review);

/* Whether nothing was found to be wrong. */
bool review_passes(const Review *review);

#endif
