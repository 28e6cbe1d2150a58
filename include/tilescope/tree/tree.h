/* The tree of a whole search, recorded once. Every node carries the steps at which things happened
 * to it, so the tree at any step is a matter of reading, and going back costs nothing.
 *
 * Some searches expand a node more than once: recursive best-first after it has forgotten the
 * node's subtree, annealing after a refused move, and hill climbing at a restart. Each expansion
 * makes new nodes, which follow the earlier ones among that node's children. */
#ifndef TILESCOPE_TREE_TREE_H
#define TILESCOPE_TREE_TREE_H

#include "tilescope/base/cancel.h"
#include "tilescope/search/contours.h"
#include "tilescope/search/search.h"
#include "tilescope/search/state.h"

/* Room for every board of the 3x3 and all its repeats, which come to 483,841. */
enum { TREE_MAX_NODES = 600000, TREE_MAX_ROOTS = 4096 };

/* A node's place in the order of making. */
typedef uint32_t TreeId;
#define NO_TREE_NODE UINT32_MAX
#define NEVER UINT32_MAX

typedef enum {
    /* Of a node that joins the frontier: */
    FATE_WAITING,
    FATE_EXPANDED,
    FATE_GOAL,
    FATE_AT_LIMIT,   /* tested, but too deep to expand */
    FATE_SKIPPED,    /* its board had been expanded by the time it was taken */
    FATE_SUPERSEDED, /* a cheaper path to its board took its place */
    FATE_DISCARDED,  /* by hill climbing, or for falling outside the beam */
    FATE_FORGOTTEN,  /* by recursive best-first, as it went back above the node's parent */
    FATE_FROZEN,     /* annealing moved there, and then gave up */
    /* Of one that never does: */
    FATE_DUPLICATE,
    FATE_OVER_BOUND,
    FATE_REFUSED, /* a move that annealing did not take */
    FATE_MEETING, /* the board that both ends of a search reached */
    FATE_COUNT,
} Fate;

static inline bool fate_is_dropped(Fate fate) {
    return fate > FATE_GOAL && fate != FATE_MEETING;
}

typedef struct {
    PathCost g;
    double h;
    TreeId parent;
    TreeId first_child; /* children are linked in the move order */
    TreeId next_sibling;
    uint32_t depth;
    uint32_t added_at;         /* the step that made it */
    uint32_t settled_at;       /* the step at which it met its fate, or NEVER */
    uint32_t settled_by;       /* the event that took it from the frontier, if one did */
    uint32_t last_expanded_at; /* the last step that expanded it, or 0 */
    bool is_refused_again;     /* an earlier sibling shows the same move refused */
    uint16_t root;             /* the index of its root */
    uint8_t move;              /* a Move */
    uint8_t fate;              /* a Fate */
} TreeNode;

/* The start of a round or, in a search from both ends, one of the ends. */
typedef struct {
    TreeId node;
    double bound;
} TreeRoot;

/* The circumstances of one step's expansion. */
typedef struct {
    uint32_t earlier; /* the step that expanded the same node before, or 0 */
    /* Of recursive best-first: */
    uint32_t backed_up_at; /* the step that forgot these children, or NEVER */
    double f;              /* the node's stored f until then */
    double backed_up_f;    /* and from then on */
    double limit;
    /* Of local search, as in SearchCounters: */
    double temperature;
    uint32_t restarts;
    uint32_t sideways_steps;
    uint32_t walk_moves_left;
} Expansion;

/* One thing that the search did, in the order of doing. */
typedef struct {
    uint32_t step;
    TreeId node;
    /* For a duplicate, the node that had its board, if the search knew which. For a cheaper path,
     * the node that it replaced, or NO_TREE_NODE if it reopened the board. */
    TreeId known;
    uint16_t kind;   /* a SearchEventKind */
    bool is_cheaper; /* an added child's board had been reached at more cost */
} TreeEvent;

/* A node's time in the frontier: it is there after steps `from` to `until` - 1. */
typedef struct {
    TreeId node;
    uint32_t from;
    uint32_t until;
} FrontierInterval;

typedef struct {
    SearchConfig config;
    Board start;
    StateShape shape;
    Estimator estimator; /* if the algorithm has a heuristic */

    TreeNode *nodes;
    uint64_t *states;
    uint32_t count;
    TreeRoot roots[TREE_MAX_ROOTS];
    int root_count;
    TreeId *expanded;      /* the node of step s is at s - 1 */
    Expansion *expansions; /* likewise */
    uint32_t expanded_count;
    /* Of any nodes that wait together, the one to be popped first comes first. */
    FrontierInterval *intervals;
    uint32_t interval_count;
    TreeEvent *events;
    uint32_t event_count;
    uint32_t most_events_in_a_step;
    double lowest_rank, highest_rank;
    FRange f_range; /* of the ranks; a node needs a band of its own once it is expanded */

    uint32_t steps;
    SearchStatus status; /* SEARCH_RUNNING if the search goes on beyond the tree */
    TreeId goal;         /* or NO_TREE_NODE; where two ends met, the node made last */
    TreeId goal_twin;    /* the other end's node for that board, or NO_TREE_NODE */
} Tree;

/* record.c: runs the search until it ends or has made `most_nodes`, which is at least 100 and at
 * most TREE_MAX_NODES. NULL if memory runs out or it is interrupted. */
Tree *tree_record(const SearchConfig *config, const Board *start, const Board *goal,
                  uint32_t most_nodes, CancelToken cancel);

/* tree.c */
void tree_destroy(Tree *tree);

/* Fills in `intervals`. Returns false if memory runs out. */
bool tree_order_intervals(Tree *tree);

/* The nodes that exist after `step` are those numbered below this. */
uint32_t tree_count_at(const Tree *tree, uint32_t step);

Fate tree_fate_at(const Tree *tree, TreeId node, uint32_t step);
Board tree_board(const Tree *tree, TreeId node);
bool tree_same_board(const Tree *tree, TreeId a, TreeId b);
double tree_f(const Tree *tree, TreeId node);

/* The last step up to `step` that expanded the node, or 0. */
uint32_t tree_expanded_at(const Tree *tree, TreeId node, uint32_t step);

/* Of a step from 1 to `expanded_count`. */
static inline const Expansion *tree_expansion(const Tree *tree, uint32_t step) {
    return &tree->expansions[step - 1];
}

/* Whether the tree of `node_count` nodes shows this one. A forgotten node stays for the step that
 * forgets it, and of the same move refused many times only the first is shown. */
bool tree_shows(const Tree *tree, TreeId node, uint32_t node_count, bool shows_duplicates);

/* The f that the search holds for the node after `step`. Recursive best-first raises it from g + h
 * to the parent's f, and to values backed up from below. */
double tree_f_at(const Tree *tree, TreeId node, uint32_t step);

/* recursion.c: for recursive best-first. */
uint32_t recursion_forgotten_at(const Tree *tree, TreeId node); /* or NEVER */
bool recursion_is_backed_up(const Tree *tree, TreeId node, uint32_t step);
bool recursion_order_intervals(Tree *tree);

/* The node's g, h or f, whichever the algorithm goes by. */
double tree_rank(const Tree *tree, TreeId node);

/* What a priority queue ranks the node by; 0 for a queue or a stack. */
double tree_priority(const Tree *tree, TreeId node);

/* The moves from the root, or the last `most` of them after an ellipsis. */
Text tree_moves_text(const Tree *tree, TreeId node, MovesOf moves_of, int most);

#endif
