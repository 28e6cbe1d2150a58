/* The searches that have finished on the present board, newest first. */
#ifndef TILESCOPE_MODEL_RACE_RESULTS_H
#define TILESCOPE_MODEL_RACE_RESULTS_H

#include "tilescope/search/search.h"

enum { MAX_RESULTS = 14 };

typedef struct {
    SearchConfig config;
    SearchStatus status;
    SearchCounters counters;
    size_t length;
    PathCost cost;
} PastResult;

typedef struct {
    PastResult items[MAX_RESULTS];
    int count;
} Results;

/* Replaces an earlier result of the same choices or, when the list is full, the oldest. */
void results_add(Results *results, const SearchConfig *config, const SearchResult *result);

#endif
