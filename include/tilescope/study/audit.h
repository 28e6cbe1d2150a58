/* The accuracy of a heuristic: its value is compared with the true distance of every board in a
 * space, which shows whether it is admissible and consistent. */
#ifndef TILESCOPE_STUDY_AUDIT_H
#define TILESCOPE_STUDY_AUDIT_H

#include "tilescope/base/cancel.h"
#include "tilescope/puzzle/space.h"
#include "tilescope/search/heuristic.h"

enum { AUDIT_BINS = SPACE_MAX_DISTANCE + 1 };

/* The boards at one true distance. */
typedef struct {
    uint32_t boards;
    double least, mean, most;    /* of h */
    uint32_t by_bin[AUDIT_BINS]; /* by h before its weight, rounded */
} AuditLayer;

/* Here h means the heuristic's value times the weight. */
typedef struct {
    const Heuristic *heuristic;
    double weight;
    uint32_t boards;
    int farthest;
    AuditLayer layers[SPACE_MAX_DISTANCE + 1];

    double mean_h;
    double mean_distance;
    double mean_error;      /* of |distance - h| */
    double largest_step;    /* the most that one move changes h by */
    uint32_t overestimated; /* boards */

    /* If there are any: the one overestimated by most, and of those the nearest to the goal. */
    Board worst;
    double worst_h;
    int worst_distance;
} Audit;

/* Returns false if memory runs out or it is interrupted. */
bool audit_measure(Audit *audit, const Distances *from_goal, const Heuristic *heuristic,
                   double weight, CancelToken cancel);

/* h never exceeds the true distance. */
bool audit_is_admissible(const Audit *audit);

/* h is 0 at the goal, and no move changes it by more than 1. */
bool audit_is_consistent(const Audit *audit);

#endif
