/* An algorithm is one file in src/search/algorithms/. It declares what it is, for the menus, the
 * explanations and the homework checks, and supplies the few functions by which it differs from the
 * general loop in src/search/loop.c. The menu, the help and the option parser all read the table of
 * algorithms. */
#ifndef TILESCOPE_SEARCH_ALGORITHM_H
#define TILESCOPE_SEARCH_ALGORITHM_H

#include "tilescope/search/config.h"

typedef struct Search Search;
typedef struct FastPath FastPath;
typedef struct Pseudocode Pseudocode;

/* A node's index in the node pool of its search. */
typedef uint32_t NodeId;
#define NO_NODE UINT32_MAX

typedef enum { FAMILY_UNINFORMED, FAMILY_INFORMED, FAMILY_LOCAL, FAMILY_COUNT } AlgorithmFamily;

extern const char *const family_titles[FAMILY_COUNT];

/* How an algorithm goes about its work. */
typedef enum {
    KIND_SYSTEMATIC,          /* grows one tree, and keeps each node until its turn comes */
    KIND_ITERATIVE_DEEPENING, /* starts again with a higher bound when the frontier is empty */
    KIND_BIDIRECTIONAL,       /* grows a second tree, with the goal as its root */
    KIND_RECURSIVE, /* keeps one path and its siblings, and forgets the subtrees that it leaves */
    KIND_BEAM,      /* finishes each depth before the next, keeping only its best nodes */
    KIND_LOCAL,     /* keeps only the current node and its children */
    KIND_CONSTRUCTIVE, /* works out a solution by a method, and follows it */
    KIND_PORTFOLIO,    /* runs other algorithms, and keeps no nodes of its own */
} AlgorithmKind;

typedef enum {
    FRONTIER_QUEUE,
    FRONTIER_STACK,
    FRONTIER_PRIORITY,
    FRONTIER_RECURSION, /* the siblings along one path, from which the algorithm itself chooses */
    FRONTIER_KIND_COUNT
} FrontierKind;

typedef struct {
    const char *title; /* "Queue" */
    const char *first; /* "oldest": the node that it gives first; NULL if that goes by a number */
    const char *place; /* "in the queue" */
} FrontierWords;

extern const FrontierWords frontier_words[FRONTIER_KIND_COUNT];

/* The number by which an algorithm judges a node: a priority, or what a bound on cost limits. */
typedef enum { RANKS_BY_NOTHING, RANKS_BY_G, RANKS_BY_H, RANKS_BY_F } RanksBy;

/* What the bound of a search limits. */
typedef enum { BOUND_NONE, BOUND_DEPTH, BOUND_COST } BoundKind;

/* The choices that have an effect on an algorithm. */
typedef enum {
    USES_HEURISTIC = 1 << 0,
    USES_WEIGHT = 1 << 1,
    USES_DEPTH_LIMIT = 1 << 2,
    USES_TIES = 1 << 3,
    USES_GOAL_TEST = 1 << 4,
    USES_DUPLICATES = 1 << 5,
    USES_BEAM_WIDTH = 1 << 6,
    USES_FAST = 1 << 7,

    USES_TEMPERATURE = 1 << 8, /* and the cooling */
    USES_RESTARTS = 1 << 9,    /* and sideways steps */

    USES_LOOP_RULES = USES_GOAL_TEST | USES_DUPLICATES,
} AlgorithmUses;

/* An algorithm's colour by name; each theme gives it a value. */
typedef enum {
    HUE_SKY,
    HUE_ORANGE,
    HUE_SAND,
    HUE_VIOLET,
    HUE_BLUE,
    HUE_CYAN,
    HUE_CORAL,
    HUE_PINK,
    HUE_LIME,
    HUE_MINT,
    HUE_YELLOW,
    HUE_SILVER,
    HUE_COUNT,
} Hue;

enum { MAX_FAST_PATHS = 2 };

struct Algorithm {
    /* ---- What it is ---- */

    const char *name;    /* on the command line */
    const char *alias;   /* another name that courses use, or NULL */
    const char *title;   /* for people */
    const char *summary; /* one sentence on what it does */
    AlgorithmFamily family;
    AlgorithmKind kind;
    Hue hue;
    FrontierKind frontier;
    RanksBy ranks_by;
    BoundKind bound;
    unsigned uses; /* of AlgorithmUses */
    /* Each of these three also holds where the algorithm does not use the choice. */
    GoalTest default_goal_test;
    Duplicates default_duplicates;
    Ties default_ties;
    /* Whether a solution found under this config is sure to be a best one: a cheapest if the
     * algorithm goes by g, and otherwise one with the fewest moves. NULL for never. */
    bool (*is_optimal)(const SearchConfig *config);
    /* Writes its pseudocode under this config, with src/search/pseudocode.h. If NULL, that is the
     * general loop as these declarations shape it. */
    void (*write_code)(Pseudocode *code, const SearchConfig *config);

    /* ---- Where it differs from the general loop, in the order in which the loop asks ----
     * Any may be NULL, except that a priority queue needs `priority`. */

