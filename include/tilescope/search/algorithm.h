/* The table of algorithms, which the menu, the help and the option parser all read. */
#ifndef TILESCOPE_SEARCH_ALGORITHM_H
#define TILESCOPE_SEARCH_ALGORITHM_H

#include "tilescope/search/config.h"

typedef struct Search Search;

/* A node's place in the store of its search. */
typedef uint32_t NodeId;
#define NO_NODE UINT32_MAX

typedef enum { FAMILY_UNINFORMED, FAMILY_INFORMED, FAMILY_COUNT } AlgorithmFamily;

typedef enum { FRONTIER_QUEUE, FRONTIER_STACK, FRONTIER_PRIORITY } FrontierKind;

/* What the bound of a search limits. */
typedef enum { BOUND_NONE, BOUND_DEPTH, BOUND_COST } BoundKind;

/* Code that does one algorithm's work more quickly than the engine's loop, with that algorithm's
 * order built in. Any other algorithm must leave it alone. */
typedef enum {
    FAST_PATH_NONE,
    FAST_PATH_BITSET_BFS,
    FAST_PATH_PACKED_ASTAR,
    FAST_PATH_IDASTAR
} FastPath;

/* The choices that have an effect on an algorithm. */
typedef enum {
    USES_HEURISTIC = 1 << 0,
    USES_WEIGHT = 1 << 1,
    USES_DEPTH_LIMIT = 1 << 2,
    USES_TIES = 1 << 3,
    USES_GOAL_TEST = 1 << 4,
    USES_DUPLICATES = 1 << 5,
    USES_BEAM_WIDTH = 1 << 6,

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

struct Algorithm {
    const char *name;    /* on the command line */
    const char *title;   /* for people */
    const char *summary; /* one sentence on what it does */
    AlgorithmFamily family;
    Hue hue;
    unsigned uses; /* of AlgorithmUses */

    FrontierKind frontier;
    BoundKind bound;
    FastPath fast_path;
    /* Each of these three also holds where the algorithm does not use the choice. */
    GoalTest default_goal_test;
    Duplicates default_duplicates;
    Ties default_ties;
    bool takes_cheaper_paths; /* a board reached again more cheaply re-enters the frontier */
    bool deepens;             /* starts again with a higher bound when the frontier runs out */
    bool from_both_ends;      /* grows a second tree, with the goal as its root */
    bool follows_route;       /* a node's only child is by the next move of the search's route */

    /* The rest may be NULL, except that a priority frontier needs `priority`. */
    bool (*finds_shortest)(const SearchConfig *config);
    double (*priority)(const SearchConfig *config, uint32_t g, double h);
    double (*first_bound)(const SearchConfig *config, double start_h);
    /* Called before the first step, with the start in the frontier. */
    void (*begin)(Search *search);
    /* Takes the next node in place of engine_take. */
    NodeId (*take)(Search *search);
    /* Told of a child of `parent` that was dropped because the index holds it as `known`. */
    void (*on_duplicate)(Search *search, NodeId parent, Move move, NodeId known);
    /* Does the whole search as one step, in place of the engine's loop, and ends it. It keeps the
     * counters up to date whenever it calls ending_poll. */
    void (*solve)(Search *search);
};

/* It stands for others, as config_for_size says, and so is not in the table. */
extern const Algorithm algorithm_auto;

int algorithm_count(void);
const Algorithm *algorithm_at(int index);
/* NOT_IN_TABLE for an algorithm that has no row. */
int algorithm_index(const Algorithm *algorithm);

/* NULL if there is none of that name. */
const Algorithm *algorithm_named(const char *name);

static inline bool algorithm_uses(const Algorithm *algorithm, AlgorithmUses choice) {
    return (algorithm->uses & choice) != 0;
}

/* Hooks that several algorithms share. */
double priority_by_estimate(const SearchConfig *config, uint32_t g, double h);
bool shortest_always(const SearchConfig *config);
bool shortest_unless_boards_are_stored(const SearchConfig *config);

#endif
