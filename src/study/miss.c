/* Most boards need no search. While A* runs, and if it reopens boards, a node n of each best path
 * waits with f = best cost + (h(n) - true cost of n). A costlier path ends with f = its cost +
 * h(goal), and is returned only if that is no greater. So a miss needs every best path to have an
 * overestimate of at least h(goal) plus the least that any other path wastes. Both are worked out
 * for every board, from the goal outwards.
 *
 * The boards that remain are searched with h read from a table, since opening a heuristic for each
 * could take long. A miss is then run again with the heuristic itself. */
#include "tilescope/study/miss.h"

#include "tilescope/search/search.h"

#include <math.h>
#include <stdlib.h>

/* What starting a search counts for, in expansions. */
enum { EFFORT_OF_A_START = 50 };

typedef struct {
    Heuristic heuristic; /* first, so that an estimator's pointer to it leads to the rest */
    const AuditSpace *space;
    const double *values;
} TabledHeuristic;

/* Of one board. */
typedef struct {
    double overestimate; /* the greatest on a best path from it, on the path where that is least */
    uint32_t waste;      /* the least by which any other path from it costs more */
} Margins;

MissQuestion miss_question(const Audit *audit, const Board *goal, const Costs *costs) {
    MissQuestion question = {*goal, config_default(), MISS_USUAL_EFFORT, 0};
    SearchConfig *config = &question.config;
    config->heuristic = audit->heuristic;
    for (int i = 0; i < heuristic_count(); i++) {
        if (heuristic_at(i)->counting_blank == audit->heuristic) {
            config->heuristic = heuristic_at(i);
            config->counts_blank = true;
        }
    }
    config->weight = audit->weight;
    config->costs = *costs;
    if (audit_is_admissible(audit))
        config->duplicates = DUPLICATES_EXPANDED;
    return question;
}

static double value_in_table(const Estimator *estimator, const uint8_t *tiles) {
    const TabledHeuristic *tabled = (const TabledHeuristic *)estimator->heuristic;
    const Packed board = packed_from_tiles(tiles, size_cells(estimator->size));
    return tabled->values[space_rank_packed(&tabled->space->moves.space, board)];
}

typedef uint32_t RankKey(const AuditSpace *space, Rank rank);

static uint32_t moves_of(const AuditSpace *space, Rank rank) {
    return space->moves.by_rank[rank];
}

static uint32_t true_cost_at(const AuditSpace *space, Rank rank) {
    return space->to_goal.by_rank[rank];
}

/* A counting sort; no key is above the greatest true cost. The caller frees the ranks. */
static Rank *ranks_sorted_by(const AuditSpace *space, RankKey *key) {
    uint32_t *next = calloc((size_t)space->to_goal.greatest + 2, sizeof *next);
    Rank *ranks = next ? calloc(space->count, sizeof *ranks) : NULL;
    if (ranks) {
        for (Rank rank = 0; rank < space->count; rank++)
            next[key(space, rank) + 1]++;
        for (uint32_t value = 0; value < space->to_goal.greatest; value++)
            next[value + 1] += next[value];
        for (Rank rank = 0; rank < space->count; rank++)
            ranks[next[key(space, rank)]++] = rank;
    }
    free(next);
    return ranks;
}

/* The board itself is expanded whatever its h, so only those after it count. */
static Margins margins_of(const TabledHeuristic *tabled, double weight, const Margins *known,
                          Rank rank) {
    const AuditSpace *space = tabled->space;
    AuditStep steps[MOVE_COUNT];
    const int count = audit_space_steps(space, rank, steps);
    Margins margins = {true_cost_at(space, rank) == 0 ? 0 : (double)INFINITY, UINT32_MAX};
    for (int i = 0; i < count; i++) {
        const Rank to = steps[i].to;
        uint32_t waste = steps[i].cost + true_cost_at(space, to) - true_cost_at(space, rank);
        if (waste == 0) {
            const double own = weight * tabled->values[to] - true_cost_at(space, to);
            margins.overestimate = fmin(margins.overestimate, fmax(own, known[to].overestimate));
            waste = known[to].waste;
        }
        margins.waste = waste < margins.waste ? waste : margins.waste;
    }
    return margins;
}

