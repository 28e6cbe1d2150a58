/* What heuristics are judged against: every board that can reach a goal, with its fewest moves and
 * its true cost. Boards are known by their ranks. */
#ifndef TILESCOPE_STUDY_AUDIT_SPACE_H
#define TILESCOPE_STUDY_AUDIT_SPACE_H

#include "tilescope/search/heuristic.h"

typedef struct {
    Costs costs;
    uint32_t count;
    Packed *boards;
    Distances moves;
    TrueCosts to_goal;
    int neighbours[SPACE_MAX_CELLS][MOVE_COUNT]; /* as size_neighbour gives them */
} AuditSpace;

/* `goal` must have an enumerable size. Returns false, holding nothing, if memory runs out or it is
 * interrupted. */
bool audit_space_open(AuditSpace *space, const Board *goal, const Costs *costs, CancelToken cancel);
void audit_space_close(AuditSpace *space);

Board audit_space_board(const AuditSpace *space, Rank rank);

typedef struct {
    Rank to;
    uint32_t cost;
} AuditStep;

/* Fills `steps` with the moves from a board, and returns how many there are. */
int audit_space_steps(const AuditSpace *space, Rank from, AuditStep steps[MOVE_COUNT]);

/* The heuristic's value for each board, for the caller to free. NULL if memory runs out, it is
 * interrupted, or a custom heuristic fails. Only the last sets `failure`. */
double *audit_space_values(const AuditSpace *space, const Heuristic *heuristic, CancelToken cancel,
                           Text *failure);

/* Whether a loop over the boards should end at this one. It asks only now and then. */
static inline bool audit_is_interrupted(Rank rank, CancelToken cancel) {
    return rank % 4096 == 0 && cancel_requested(cancel);
}

#endif
