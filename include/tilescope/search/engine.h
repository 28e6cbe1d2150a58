/* The inside of a search, for the engine's own files and the algorithms. */
#ifndef TILESCOPE_SEARCH_ENGINE_H
#define TILESCOPE_SEARCH_ENGINE_H

#include "tilescope/search/frontier.h"
#include "tilescope/search/search.h"
#include "tilescope/search/store.h"

/* The moves open to the blank on one cell, in the order their children are added. */
typedef struct {
    int count;
    struct {
        Move move;
        int cell;
    } ways[MOVE_COUNT];
} Exits;

/* What stays the same from the first step to the last. */
typedef struct {
    SearchConfig config;
    const Algorithm *algorithm;
    Duplicates duplicates;
    bool informed;
    bool stores_boards;
    /* Depth-first with no record of boards: a finished subtree's nodes are used again. */
    bool recycles_nodes;
    /* Depth-first paths get too long to walk, so under the `path` rule they are indexed. */
    bool indexes_path;
    Board start;
    Board goal;
    StateShape shape;
    State goal_state;
    Estimator estimator;
    SearchObserver observer;
    Exits exits[MAX_CELLS];
} Plan;

struct Search {
    Plan plan;
    SearchStatus status;
    SearchCounters counters;
    Budget budget;
    Store store;
    Frontier frontier;
    Store earlier_rounds; /* every board of a deepening search that stores them, for `reached` */
    NodeId current;
    NodeId path_end;    /* the deepest node in the index, if the plan indexes the path */
    double next_bound;  /* the least bound that would let this round go further, or INFINITY */
    int64_t until_poll; /* work left before the next look at the clock */
    double resumed_at;
    SearchResult result;
};

/* engine.c: the steps. */
void engine_begin(Search *search);
void engine_run(Search *search, uint64_t steps);

/* The next node that counts, or NO_NODE. */
NodeId engine_take(Search *search);

/* Drops all that waits in the frontier. */
void engine_discard_frontier(Search *search);

/* h of a stored node. */
double engine_estimate(const Search *search, NodeId node);

/* ending.c: the ways to stop. Only the first call has an effect. */
void ending_solved(Search *search, NodeId goal);
void ending_ruled_out_by_parity(Search *search);
void ending_frontier_empty(Search *search);
void ending_stuck(Search *search, Text reason, const char *advice);
void ending_out_of_memory(Search *search);
void ending_too_deep(Search *search);
void ending_expansion_limit(Search *search);

/* Ends the search if its time is up or the observer cancels it, and says whether it is over. */
bool ending_poll(Search *search);

#endif
