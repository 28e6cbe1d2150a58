/* The verdict on a heuristic. Its value is compared with the true cost of every board in a space,
 * which shows whether it is admissible; with its value one move on, which shows whether it is
 * consistent; and with other heuristics, which shows which of them it dominates. Here h means the
 * heuristic's value times its weight. */
#ifndef TILESCOPE_STUDY_AUDIT_H
#define TILESCOPE_STUDY_AUDIT_H

#include "tilescope/study/audit_space.h"

enum { AUDIT_MAX_HEURISTICS = 16 };

/* Sums of square roots, and products with a weight, are off by about this much at worst. */
#define AUDIT_ROUNDING 1e-9

typedef struct {
    const Heuristic *heuristic;
    double weight;
} WeightedHeuristic;

typedef struct {
    Board goal; /* of an enumerable size */
    Costs costs;
    WeightedHeuristic heuristics[AUDIT_MAX_HEURISTICS];
    int count;
} AuditPlan;

typedef struct {
    Board board;
    double h;
    int true_cost;
    int moves; /* the fewest to the goal */
} AuditBoard;

typedef struct {
    const Heuristic *heuristic;
    double weight;
    bool has_unit_costs;
    uint32_t boards;

    double mean_h;
    double mean_true_cost;
    double mean_error;   /* of |true cost - h| */
    double largest_step; /* the most that one move changes h by */
    double goal_h;

    /* The boards whose h is above their true cost. If there are any, `worst` is the one by most and
     * then the nearest, and `nearest` has the fewest moves to the goal and then is over by most. */
    uint32_t overestimated;
    AuditBoard worst;
    AuditBoard nearest;

    /* The moves that lower h by more than they cost. If there are any, this is the nearest. */
    uint32_t inconsistent_moves;
    AuditBoard from, to;
    uint32_t move_cost;

    /* For each heuristic of the set, the boards on which this one is the lower. */
    uint32_t boards_below[AUDIT_MAX_HEURISTICS];
} Audit;

/* The audits of a plan, in its order, with the values that they were made from. */
typedef struct {
    int count;
    Audit audits[AUDIT_MAX_HEURISTICS];
    float *h[AUDIT_MAX_HEURISTICS]; /* by rank */
    float *true_costs;
    Text failure; /* of a custom heuristic, which is then left out; otherwise empty */
} AuditSet;

/* Leaves out a heuristic that does not work for the plan's goal, or for which there is no room. */
void audit_plan_add(AuditPlan *plan, const Heuristic *heuristic, double weight);
bool audit_plan_equal(const AuditPlan *a, const AuditPlan *b);

/* NULL if memory runs out or it is interrupted. */
AuditSet *audit_set_measure(const AuditPlan *plan, CancelToken cancel);
void audit_set_destroy(AuditSet *set);

/* h never exceeds the true cost. */
bool audit_is_admissible(const Audit *audit);

/* h is 0 at the goal, and no move lowers it by more than the move costs. */
bool audit_is_consistent(const Audit *audit);

/* Whether the h of `audits[a]` is never below that of another of the same set, `audits[b]`. */
bool audit_dominates(const Audit *audits, int a, int b);

#endif
