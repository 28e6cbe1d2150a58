#include "tilescope/study/audit_space.h"

#include <stdlib.h>

/* Greater values count as this one, so that their sums and weighted products stay finite. */
static const double GREATEST_VALUE = 1e30;

static bool list_boards(AuditSpace *space, BoardSize size, CancelToken cancel) {
    space->count = space->moves.space.count;
    space->boards = malloc(space->count * sizeof *space->boards);
    for (Rank rank = 0; space->boards && rank < space->count; rank++) {
        if (audit_is_interrupted(rank, cancel))
            return false;
        const Board board = space_board(&space->moves.space, rank);
        space->boards[rank] = packed_from_tiles(board.tiles, size_cells(size));
    }
    return space->boards != NULL;
}

bool audit_space_open(AuditSpace *space, const Board *goal, const Costs *costs,
                      CancelToken cancel) {
    *space = (AuditSpace){.costs = *costs};
    for (int cell = 0; cell < size_cells(goal->size); cell++) {
        for (Move move = MOVE_UP; move < MOVE_NONE; move++)
            space->neighbours[cell][move] = size_neighbour(goal->size, cell, move);
    }
    if (distances_measure_until(&space->moves, goal, cancel) &&
        true_costs_measure(&space->to_goal, goal, costs, cancel) &&
        list_boards(space, goal->size, cancel))
        return true;
    audit_space_close(space);
    return false;
}

void audit_space_close(AuditSpace *space) {
    free(space->boards);
    distances_free(&space->moves);
    true_costs_free(&space->to_goal);
    *space = (AuditSpace){0};
}

Board audit_space_board(const AuditSpace *space, Rank rank) {
    return space_board(&space->moves.space, rank);
}

int audit_space_steps(const AuditSpace *space, Rank from, AuditStep steps[MOVE_COUNT]) {
    const Packed board = space->boards[from];
    const int blank = packed_blank(board);
    int count = 0;
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        const int cell = space->neighbours[blank][move];
        if (cell == NO_CELL)
            continue;
        steps[count++] = (AuditStep){
            space_rank_with_blank(&space->moves.space, packed_slide(board, blank, cell), cell),
            move_cost(&space->costs, packed_tile(board, cell), move)};
    }
    return count;
}

static bool evaluate(const AuditSpace *space, const Estimator *estimator, double *values,
                     CancelToken cancel) {
    uint8_t tiles[MAX_CELLS] = {0};
    for (Rank rank = 0; rank < space->count; rank++) {
        if (audit_is_interrupted(rank, cancel))
            return false;
        packed_to_tiles(space->boards[rank], size_cells(estimator->size), tiles);
        const double value = estimator_value(estimator, tiles);
        values[rank] = value < GREATEST_VALUE ? value : GREATEST_VALUE;
    }
    return true;
}

double *audit_space_values(const AuditSpace *space, const Heuristic *heuristic, CancelToken cancel,
                           Text *failure) {
    Estimator estimator;
    if (!estimator_open(&estimator, heuristic, &space->costs, &space->to_goal.goal, cancel)) {
        if (estimator.outcome == TABLES_FAILED)
            *failure = estimator.failure;
        return NULL;
    }
    double *values = calloc(space->count, sizeof *values);
    if (values && !evaluate(space, &estimator, values, cancel)) {
        free(values);
        values = NULL;
    }
    estimator_close(&estimator);
    return values;
}
