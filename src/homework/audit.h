/* Checks a best-first search by its log alone, so that no rule for ties comes into it. */
#ifndef TILESCOPE_HOMEWORK_AUDIT_H
#define TILESCOPE_HOMEWORK_AUDIT_H

#include "tilescope/homework/trace_match.h"

typedef struct {
    size_t checked;       /* boards at the head of the log */
    bool takes_worst;     /* at every step it had a choice, and there were enough to tell */
    bool has_passed_over; /* it took a board while a better one waited: */
    size_t at;
    double their_rank, better_rank;
    Board better;
    size_t parent_at;
    Move move;
} LogAudit;

/* Checks nothing unless the algorithm has one priority queue, and memory allows. */
LogAudit audit_log(const Question *question, const SearchConfig *config,
                   const Transcript *transcript);

#endif
