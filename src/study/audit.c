/* Visits every board of a space in the order of its rank, and compares h with the true distance
 * (for admissibility) and with the h of its neighbours (for consistency). */
#include "tilescope/study/audit.h"

#include "tilescope/base/numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BOARDS_BETWEEN_POLLS = 4096 };

/* Sums of square roots, and products with a weight, are off by about this much at worst. */
static const double ROUNDING = 1e-9;

static void note_overestimate(Audit *audit, const Board *board, int distance, double h) {
    const double gain = (h - distance) - (audit->worst_h - audit->worst_distance);
    if (audit->overestimated++ == 0 || gain > ROUNDING ||
        (gain > -ROUNDING && distance < audit->worst_distance)) {
        audit->worst = *board;
        audit->worst_h = h;
        audit->worst_distance = distance;
    }
}

/* The means are sums until take_means. */
static void note_board(Audit *audit, const Board *board, int distance, double unweighted) {
    const double h = audit->weight * unweighted;
    AuditLayer *layer = &audit->layers[distance];
    layer->least = layer->boards == 0 ? h : fmin(layer->least, h);
    layer->most = fmax(layer->most, h);
    layer->mean += h;
    layer->boards++;
    layer->by_bin[min_int((int)(unweighted + 0.5), AUDIT_BINS - 1)]++;
    audit->mean_h += h;
    audit->mean_distance += distance;
    audit->mean_error += fabs(distance - h);
    if (h > distance + ROUNDING)
        note_overestimate(audit, board, distance, h);
}

static void take_means(Audit *audit) {
    for (int distance = 0; distance <= audit->farthest; distance++)
        audit->layers[distance].mean /= audit->layers[distance].boards;
    audit->mean_h /= audit->boards;
    audit->mean_distance /= audit->boards;
    audit->mean_error /= audit->boards;
}

/* Ranks rise with the blank's cell, so the boards a move up or left have their h already. Every
 * move is one of those, or undoes one. */
static void note_steps(Audit *audit, const Space *space, const Board *board, double h,
                       const double *h_by_rank) {
    static const Move backwards[] = {MOVE_UP, MOVE_LEFT};
    const Packed packed = packed_from_tiles(board->tiles, size_cells(board->size));
    for (int i = 0; i < COUNT_OF(backwards); i++) {
        const int cell = size_neighbour(board->size, board->blank, backwards[i]);
        if (cell != NO_CELL) {
            const Rank beside = space_rank_packed(space, packed_slide(packed, board->blank, cell));
            audit->largest_step = fmax(audit->largest_step, fabs(h - h_by_rank[beside]));
        }
    }
}

static bool visit_boards(Audit *audit, const Distances *from_goal, const Estimator *estimator,
                         double *h_by_rank, CancelToken cancel) {
    for (Rank rank = 0; rank < audit->boards; rank++) {
        if (rank % BOARDS_BETWEEN_POLLS == 0 && cancel_requested(cancel))
            return false;
        const Board board = space_board(&from_goal->space, rank);
        const double unweighted = estimator_value(estimator, board.tiles);
        h_by_rank[rank] = audit->weight * unweighted;
        note_board(audit, &board, from_goal->by_rank[rank], unweighted);
        note_steps(audit, &from_goal->space, &board, h_by_rank[rank], h_by_rank);
    }
    take_means(audit);
    return true;
}

bool audit_measure(Audit *audit, const Distances *from_goal, const Heuristic *heuristic,
                   double weight, CancelToken cancel) {
    memset(audit, 0, sizeof *audit);
    audit->heuristic = heuristic;
    audit->weight = weight;
    audit->boards = from_goal->space.count;
    audit->farthest = from_goal->farthest;
    Estimator estimator;
    if (!estimator_open(&estimator, heuristic, &UNIT_COSTS, &from_goal->origin, cancel))
        return false;
    double *h_by_rank = calloc(audit->boards, sizeof *h_by_rank);
    const bool is_done = h_by_rank && visit_boards(audit, from_goal, &estimator, h_by_rank, cancel);
    free(h_by_rank);
    estimator_close(&estimator);
    return is_done;
}

bool audit_is_admissible(const Audit *audit) {
    return audit->overestimated == 0;
}

bool audit_is_consistent(const Audit *audit) {
    return audit->layers[0].most <= ROUNDING && audit->largest_step <= 1 + ROUNDING;
}
