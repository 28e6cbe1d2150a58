/* The accuracy part of the Study screen. One thread audits all the heuristics on offer. Another
 * then looks for a board on which A* misses the best path with the one that is chosen. */
#ifndef TILESCOPE_MODEL_SCREENS_ACCURACY_STATE_H
#define TILESCOPE_MODEL_SCREENS_ACCURACY_STATE_H

#include "tilescope/runner/tasks/audit_task.h"
#include "tilescope/study/scatter.h"

typedef struct {
    const Heuristic *heuristic; /* any, in the table or not */
    bool counts_blank;          /* this and the weight apply to all the heuristics */
    double weight;
    const Heuristic *against; /* on the plot's other axis; NULL for the true cost */
    int column;               /* of the plot, which the arrow keys have reached */
} AccuracyChoices;

/* Its threads start on first use. */
typedef struct {
    Waker waker;
    const Heuristic *own; /* the last one chosen that is not in the table, which stays on offer */

    BackgroundTask *audit_worker;
    AuditPlan plan;
    bool has_asked;
    bool is_auditing;
    AuditSet *set; /* or NULL. That of the same goal and costs stays until the next comes. */

    /* Into the set. `audit` is NULL until the chosen heuristic is measured, and `against` for the
     * true cost. */
    const Audit *audit;
    const Audit *against;
    Scatter *scatter; /* of the two, if there is an audit */

    BackgroundTask *miss_worker;
    bool is_seeking_miss;
    Miss *miss; /* of `audit`; NULL if it is ruled out, not yet known, or there was no memory */
} AccuracyState;

void accuracy_close(AccuracyState *state);

/* Call after any change. It puts the default in place of a heuristic that does not work for the
 * goal. Nothing is measured unless the part is shown. */
void accuracy_follow(AccuracyState *state, AccuracyChoices *choices, const Board *goal,
                     const Costs *costs, bool is_shown);

/* Goes on with a search for a miss that gave up, for ten times as long. */
void accuracy_look_further(AccuracyState *state);

/* Stops all work, as when the screen is left. */
void accuracy_rest(AccuracyState *state);

/* Takes in what the threads have sent. */
void accuracy_tick(AccuracyState *state, const AccuracyChoices *choices);

/* The heuristics on offer: those of the table, and then the user's own. */
int accuracy_offer_count(const AccuracyState *state);
const Heuristic *accuracy_offer(const AccuracyState *state, int index);

/* The one on offer that an audit is of, whether it counted the blank or not. */
const Heuristic *accuracy_offer_of(const AccuracyState *state, const Audit *audit);

/* The next (1) or the previous (-1) on offer that works for the goal. */
const Heuristic *accuracy_neighbour(const AccuracyState *state, const Heuristic *heuristic,
                                    int direction);

#endif
