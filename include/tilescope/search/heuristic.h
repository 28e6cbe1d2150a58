/* The table of heuristics, and a heuristic made ready for one goal. */
#ifndef TILESCOPE_SEARCH_HEURISTIC_H
#define TILESCOPE_SEARCH_HEURISTIC_H

#include "tilescope/search/config.h"

typedef struct Estimator Estimator;

/* A heuristic is a sum over tiles, plus whatever only the whole board can tell. */
struct Heuristic {
    const char *name;        /* on the command line */
    const char *title;       /* for people */
    const char *short_title; /* beside an algorithm's title */
    const char *summary;

    /* Either may be NULL. The first takes a tile's distance from its goal cell. */
    double (*tile_cost)(int columns_away, int rows_away);
    double (*board_cost)(const Estimator *estimator, const uint8_t *tiles);
};

struct Estimator {
    const Heuristic *heuristic;
    BoardSize size;
    uint8_t goal_column[MAX_CELLS]; /* by tile */
    uint8_t goal_row[MAX_CELLS];
    double *tile_costs; /* [tile * cells + cell] */
};

int heuristic_count(void);
const Heuristic *heuristic_at(int index);
int heuristic_index(const Heuristic *heuristic);

/* NULL if there is none of that name. */
const Heuristic *heuristic_named(const char *name);

/* A `tile_cost` that other heuristics build on. */
double manhattan_distance(int columns_away, int rows_away);

/* Returns false, holding nothing, if memory runs out. */
bool estimator_open(Estimator *estimator, const Heuristic *heuristic, const Board *goal);
void estimator_close(Estimator *estimator);

/* h for the board with these tiles. */
double estimator_value(const Estimator *estimator, const uint8_t *tiles);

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
