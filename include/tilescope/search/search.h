/* A search as a resumable object: create it, advance it by so many steps, and it returns a
 * status. The window, the command line and the tests all drive this one engine. An observer may
 * be told of each thing that happens to a node. */
#ifndef TILESCOPE_SEARCH_SEARCH_H
#define TILESCOPE_SEARCH_SEARCH_H

#include "tilescope/puzzle/branch.h"
#include "tilescope/search/algorithm.h"
#include "tilescope/search/heuristic.h"

#define SEARCH_TO_THE_END UINT64_MAX

typedef enum {
    SEARCH_RUNNING,
    SEARCH_SOLVED,
    SEARCH_UNSOLVABLE,
    SEARCH_STUCK,
    SEARCH_LIMIT,
    SEARCH_CANCELLED,
} SearchStatus;

typedef struct {
    /* A step is an expansion, or the last look at the frontier, which ends the search. */
    uint64_t steps;
    uint64_t popped; /* nodes expanded, skipped or at the depth limit, and a goal that was popped */
    uint64_t expanded;
    uint64_t generated;
    uint64_t reached; /* 0 unless config_stores_boards */
    uint64_t frontier;
    uint64_t max_frontier;
    /* The nodes that the algorithm has to hold, whatever this program spends on them: those that
     * wait, those expanded that it has not backtracked over, and those kept to tell a duplicate. */
    uint64_t stored;
    uint64_t max_stored;
    uint32_t max_depth;
    uint32_t round;           /* of a deepening search, or 1 more than the restarts made */
    double bound;             /* on depth or on f, as the algorithm's BoundKind says */
    double temperature;       /* of annealing, in this step */
    uint32_t sideways_steps;  /* that hill climbing has just taken in a row */
    uint32_t walk_moves_left; /* of a restart's random walk, with the one of this step */
    uint64_t best_length;     /* of a search that goes on improving its solution; otherwise 0 */
    uint64_t bytes;
    uint64_t peak_bytes;
    double seconds; /* spent inside search_advance */
} SearchCounters;

/* A copy of one node. */
typedef struct {
    Board board;
    Move move; /* the one that made it; MOVE_NONE at the root */
    uint32_t depth;
    PathCost g;
    double h;       /* 0 without a heuristic; INFINITY if it knows that there is no solution */
    double f;       /* g + h, with h weighted if the algorithm has a weight */
    bool from_goal; /* its root is the goal, from which `move`, `depth` and `g` then count */
} NodeView;

typedef struct {
    SearchStatus status;
    SearchCounters counters;
    Path path;     /* when solved; already replayed to the goal */
    PathCost cost; /* of the path */
    bool shortest; /* the fewest moves; like the next, true only where that is guaranteed */
    bool cheapest;
    Text reason; /* when not solved: why, in a sentence */
    Text advice; /* and what to try instead; may be empty */
} SearchResult;

typedef enum {
    EVENT_ADDED = 1 << 0,    /* the node has just joined the frontier */
    EVENT_EXPANDED = 1 << 1, /* the node's children have just been added */
    EVENT_GOAL = 1 << 2,     /* the node has been found to be the goal */

    /* A child was made but not added. `node` is the one that already has its board, if the search
     * keeps track of that, and otherwise NO_NODE. */
    EVENT_DROPPED = 1 << 3,
    EVENT_OVER_BOUND = 1 << 4, /* or refused by annealing */

    /* The node left the frontier unexpanded. */
    EVENT_AT_LIMIT = 1 << 5,
    EVENT_SKIPPED = 1 << 6,
    EVENT_SUPERSEDED = 1 << 7,
    EVENT_DISCARDED = 1 << 8,

    /* Its subtree has been forgotten, and it waits again, with the event's `backed_up_f`. */
    EVENT_BACKED_UP = 1 << 9,

    EVENT_ALL = (1 << 10) - 1,
} SearchEventKind;

typedef struct {
    SearchEventKind kind;
    NodeId node;
    uint32_t depth;
    PathCost g;
    const uint64_t *state;          /* the board, in the form of state.h */
    const SearchCounters *counters; /* as they stand now, but for `seconds` */

    /* Only of a child, whether it was added or not. A root has no parent and no move. */
    NodeId parent;
    Move move;
    double h;

    double backed_up_f;
} SearchEvent;

/* `on_event` and `cancel` are optional, and are called on the thread that advances the search. */
typedef struct {
    void *context;
    unsigned events; /* of SearchEventKind: those to pass to on_event */
    void (*on_event)(void *context, const Search *search, const SearchEvent *event);
    /* Asked every millisecond or so; true ends the search as SEARCH_CANCELLED. */
    CancelToken cancel;
} SearchObserver;

/* `goal` must have the size of `start`, and `observer` may be NULL. Returns NULL if memory runs
 * out. The search may be over at once, as when parity rules the goal out. */
Search *search_create(const SearchConfig *config, const Board *start, const Board *goal,
                      const SearchObserver *observer);
void search_destroy(Search *search);

/* Goes back to before the first step and frees the nodes, but keeps the heuristic's tables. */
void search_restart(Search *search);

/* The same, but from then on under the four rules of `rules`. */
void search_change_rules(Search *search, const SearchConfig *rules);

SearchStatus search_advance(Search *search, uint64_t steps);

/* Changes which events the observer gets. A search that has run without one, other than
 * EVENT_EXPANDED or EVENT_GOAL, may be unable to give it until it is restarted. */
void search_observe(Search *search, unsigned events);

/* Ends the search at a time limit, for a caller that keeps the clock itself. */
void search_stop_for_time(Search *search, double seconds_allowed);

SearchStatus search_status(const Search *search);
const SearchCounters *search_counters(const Search *search);

/* The node last expanded: the start before the first step, the goal once solved. A search that
 * keeps no nodes, such as `auto` on a large board, leaves it at the start until then. */
NodeView search_current(const Search *search);

/* The path to that node. */
Branch search_current_branch(const Search *search);

/* The node of an event, while that event is being handled. */
NodeView search_node(const Search *search, NodeId node);

/* Shows `visit` the boards in the frontier, in no set order and at most `most` of them. */
void search_visit_frontier(const Search *search, size_t most,
                           void (*visit)(void *context, const uint64_t *state), void *context);

/* Moves the outcome of a finished search to the caller, who frees it with search_result_free. */
SearchResult search_take_result(Search *search);
void search_result_free(SearchResult *result);

/* Creates, runs and destroys a search. Having no memory to create it is a SEARCH_LIMIT too. */
SearchResult search_run(const SearchConfig *config, const Board *start, const Board *goal,
                        const SearchObserver *observer);

/* The result of a search that could not even be created. */
SearchResult search_result_without_memory(void);

/* As in JSON: "solved", "limit". */
const char *search_status_name(SearchStatus status);

#endif
