/* The inside of a search, which the loop, the algorithms and the fast paths share. */
#ifndef TILESCOPE_SEARCH_ENGINE_H
#define TILESCOPE_SEARCH_ENGINE_H

#include "search/frontier.h"
#include "search/node_pool.h"
#include "tilescope/puzzle/space.h"
#include "tilescope/search/search.h"

#include <stddef.h>

/* The moves open to the blank on one cell, in the order in which their children are added. */
typedef struct {
    int count;
    struct {
        Move move;
        int cell;
    } moves[MOVE_COUNT];
    int place_of[MOVE_COUNT]; /* each legal move's index in `moves` */
} LegalMoves;

/* How a search remembers the boards that its duplicates rule asks about; see reached.h. */
typedef enum {
    REACHED_NOWHERE,
    REACHED_IN_INDEX,   /* every board, with its node, in the node pool's hash index */
    REACHED_IN_BIT_SET, /* every board, as one bit */
    REACHED_ON_PATH,    /* the boards on the current path, in the hash index */
} ReachedKind;

/* What stays the same from the first step to the last. */
typedef struct {
    SearchConfig config;
    const Algorithm *algorithm;
    const Heuristic *heuristic; /* or NULL */
    Costs costs;
    GoalTest goal_test;
    Duplicates duplicates;

    ReachedKind reached;
    Space space; /* numbers the boards for a bit set */
    /* Depth-first with no record of boards: a finished subtree's nodes are used again. */
    bool recycles_nodes;
    Board start;
    Board goal;
    StateShape shape;
    State goal_state;
    Estimator estimator;
    SearchObserver observer;
    LegalMoves legal_moves[MAX_CELLS];
} Plan;

/* What a search remembers of boards, beside the node pool's index. */
typedef struct {
    uint8_t *bit_set;
    NodeId path_end;     /* the deepest node of an indexed path */
    NodePool all_rounds; /* the distinct boards of a deepening search, only to count them */
} Reached;

struct Search {
    Plan plan;
    SearchStatus status;
    SearchCounters counters;
    Budget budget;
    NodePool pool;
    Frontier frontier;
    Reached reached;
    NodeId current;
    double next_bound;  /* the least bound that would let this round go further, or INFINITY */
    int64_t until_poll; /* work left before the next look at the clock */
    double resumed_at;
    SearchResult result;

    const FastPath *fast_path; /* the one that `fast_state` belongs to, if there is any */
    void *fast_state;
    max_align_t own_state[]; /* the algorithm's */
};

/* A node that has been generated but not yet added. */
typedef struct {
    State state;
    NodeId parent;
    Move move;
    uint32_t depth;
    PathCost g;
    double h;
} Child;

static ALWAYS_INLINE Node *engine_node(const Search *search, NodeId id) {
    assert(id < search->pool.count);
    return pool_node(&search->pool, id);
}

static ALWAYS_INLINE bool engine_has_goal_board(const Search *search, NodeId id) {
    return state_equal(search->plan.shape, engine_node(search, id)->state,
                       search->plan.goal_state.words);
}

/* h of a stored node; 0 without a heuristic. */
static inline double engine_estimate(const Search *search, NodeId id) {
    if (!search->plan.heuristic)
        return 0;
    uint8_t tiles[MAX_CELLS];
    state_to_tiles(search->plan.shape, engine_node(search, id)->state, tiles);
    return estimator_value(&search->plan.estimator, tiles);
}

static ALWAYS_INLINE SearchEvent engine_event_of(const Search *search, SearchEventKind kind,
                                                 NodeId id) {
    const Node *node = engine_node(search, id);
    return (SearchEvent){.kind = kind,
                         .node = id,
                         .depth = node->depth,
                         .g = pool_path_cost(&search->pool, node),
                         .state = node->state,
                         .counters = &search->counters,
                         .parent = NO_NODE};
}

/* Tells the observer what has happened to a stored node, if it wants that kind of event. */
static ALWAYS_INLINE void engine_notify(const Search *search, SearchEventKind kind, NodeId id) {
    const SearchObserver *observer = &search->plan.observer;
    if (observer->events & kind) {
        const SearchEvent event = engine_event_of(search, kind, id);
        observer->on_event(observer->context, search, &event);
    }
}

/* The same for a child. `id` is the stored node that has its board, or NO_NODE. */
static ALWAYS_INLINE void engine_notify_of_child(const Search *search, SearchEventKind kind,
                                                 NodeId id, const Child *child) {
    const SearchObserver *observer = &search->plan.observer;
    if (observer->events & kind) {
        const SearchEvent event = {.kind = kind,
                                   .node = id,
                                   .depth = child->depth,
                                   .g = child->g,
                                   .state = child->state.words,
                                   .counters = &search->counters,
                                   .parent = child->parent,
                                   .move = child->move,
                                   .h = child->h};
        observer->on_event(observer->context, search, &event);
    }
}

static ALWAYS_INLINE void count_stored(SearchCounters *counters, uint64_t stored) {
    counters->stored = stored;
    counters->max_stored = max_u64(counters->max_stored, stored);
}

/* A node has left the frontier unexpanded. Only the rule `reached` must still remember it. */
static ALWAYS_INLINE void engine_let_go(Search *search, SearchEventKind why, NodeId id) {
    search->counters.stored -= search->plan.duplicates != DUPLICATES_REACHED;
    engine_notify(search, why, id);
}

static ALWAYS_INLINE void engine_count_memory(Search *search) {
    search->counters.bytes = search->budget.used;
    search->counters.peak_bytes = search->budget.peak;
}

#endif
