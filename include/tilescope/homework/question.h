/* What a student's result is checked against. */
#ifndef TILESCOPE_HOMEWORK_QUESTION_H
#define TILESCOPE_HOMEWORK_QUESTION_H

#include "tilescope/base/cancel.h"
#include "tilescope/homework/combination.h"

enum { MATCH_DEFAULT_SECONDS = 4 };

typedef struct {
    Board start;
    Board goal;
    /* Its limit on time is for all the searches together; those on expansions and memory are for
     * each. Parity is never checked, since a student's program may not check it either. */
    SearchConfig config;
    unsigned fixed_rules; /* a bit for each RuleKind that keeps the config's value */
} Question;

/* The time that a question may take. */
double question_seconds(const Question *question);

/* When to give a question up. */
typedef struct {
    double at;
    CancelToken cancel; /* `is_requested` may be NULL */
} Deadline;

Deadline deadline_for(const Question *question, CancelToken cancel);
bool deadline_is_due(const Deadline *deadline);

/* A search of the question's puzzle, to be given each combination by question_restart. NULL if
 * memory runs out. */
Search *question_search(const Question *question, const SearchObserver *observer);
void question_restart(const Question *question, Search *search, Combination rules);

#endif
