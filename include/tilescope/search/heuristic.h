/* A heuristic h estimates the cost from a board to the goal. Each has a file in heuristics/, in
 * which it declares what is true of it and how it is computed. An Estimator is a heuristic made
 * ready for one goal and one set of costs, with whatever tables that takes. */
#ifndef TILESCOPE_SEARCH_HEURISTIC_H
#define TILESCOPE_SEARCH_HEURISTIC_H

#include "tilescope/pdb/pdb.h"
#include "tilescope/puzzle/true_costs.h"
#include "tilescope/search/config.h"

typedef struct Estimator Estimator;
typedef struct CustomSource CustomSource;
typedef struct CustomEstimator CustomEstimator;

/* What `board_cost` would gain if the tile on `from` slid into the blank on `to`. It must be an
 * even number; a heuristic that cannot promise that does without. */
typedef int (*BoardCostChange)(const Estimator *estimator, const uint8_t *tiles, int from, int to);

/* How close to the true distance a heuristic comes. That decides how long a puzzle A* can solve. */
typedef enum {
    STRENGTH_WEAK,      /* like counting the misplaced tiles */
    STRENGTH_FAIR,      /* somewhat below Manhattan distance */
    STRENGTH_MANHATTAN, /* Manhattan distance, or a little more */
    STRENGTH_TABLES,    /* like pattern databases, or better */
} HeuristicStrength;

struct Heuristic {
    const char *name;        /* on the command line */
    const char *alias;       /* another name that courses use, or NULL */
    const char *title;       /* for people */
    const char *short_title; /* beside an algorithm's title */
    const char *summary;

    /* What it promises. Leaving a promise out is always safe: it costs only speed, or the claim
     * that a path is the shortest. */
    bool is_admissible;    /* it never overestimates */
    bool is_consistent;    /* it is admissible, and no move lowers it by more than the move costs */
    bool has_whole_values; /* so have its tile costs */
    bool knows_unsolvable_boards; /* it gives them an infinite h */
    HeuristicStrength strength;

    /* `board_cost` is about tiles in each other's way, and may be asked about a board with some
     * lifted out, to learn which are to blame. */
    bool blames_tiles;
    bool counts_blank;               /* `tile_cost` is added for the blank too */
    const Heuristic *counting_blank; /* its variant that does, or NULL */

    /* h is the sum of `tile_cost` over the tiles, which takes a tile's distance from its goal cell,
     * plus `board_cost`, which sees the whole board. Any of these functions may be NULL. */
    double (*tile_cost)(int columns_away, int rows_away);
    /* Takes the place of `tile_cost` where moves have prices. The tile must go right and down by so
     * many cells, or left and up if they are negative. */
    double (*priced_tile_cost)(const Costs *costs, int tile, int right, int down);
    double (*board_cost)(const Estimator *estimator, const uint8_t *tiles);
    BoardCostChange board_cost_change;
    const char *(*why_not)(const Board *goal);
    /* Fills the estimator's tables. */
    TablesOutcome (*prepare)(Estimator *estimator, const Board *goal, const TableRequest *request);

    CustomSource *custom; /* NULL for a built-in one; see custom.h */
};

/* Whether each tile has a share of h that can be shown. */
static inline bool heuristic_sums_over_tiles(const Heuristic *heuristic) {
    return heuristic->tile_cost != NULL;
}

/* Whether a search may have to wait for tables before its first step. */
static inline bool heuristic_needs_tables(const Heuristic *heuristic) {
    return heuristic->prepare != NULL;
}

struct Estimator {
    const Heuristic *heuristic;
    Costs costs;
    BoardSize size;
    uint8_t goal_column[MAX_CELLS]; /* by tile */
    uint8_t goal_row[MAX_CELLS];
    double *tile_costs;      /* [tile * cells + cell] */
    TrueCosts to_goal;       /* if the heuristic prepares them */
    Pdb pdb;                 /* likewise */
    CustomEstimator *custom; /* likewise */
    TablesOutcome outcome;   /* of opening it */
    Text failure;            /* with TABLES_FAILED, the mistake and where it is */
};

int heuristic_count(void);
const Heuristic *heuristic_at(int index);
/* NOT_IN_TABLE for a heuristic that has no row. */
int heuristic_index(const Heuristic *heuristic);

/* NULL if there is none of that name or alias. */
const Heuristic *heuristic_named(const char *name);

/* NULL if the heuristic works for this goal and its size; otherwise a static sentence on why not.
 */
const char *heuristic_why_not(const Heuristic *heuristic, const Board *goal);

/* A `tile_cost` that other heuristics build on. */
double manhattan_distance(int columns_away, int rows_away);

/* May take a moment, to build tables. Returns false, holding nothing, if that is interrupted,
 * memory runs out or a custom heuristic fails; `outcome` then says which. In that case, and on a
 * size that the heuristic does not work on, the estimator knows nothing and its value is 0. */
bool estimator_open(Estimator *estimator, const Heuristic *heuristic, const Costs *costs,
                    const Board *goal, CancelToken cancel);
bool estimator_open_as_requested(Estimator *estimator, const Heuristic *heuristic,
                                 const Costs *costs, const Board *goal,
                                 const TableRequest *request);
void estimator_close(Estimator *estimator);

/* h for the board with these tiles; INFINITY if the heuristic knows that it has no solution. */
double estimator_value(const Estimator *estimator, const uint8_t *tiles);

/* What each tile adds to h, by the cell it lies on: on its own, and for being in others' way.
 * All 0 for a heuristic that is no sum over tiles. */
typedef struct {
    double own[MAX_CELLS];
    double extra[MAX_CELLS];
    double of_groups; /* what groups of tiles add together, and no one tile is to blame for */
} HeuristicShares;

HeuristicShares estimator_shares(const Estimator *estimator, const Board *board);

/* The two parts of h, for a search that updates the first as tiles move. */
double estimator_tile_sum(const Estimator *estimator, const uint8_t *tiles);

static inline double estimator_board_cost(const Estimator *estimator, const uint8_t *tiles) {
    const Heuristic *heuristic = estimator->heuristic;
    return heuristic->board_cost ? heuristic->board_cost(estimator, tiles) : 0;
}

static inline double estimator_tile_cost(const Estimator *estimator, int tile, int cell) {
    return estimator->tile_costs[tile * size_cells(estimator->size) + cell];
}

#endif
