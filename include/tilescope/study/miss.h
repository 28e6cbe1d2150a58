/* A miss is a board on which A* returns a path that costs more than the best. An overestimate only
 * makes one possible, so it is looked for by running A*, on the boards nearest the goal first. */
#ifndef TILESCOPE_STUDY_MISS_H
#define TILESCOPE_STUDY_MISS_H

#include "tilescope/study/audit.h"

/* About half a second of searching. */
enum { MISS_USUAL_EFFORT = 3000000 };

typedef struct {
    Board goal; /* of an enumerable size */
    SearchConfig config;
    uint64_t effort;         /* in expansions, over all the boards tried */
    uint32_t boards_cleared; /* by an earlier search, which this one goes on from */
} MissQuestion;

typedef enum {
    MISS_FOUND,
    MISS_NONE,      /* on any board */
    MISS_NOT_FOUND, /* before the effort was spent */
} MissOutcome;

typedef struct {
    MissOutcome outcome;
    SearchConfig config;
    uint32_t boards_cleared; /* A* finds a best path from so many, the nearest to the goal */
    Board board;
    PathCost found_cost;
    PathCost best_cost;
} Miss;

/* Asks about A* under its usual rules. With an admissible heuristic that cannot miss, so the
 * question is then about A* that never reopens a board. `audit` must be of this goal and costs. */
MissQuestion miss_question(const Audit *audit, const Board *goal, const Costs *costs);

/* Whether the audit alone shows that there is no miss, with or without reopening. */
static inline bool miss_is_ruled_out(const Audit *audit) {
    return audit->inconsistent_moves == 0;
}

static inline bool miss_is_without_reopening(const Miss *miss) {
    return rule_skips_expanded_boards(config_duplicates(&miss->config));
}

/* Returns false if the heuristic cannot be opened, memory runs out or it is interrupted. */
bool miss_find(Miss *miss, const MissQuestion *question, CancelToken cancel);

#endif
