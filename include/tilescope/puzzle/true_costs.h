/* The cost of the cheapest path to the goal, h*, for every board of an enumerable space. */
#ifndef TILESCOPE_PUZZLE_TRUE_COSTS_H
#define TILESCOPE_PUZZLE_TRUE_COSTS_H

#include "tilescope/puzzle/costs.h"
#include "tilescope/puzzle/space.h"

typedef struct {
    Space space;
    Board goal;
    uint16_t *by_rank;
    uint32_t greatest;
} TrueCosts;

/* Returns false, holding nothing, if memory runs out or it is interrupted. */
bool true_costs_measure(TrueCosts *table, const Board *goal, const Costs *costs,
                        CancelToken cancel);
void true_costs_free(TrueCosts *table);

/* -1 if the board cannot reach the goal. */
int true_cost_of(const TrueCosts *table, const Board *board);

#endif
