/* Everything that decides what a search does. docs/search-rules.md gives the meaning of each. */
#ifndef TILESCOPE_SEARCH_CONFIG_H
#define TILESCOPE_SEARCH_CONFIG_H

#include "tilescope/puzzle/costs.h"

typedef struct Algorithm Algorithm;
typedef struct Heuristic Heuristic;

enum {
    DEFAULT_DEPTH_LIMIT = 20,
    MAX_DEPTH_LIMIT = 100000000,
    DEFAULT_BEAM_WIDTH = 20,
    MAX_BEAM_WIDTH = 100000, /* a beam is chosen within one step, which nothing interrupts */
    MAX_WEIGHT = 1000,
    MAX_TEMPERATURE = 1000000,
    MAX_HILL_ALLOWANCE = 1000000, /* of sideways steps, and of restarts */
    DEFAULT_SEARCH_SEED = 1,
};

#define DEFAULT_TEMPERATURE 2.0
#define DEFAULT_COOLING 0.9999
#define SLOWEST_COOLING 0.9999999

/* In place of an index into the table of algorithms or of heuristics. */
enum { NOT_IN_TABLE = -1 };

#define DEFAULT_HEURISTIC "manhattan"
#define NO_EXPANSION_LIMIT UINT64_MAX

typedef enum { GOAL_TEST_EXPAND, GOAL_TEST_GENERATE } GoalTest;

/* In this and the next, the last value leaves the choice to the algorithm. */
typedef enum {
    DUPLICATES_REACHED,
    DUPLICATES_EXPANDED,
    DUPLICATES_PATH,
    DUPLICATES_PARENT,
    DUPLICATES_NONE,
    DUPLICATES_LATE,
    DUPLICATES_DEFAULT,
} Duplicates;

typedef enum {
    TIES_LOW_H,
    TIES_FIFO,
    TIES_LIFO,
    TIES_HEAPQ,
    TIES_JAVA,
    TIES_BOARD,
    TIES_LOW_G,
    TIES_DEFAULT
} Ties;

enum {
    GOAL_TEST_COUNT = GOAL_TEST_GENERATE + 1,
    DUPLICATES_COUNT = DUPLICATES_DEFAULT,
    TIES_COUNT = TIES_DEFAULT,
    MOVE_ORDER_COUNT = 24,
};

/* Under these rules several nodes of one board may wait, and all but the first popped are skipped.
 */
static inline bool rule_skips_expanded_boards(Duplicates rule) {
    return rule == DUPLICATES_EXPANDED || rule == DUPLICATES_LATE;
}

/* One value of a rule, for the option parser, the help and the menus. */
typedef struct {
    const char *name;
    const char *title;
    const char *summary;
} RuleWords;

extern const RuleWords goal_test_words[GOAL_TEST_COUNT];
extern const RuleWords duplicates_words[DUPLICATES_COUNT];
extern const RuleWords ties_words[TIES_COUNT];

typedef struct {
    Move moves[MOVE_COUNT];
} MoveOrder;

typedef struct {
    uint64_t expansions; /* or NO_EXPANSION_LIMIT */
    double seconds;      /* or INFINITY */
    uint64_t bytes;
} SearchLimits;

typedef struct {
    const Algorithm *algorithm;
    const Heuristic *heuristic; /* never NULL, though the algorithm may not use it */
    bool counts_blank;          /* as a tile, in the heuristics that allow it */
    Costs costs;
    bool ignores_costs; /* it searches as if every move cost 1, and only reports what its path costs
                         */
    MoveOrder order;
    GoalTest goal_test;
    Duplicates duplicates;
    Ties ties;
    double weight;
    uint32_t depth_limit;
    uint32_t beam_width; /* from 1 */
    uint32_t sideways;   /* steps in a row that hill climbing may take without lowering h */
    uint32_t restarts;
    double temperature; /* of annealing, at its first step */
    double cooling;     /* what each step multiplies that by */
    uint64_t seed;      /* of every random choice that the algorithm makes */
    bool check_parity;
    bool is_fast;          /* any order of nodes will do, on any number of cores */
    bool skips_fast_paths; /* only the general loop runs, for tests that hold the two together */
    int threads;           /* for a fast search and for building tables; 0 for every core */
    SearchLimits limits;
} SearchConfig;

/* One search of one puzzle. */
typedef struct {
    SearchConfig config;
    Board start;
    Board goal;
} Job;

/* A* with Manhattan distance, the default rules, and no limit but the one on memory. */
SearchConfig config_default(void);

/* What `auto` means on that size: A* up to 10 cells, a fast IDA* with pattern databases up to 16,
 * and itself beyond. Any other choice stays as it is. */
SearchConfig config_for_size(const SearchConfig *config, BoardSize size);

/* The same for one puzzle. If that is unsolvable and the parity check is off, `auto` still means a
 * search that comes to an end: beyond 10 cells, row by row. */
SearchConfig config_for_puzzle(const SearchConfig *config, const Board *start, const Board *goal);

/* The nearest thing to it that can be followed step by step. */
SearchConfig config_to_watch(const SearchConfig *config, BoardSize size);

/* The default memory limit for each of `searches` at once: they share half of the machine's
 * memory, and none gets more than 4 GB. */
uint64_t config_memory_share(int searches);

/* The rules in force, with the algorithm's own default where none was chosen or can be. */
GoalTest config_goal_test(const SearchConfig *config);
Duplicates config_duplicates(const SearchConfig *config);
Ties config_ties(const SearchConfig *config);

/* The four rules: order, goal test, duplicates and ties. */
bool config_same_rules(const SearchConfig *a, const SearchConfig *b);
void config_copy_rules(SearchConfig *to, const SearchConfig *from);

/* The weight on h in f: 1 for an algorithm that has none. */
double config_weight(const SearchConfig *config);

/* The heuristic in force, or NULL if the algorithm uses none. */
const Heuristic *config_heuristic(const SearchConfig *config);

/* The costs that make up g. */
const Costs *config_costs(const SearchConfig *config);

/* Whether the algorithm makes random choices, so that the seed matters. */
bool config_is_random(const SearchConfig *config);

/* Whether the duplicates rule keeps a record of every board. */
bool config_stores_boards(const SearchConfig *config);

/* Whether it goes depth-first and yet stores its boards, and so lacks the small memory for which
 * textbooks praise depth-first search. */
bool config_is_depth_first_storing_boards(const SearchConfig *config);

/* Whether any solution found this way is sure to have the fewest moves, and the least cost. */
bool config_finds_shortest(const SearchConfig *config);
bool config_finds_cheapest(const SearchConfig *config);

/* "A*, Manhattan, weight 2": the algorithm, and each choice that is not its default. wording.h has
 * shorter forms. */
Text config_text(const SearchConfig *config);

/* The orders in dictionary order of U, D, L, R, so that number 0 is UDLR. */
MoveOrder move_order_at(int index);
int move_order_index(MoveOrder order);
Figure move_order_text(MoveOrder order);

/* For a sentence: "U, D, L, R". */
Text move_order_list(MoveOrder order, MovesOf moves_of);

#endif
