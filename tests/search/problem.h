/* A search to run, written as on the command line, and what the tests ask of its result. */
#ifndef TESTS_SEARCH_PROBLEM_H
#define TESTS_SEARCH_PROBLEM_H

#include "tilescope/search/search.h"

typedef struct {
    SearchConfig config;
    Board start;
    Board goal;
} Problem;

/* Reads options such as "-a astar:misplaced --order LRUD", without the product's parser. */
SearchConfig config_of(const char *options);

/* `goal` is the name of a pattern, or a board in the printed form. */
Problem problem_of(const char *start, const char *goal, const char *options);

/* Names the problem in a failure, fully enough to run it again. */
Text problem_text(const Problem *problem);

SearchResult problem_run(const Problem *problem);
Search *problem_begin(const Problem *problem, const SearchObserver *observer);

/* Runs the search to its end and destroys it. */
SearchResult finish(Search *search);

/* The blank's moves, as far as they fit. */
Text letters_of(const Path *path);

/* Fails unless the result is a path that leads from the start to the goal. */
void assert_solves(const Problem *problem, const SearchResult *result);

/* Every counter but those of time and memory. */
void assert_same_counters(const Problem *problem, const SearchCounters *actual,
                          const SearchCounters *expected);

/* The status, the path and those counters. */
void assert_same_result(const Problem *problem, const SearchResult *actual,
                        const SearchResult *expected);

#endif
