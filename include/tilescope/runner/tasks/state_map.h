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

    /* The rest only if the start can reach the goal. */
    Distances from_start;
    int shortest;
    Place *places; /* by rank; boards that share both distances are spread a little */
    float left, right, top;
} Atlas;

/* NULL if memory runs out or `is_cancelled`, which may be NULL, says so. */
Atlas *atlas_create(const Board *start, const Board *goal, bool (*is_cancelled)(void *context),
                    void *context);
void atlas_destroy(Atlas *atlas);

/* Without the spread, for drawing paths. */
Place atlas_place_at(const Atlas *atlas, int from_start, int from_goal);
Place atlas_exact_place(const Atlas *atlas, Rank rank);

/* Answers a Job with the Atlas of its boards, or NULL if their space cannot be listed. */
extern const ErrandKind atlas_errand;

#endif