    /* Adds the roots. Without it, the one root is the start. */
    void (*begin)(Search *search);
    /* Takes the next node, or NO_NODE. Without it, that is the first of the frontier. */
    NodeId (*pop)(Search *search);
    /* The frontier is empty: begins another round, or ends the search with its own reason. */
    void (*on_empty_frontier)(Search *search);
    /* Asked of a node that has the goal's board. Without it, every such node is a solution. */
    bool (*is_solution)(const Search *search, NodeId node);
    /* True leaves a node unexpanded, after the goal test. */
    bool (*cuts_off_node)(Search *search, NodeId node);
    /* False leaves out the child that `move` would make at that depth. */
    bool (*allows_move)(const Search *search, uint32_t depth, Move move);
    /* True lets a child replace the node that reached its board earlier, at `known_g`. Without it,
     * the first path to a board is the one that counts. */
    bool (*is_better_path)(PathCost g, PathCost known_g);
    /* True adds a child although the rule would drop it as a duplicate. */
    bool (*keeps_duplicate)(const Search *search);
    /* Told of a child of `parent` that was dropped because `known` has its board. */
    void (*on_duplicate)(Search *search, NodeId parent, Move move, NodeId known);
    /* True keeps a child that is no duplicate out of the frontier. */
    bool (*cuts_off_child)(Search *search, PathCost g, double h);
    /* The lowest goes first. */
    double (*priority)(const SearchConfig *config, PathCost g, double h);

    /* Whether the root above a node is the goal. Without it, none is. */
    bool (*is_from_goal)(const Search *search, NodeId node);
    /* Does the whole search as one step, in place of the loop, and ends it. It keeps the counters
     * up to date whenever it calls ending_poll. */
    void (*solve)(Search *search);

    /* The size of its own state in `search->own_state`, which is all zeros when a search begins,
     * and how to free what that state holds. */
    size_t own_state_bytes;
    void (*free_own_state)(Search *search);

    /* Quicker ways to do the same work, the preferred one first; see src/search/fast/fast_path.h.
     */
    const FastPath *fast_paths[MAX_FAST_PATHS];
};

/* It stands for others, as config_for_size says, and so is not in the table. */
extern const Algorithm algorithm_auto;

int algorithm_count(void);
const Algorithm *algorithm_at(int index);
/* NOT_IN_TABLE for an algorithm that has no row. */
int algorithm_index(const Algorithm *algorithm);

/* The algorithms family by family, as the menus list them. Auto, if wanted, makes one more. */
const Algorithm *algorithm_in_menu(int place, bool has_auto);

/* The steps after which annealing is frozen. */
uint64_t annealing_steps(const SearchConfig *config);

/* NULL if there is none of that name or alias. */
const Algorithm *algorithm_named(const char *name);

static inline bool algorithm_uses(const Algorithm *algorithm, AlgorithmUses choice) {
    return (algorithm->uses & choice) != 0;
}

static inline bool algorithm_deepens(const Algorithm *algorithm) {
    return algorithm->kind == KIND_ITERATIVE_DEEPENING;
}

static inline bool algorithm_is_bidirectional(const Algorithm *algorithm) {
    return algorithm->kind == KIND_BIDIRECTIONAL;
}

static inline bool algorithm_is_recursive(const Algorithm *algorithm) {
    return algorithm->kind == KIND_RECURSIVE;
}

static inline bool algorithm_anneals(const Algorithm *algorithm) {
    return algorithm_uses(algorithm, USES_TEMPERATURE);
}

static inline bool algorithm_is_constructive(const Algorithm *algorithm) {
    return algorithm->kind == KIND_CONSTRUCTIVE;
}

/* Whether it compares only nodes of one depth, and throws away those that lose. */
static inline bool algorithm_discards_nodes(const Algorithm *algorithm) {
    return algorithm->kind == KIND_BEAM || algorithm->kind == KIND_LOCAL;
}

/* Whether a cheaper path to a known board replaces the first, under the rule `reached`. */
static inline bool algorithm_takes_cheaper_paths(const Algorithm *algorithm) {
    return algorithm->is_better_path != NULL;
}

/* Whether it ranks or bounds nodes by g, so that the costs of moves steer it. */
static inline bool algorithm_goes_by_cost(const Algorithm *algorithm) {
    return algorithm->ranks_by == RANKS_BY_G || algorithm->ranks_by == RANKS_BY_F;
}

/* A search that forgets subtrees cannot keep a record of every board. */
static inline bool algorithm_allows_duplicates(const Algorithm *algorithm, Duplicates rule) {
    return rule != DUPLICATES_DEFAULT &&
           (algorithm->kind != KIND_RECURSIVE ||
            (rule != DUPLICATES_REACHED && !rule_skips_expanded_boards(rule)));
}

static inline bool algorithm_has_priority_queue(const Algorithm *algorithm) {
    return algorithm->frontier == FRONTIER_PRIORITY;
}

/* Whether a bound on depth or on f makes it turn back. */
static inline bool algorithm_is_bounded(const Algorithm *algorithm) {
    return algorithm->bound != BOUND_NONE;
}

/* Whether it finds a shortest path under some choice of rules. */
static inline bool algorithm_can_find_shortest(const Algorithm *algorithm) {
    return algorithm->is_optimal != NULL;
}

/* Whether the move order, at least, makes a difference to it. */
static inline bool algorithm_has_rules(const Algorithm *algorithm) {
    return algorithm->kind != KIND_CONSTRUCTIVE && algorithm->kind != KIND_PORTFOLIO;
}

static inline const FrontierWords *algorithm_frontier_words(const Algorithm *algorithm) {
    return &frontier_words[algorithm->frontier];
}

/* 'g', 'h' or 'f'. One that ranks by nothing has only g to show. */
char algorithm_rank_letter(const Algorithm *algorithm);

/* The value of that letter for such a node, whether it orders a frontier or meets a bound. */
double config_rank(const SearchConfig *config, PathCost g, double h);

/* What a priority queue ranks such a node by; 0 for a queue or a stack. */
double config_priority(const SearchConfig *config, PathCost g, double h);

#endif
