/* For each heuristic, works out h for every board, and then visits the boards in the order of their
 * ranks. Of counterexamples that are equally good, the first is kept. */
#include "tilescope/study/audit.h"

#include <math.h>
#include <stdlib.h>

void audit_plan_add(AuditPlan *plan, const Heuristic *heuristic, double weight) {
    if (plan->count < AUDIT_MAX_HEURISTICS && !heuristic_why_not(heuristic, &plan->goal))
        plan->heuristics[plan->count++] = (WeightedHeuristic){heuristic, weight};
}

bool audit_plan_equal(const AuditPlan *a, const AuditPlan *b) {
    bool is_equal = a->count == b->count && board_equal(&a->goal, &b->goal) &&
                    costs_equal(&a->costs, &b->costs);
    for (int i = 0; i < a->count && is_equal; i++) {
        is_equal = a->heuristics[i].heuristic == b->heuristics[i].heuristic &&
                   a->heuristics[i].weight == b->heuristics[i].weight;
    }
    return is_equal;
}

/* ---- One heuristic ---- */

static AuditBoard board_at(const AuditSpace *space, const double *h, Rank rank) {
    return (AuditBoard){audit_space_board(space, rank), h[rank], space->to_goal.by_rank[rank],
                        space->moves.by_rank[rank]};
}

/* `gain` is how much further over its bound the new counterexample is than the known one. */
static bool is_nearer(int moves, int known_moves, double gain) {
    return moves < known_moves || (moves == known_moves && gain > AUDIT_ROUNDING);
}

static bool is_worse(int moves, int known_moves, double gain) {
    return gain > AUDIT_ROUNDING || (gain > -AUDIT_ROUNDING && moves < known_moves);
}

static double excess_of(const AuditBoard *board) {
    return board->h - board->true_cost;
}

/* The means are sums until every board is noted. */
static void note_board(Audit *audit, const AuditSpace *space, const double *h, Rank rank) {
    const int moves = space->moves.by_rank[rank];
    const double excess = h[rank] - space->to_goal.by_rank[rank];
    audit->mean_h += h[rank];
    audit->mean_true_cost += space->to_goal.by_rank[rank];
    audit->mean_error += fabs(excess);
    if (moves == 0)
        audit->goal_h = h[rank];
    if (excess <= AUDIT_ROUNDING)
        return;
    const bool is_first = audit->overestimated++ == 0;
    if (is_first || is_worse(moves, audit->worst.moves, excess - excess_of(&audit->worst)))
        audit->worst = board_at(space, h, rank);
    if (is_first || is_nearer(moves, audit->nearest.moves, excess - excess_of(&audit->nearest)))
        audit->nearest = board_at(space, h, rank);
}

/* A move and its reverse may cost different amounts, so each is checked from its own board. */
static void note_steps(Audit *audit, const AuditSpace *space, const double *h, Rank rank) {
    AuditStep steps[MOVE_COUNT];
    const int count = audit_space_steps(space, rank, steps);
    for (int i = 0; i < count; i++) {
        const double fall = h[rank] - h[steps[i].to];
        audit->largest_step = fall > audit->largest_step ? fall : audit->largest_step;
        if (fall <= steps[i].cost + AUDIT_ROUNDING)
            continue;
        const int moves = space->moves.by_rank[rank] + space->moves.by_rank[steps[i].to];
        const double known = audit->from.h - audit->to.h - audit->move_cost;
        if (audit->inconsistent_moves++ == 0 ||
            is_nearer(moves, audit->from.moves + audit->to.moves, fall - steps[i].cost - known)) {
            audit->from = board_at(space, h, rank);
            audit->to = board_at(space, h, steps[i].to);
            audit->move_cost = steps[i].cost;
        }
    }
}

static bool visit_boards(Audit *audit, const AuditSpace *space, const double *h,
                         CancelToken cancel) {
    for (Rank rank = 0; rank < space->count; rank++) {
        if (audit_is_interrupted(rank, cancel))
            return false;
        note_board(audit, space, h, rank);
        note_steps(audit, space, h, rank);
    }
    audit->mean_h /= audit->boards;
    audit->mean_true_cost /= audit->boards;
    audit->mean_error /= audit->boards;
    return true;
}

/* ---- A set of them ---- */

/* Single precision halves the memory, and hides the rounding in which equal sums may differ. */
static void compare_with_earlier(AuditSet *set, int last) {
    const float *own = set->h[last];
    for (int other = 0; other < last; other++) {
        uint32_t below = 0;
        uint32_t above = 0;
        for (Rank rank = 0; rank < set->audits[last].boards; rank++) {
            below += own[rank] < set->h[other][rank];
            above += own[rank] > set->h[other][rank];
        }
        set->audits[last].boards_below[other] = below;
        set->audits[other].boards_below[last] = above;
    }
}

static bool add_audit(AuditSet *set, const AuditSpace *space, WeightedHeuristic subject,
                      CancelToken cancel) {
    Text failure = {""};
    double *h = audit_space_values(space, subject.heuristic, cancel, &failure);
    if (failure.text[0] != '\0')
        set->failure = failure;
    if (!h)
        return failure.text[0] != '\0';
    const int index = set->count++;
    set->audits[index] = (Audit){.heuristic = subject.heuristic,
                                 .weight = subject.weight,
                                 .has_unit_costs = costs_are_unit(&space->costs),
                                 .boards = space->count};
    set->h[index] = calloc(space->count, sizeof *set->h[index]);
    if (!set->h[index]) {
        free(h);
        return false;
    }
    for (Rank rank = 0; rank < space->count; rank++) {
        h[rank] *= subject.weight;
        set->h[index][rank] = (float)h[rank];
    }
    compare_with_earlier(set, index);
    const bool is_done = visit_boards(&set->audits[index], space, h, cancel);
    free(h);
    return is_done;
}

static bool fill_set(AuditSet *set, const AuditSpace *space, const AuditPlan *plan,
                     CancelToken cancel) {
    set->true_costs = malloc(space->count * sizeof *set->true_costs);
    if (!set->true_costs)
        return false;
    for (Rank rank = 0; rank < space->count; rank++)
        set->true_costs[rank] = space->to_goal.by_rank[rank];
    for (int i = 0; i < plan->count; i++) {
        if (!add_audit(set, space, plan->heuristics[i], cancel))
            return false;
    }
    return true;
}

AuditSet *audit_set_measure(const AuditPlan *plan, CancelToken cancel) {
    AuditSpace space;
    if (!audit_space_open(&space, &plan->goal, &plan->costs, cancel))
        return NULL;
    AuditSet *set = calloc(1, sizeof *set);
    if (set && !fill_set(set, &space, plan, cancel)) {
        audit_set_destroy(set);
        set = NULL;
    }
    audit_space_close(&space);
    return set;
}

void audit_set_destroy(AuditSet *set) {
    if (!set)
        return;
    for (int i = 0; i < set->count; i++)
        free(set->h[i]);
    free(set->true_costs);
    free(set);
}

bool audit_is_admissible(const Audit *audit) {
    return audit->overestimated == 0;
}

bool audit_is_consistent(const Audit *audit) {
    return audit->goal_h <= AUDIT_ROUNDING && audit->inconsistent_moves == 0;
}

bool audit_dominates(const Audit *audits, int a, int b) {
    return a != b && audits[a].boards_below[b] == 0;
}
