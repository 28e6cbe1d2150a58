/* What to tell a student about rules that fit: what they look like in a program, whether they do
 * harm, and how to find out which of several are the true ones. */
#ifndef TILESCOPE_HOMEWORK_ADVICE_H
#define TILESCOPE_HOMEWORK_ADVICE_H

#include "tilescope/homework/counts.h"
#include "tilescope/homework/fits.h"
#include "tilescope/homework/question.h"

/* terms.c: "a heap that compares f alone, as Python's heapq does". */
Text rule_in_code(RuleKind kind, Combination rules, const SearchConfig *config);

/* "the goal counts as expanded", for bits of Counting. */
Text counting_text(unsigned counting);

typedef struct {
    bool is_mistake;
    Text why;
    Text example; /* a board on which the mistake loses the best path; or empty */
} Judgement;

/* examples.c */
Judgement judge_rules(const Question *question, Combination rules, CancelToken cancel);

enum { MOST_PREDICTIONS = 5 };

/* A small board, and the different counts that some of the fits give on it. */
typedef struct {
    Board board;
    Metric metric;
    int count;
    RuleFit fits[MOST_PREDICTIONS];
    uint64_t values[MOST_PREDICTIONS];
} NextBoard;

/* `metrics` has a bit for each that the student reports. False if the likeliest fits agree on
 * every board that was tried. */
bool next_board_find(const Question *question, const Fits *fits, unsigned metrics,
                     CancelToken cancel, NextBoard *next);

#endif
