/* The inside of a search, for the engine's own files and the algorithms. */
#ifndef TILESCOPE_SEARCH_ENGINE_H
#define TILESCOPE_SEARCH_ENGINE_H

#include "search/frontier.h"
#include "search/node_pool.h"
#include "tilescope/puzzle/space.h"
#include "tilescope/search/search.h"

/* The moves open to the blank on one cell, in the order their children are added. */
typedef struct {
    int count;
    struct {
        Move move;
        int cell;
    } moves[MOVE_COUNT];
    int place_of[MOVE_COUNT]; /* each open move's index in `moves` */
} LegalMoves;

/* What stays the same from the first step to the last. */
typedef struct {
    SearchConfig config;
    const Algorithm *algorithm;
    GoalTest goal_test;
    Duplicates duplicates;
    bool informed;
    /* A rule that stores boards finds them in the store's index or, if all it asks is whether a
     * board is new and the space can be listed, in a bitmap small enough for the CPU's cache. */
    bool indexes_boards;
    bool uses_bit_set;
    Space space;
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
    LegalMoves legal_moves[MAX_CELLS];
} Plan;

/* Where the queue of a search from both ends divides. It holds the rest of the layer being
 * expanded, then the whole of the other end's layer, then the children of the first. */
typedef struct {
    NodeId other_end;
    NodeId children;
} Layers;

typedef struct ExactIdastar ExactIdastar;
typedef struct PackedAstar PackedAstar;

struct Search {
    Plan plan;
    SearchStatus status;
    SearchCounters counters;
    Budget budget;
    NodePool pool;
    Frontier frontier;
    uint8_t *visited;        /* a bit for each rank, if the plan ticks boards */
    NodePool earlier_rounds; /* every board of a deepening search that stores them, for `reached` */
    PackedAstar *astar; /* in place of the store and the frontier, once lean.c has taken over */
    Layers layers;
    ExactIdastar *exact; /* once IDA* has use for it */
    Path route;          /* if the algorithm follows one */
    NodeId current;
    NodeId path_end;    /* the deepest node in the index, if the plan indexes the path */
    double next_bound;  /* the least bound that would let this round go further, or INFINITY */
    int64_t until_poll; /* work left before the next look at the clock */
    double resumed_at;
    SearchResult result;
};

static ALWAYS_INLINE void engine_notify(const Search *search, SearchEventKind kind, NodeId id) {
    const SearchObserver *observer = &search->plan.observer;
    if (observer->events & kind) {
        const Node *node = pool_node(&search->pool, id);
        const SearchEvent event = {
            kind, id, node->g, node->state, &search->counters, .parent = NO_NODE};
        observer->on_event(observer->context, search, &event);
    }
}

static ALWAYS_INLINE void engine_account_for_memory(Search *search) {
    search->counters.bytes = search->budget.used;
    search->counters.peak_bytes = search->budget.peak;
}

static ALWAYS_INLINE bool visit_if_new(uint8_t *visited, Rank rank) {
    const unsigned before = visited[rank / 8];
    visited[rank / 8] = (uint8_t)(before | 1U << rank % 8);
    return !(before >> rank % 8 & 1U);
}

/* engine.c: the steps. */
void engine_begin(Search *search);
void engine_run(Search *search, uint64_t steps);

/* Adds a node without a parent, unless it is a duplicate. */
void engine_add_root(Search *search, const Board *board);

/* Stores the child that `move` makes, but neither counts it nor lets it wait. Returns NO_NODE,
 * having ended the search, if there is no room. */
NodeId engine_store_child(Search *search, NodeId parent, Move move);

/* Whether the root above the node is the goal rather than the start. */
bool engine_is_from_goal(const Search *search, NodeId node);

/* The next node that counts, or NO_NODE. */
NodeId engine_take(Search *search);

/* Drops all but the best `most` of a priority frontier, which go before any node added later. */
void engine_narrow_frontier(Search *search, size_t most);

/* h of a stored node. */
double engine_estimate(const Search *search, NodeId node);

/* flood.c: after the first step, takes up to `steps` plain expansions and returns how many. */
bool bitset_bfs_applies(const Plan *plan);
uint64_t bitset_bfs_run(Search *search, uint64_t steps);

/* batched search/leap.c: the same for IDA*, which it takes over whole subtrees at a time. */
bool exact_idastar_applies(const Plan *plan);
uint64_t exact_idastar_run(Search *search, uint64_t steps);
void exact_idastar_free(ExactIdastar *exact);

/* batched search/deepening.c: the whole of a fast IDA*, on the terms of an Algorithm's `solve`. */
bool parallel_idastar_applies(const Plan *plan);
void parallel_idastar_run(Search *search);

/* lean.c: all the steps of an A* search after the one that brings its store to this size. */
enum { PACKED_ASTAR_FROM_NODES = 1 << 14 };
bool packed_astar_applies(const Plan *plan);
void packed_astar_take_over(Search *search);
void packed_astar_run(Search *search, uint64_t steps);
void packed_astar_visit_frontier(const Search *search, size_t most,
                                 void (*visit)(void *context, const uint64_t *state),
                                 void *context);
void packed_astar_free(Search *search);

/* ending.c: the ways to stop. Only the first call has an effect. */
void ending_solved(Search *search, NodeId goal);
/* For a search that keeps no nodes in the store. It takes over `path`. */
void ending_solved_by(Search *search, Path path, bool is_shortest);
void ending_ruled_out_by_parity(Search *search);
void ending_ruled_out_by_heuristic(Search *search);
void ending_frontier_empty(Search *search);
void ending_stuck(Search *search, Text reason, const char *advice);
void ending_out_of_memory(Search *search);
void ending_memory_refused(Search *search); /* an allocation outside the budget failed */
void ending_without_tables(Search *search, TablesOutcome outcome);
void ending_cancelled(Search *search);
void ending_too_deep(Search *search);
void ending_expansion_limit(Search *search);

/* Ends the search if its time is up or the observer cancels it, and says whether it is over. */
bool ending_poll(Search *search);
CancelToken ending_cancel_token(Search *search);

/* In nodes looked at: about a millisecond on the largest boards. */
enum { WORK_BETWEEN_POLLS = 1024 };

/* Counts one node looked at, and polls if that is due. */
static ALWAYS_INLINE bool engine_is_stopped(Search *search) {
    if (--search->until_poll >= 0)
        return false;
    search->until_poll = WORK_BETWEEN_POLLS;
    return ending_poll(search);
}

#endif
