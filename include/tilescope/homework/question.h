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

/* The cost of a cheapest solution. False if there is none, or if it would take long to find. */
bool question_least_cost(const Question *question, PathCost *cost);

/* When to give a question up. */
typedef struct {
    double at;
    CancelToken cancel; /* `is_requested` may be NULL */
} Deadline;

Deadline deadline_for(const Question *question, CancelToken cancel);
bool deadline_is_due(const Deadline *deadline);

/* The searches of one puzzle under one combination after another. A search keeps its heuristic's
 * tables, so there is one that counts the blank and one that does not. */
typedef struct {
    Question question;
    SearchObserver observer;
    Search *searches[2];
} Trials;

/* The search at its beginning under these rules, until the next call. NULL if memory runs out. */
Search *trials_begin(Trials *trials, Combination rules);
void trials_close(Trials *trials);

#endif