static Margins *measure_margins(const TabledHeuristic *tabled, double weight, CancelToken cancel) {
    const AuditSpace *space = tabled->space;
    Rank *order = ranks_sorted_by(space, true_cost_at);
    Margins *margins = order ? calloc(space->count, sizeof *margins) : NULL;
    for (uint32_t i = 0; margins && i < space->count; i++) {
        margins[order[i]] = margins_of(tabled, weight, margins, order[i]);
        if (audit_is_interrupted(i, cancel)) {
            free(margins);
            margins = NULL;
        }
    }
    free(order);
    return margins;
}

/* Runs A* from the miss's board, and sets the cost found. Returns false if it did not finish. */
static bool run(Miss *miss, const SearchConfig *config, const Board *goal, uint64_t *effort,
                CancelToken cancel) {
    const SearchObserver observer = {.cancel = cancel};
    SearchResult result = search_run(config, &miss->board, goal, &observer);
    const bool is_solved = result.status == SEARCH_SOLVED;
    miss->found_cost = result.cost;
    *effort += result.counters.expanded + EFFORT_OF_A_START;
    search_result_free(&result);
    return is_solved && !cancel_requested(cancel);
}

/* `order` begins with the goal. */
static bool try_boards(Miss *miss, const MissQuestion *question, const TabledHeuristic *tabled,
                       const Margins *margins, const Rank *order, CancelToken cancel) {
    const AuditSpace *space = tabled->space;
    const double goal_h = question->config.weight * tabled->values[order[0]];
    const bool reopens = !miss_is_without_reopening(miss);
    SearchConfig quick = question->config;
    quick.heuristic = &tabled->heuristic;
    uint64_t effort = 0;
    for (; miss->boards_cleared < space->count; miss->boards_cleared++) {
        const Rank rank = order[miss->boards_cleared];
        if (reopens && margins[rank].overestimate + AUDIT_ROUNDING < goal_h + margins[rank].waste)
            continue;
        if (effort >= question->effort) {
            miss->outcome = MISS_NOT_FOUND;
            return true;
        }
        miss->board = audit_space_board(space, rank);
        miss->best_cost = true_cost_at(space, rank);
        if (!run(miss, &quick, &question->goal, &effort, cancel) ||
            (miss->found_cost > miss->best_cost &&
             !run(miss, &question->config, &question->goal, &effort, cancel)))
            return false;
        if (miss->found_cost > miss->best_cost) {
            miss->outcome = MISS_FOUND;
            return true;
        }
    }
    return true;
}

bool miss_find(Miss *miss, const MissQuestion *question, CancelToken cancel) {
    *miss = (Miss){.outcome = MISS_NONE,
                   .config = question->config,
                   .boards_cleared = question->boards_cleared};
    AuditSpace space;
    if (!audit_space_open(&space, &question->goal, &question->config.costs, cancel))
        return false;
    const Heuristic *heuristic = config_heuristic(&question->config);
    Text unused; /* the audit has had a value for every board */
    double *values = audit_space_values(&space, heuristic, cancel, &unused);
    const TabledHeuristic tabled = {{.name = heuristic->name,
                                     .title = heuristic->title,
                                     .short_title = heuristic->short_title,
                                     .has_whole_values = heuristic->has_whole_values,
                                     .board_cost = value_in_table},
                                    &space,
                                    values};
    Margins *margins = values ? measure_margins(&tabled, question->config.weight, cancel) : NULL;
    Rank *order = margins ? ranks_sorted_by(&space, moves_of) : NULL;
    const bool is_done = order && try_boards(miss, question, &tabled, margins, order, cancel);
    free(order);
    free(margins);
    free(values);
    audit_space_close(&space);
    return is_done;
}
