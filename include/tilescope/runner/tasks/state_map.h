/* An enumerable space seen from one start and one goal: true distances, and a place on the map for
 * every board. A board at distance a from the start and b from the goal lies at those distances
 * from the points (0, 0) and (L, 0), so shortest paths are straight and detours look like it. */
#ifndef TILESCOPE_RUNNER_TASKS_STATE_MAP_H
#define TILESCOPE_RUNNER_TASKS_STATE_MAP_H

#include "tilescope/runner/tasks/background_task.h"

/* In moves, with y upwards. */
typedef struct {
    float x, y;
} Place;

typedef struct {
    Board start;
    Distances from_goal;
    TrueCosts to_goal; /* measured only where moves have prices */

    /* The rest only if the start can reach the goal. */
    Distances from_start;
    int shortest;
    Place *places; /* by rank; boards that share both distances are spread a little */
    float left, right, top;
} StateMap;

/* NULL if memory runs out or it is cancelled. */
StateMap *state_map_create(const Board *start, const Board *goal, CancelToken cancel);
void state_map_destroy(StateMap *state_map);

/* The cost of a cheapest path from `board` to the goal, or -1 if there is none. */
int state_map_cost_left(const StateMap *state_map, const Board *board);

/* Without the spread, for drawing paths. */
Place state_map_place_at(const StateMap *state_map, int from_start, int from_goal);
Place state_map_exact_place(const StateMap *state_map, Rank rank);

/* Answers a Job with the StateMap of its boards and costs, or NULL if their space is not
 * enumerable. */
extern const TaskKind state_map_task;

#endif
