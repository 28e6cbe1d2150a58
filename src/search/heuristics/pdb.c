/* Additive pattern databases. The tiles are divided into groups, and a table for each group
 * gives the fewest moves of its own tiles that bring it home from anywhere. A move belongs to
 * one group only, so the sum never overestimates. The tables hold just the excess over Manhattan
 * distance, in detours of two moves.
 *
 * An entry is the least over all places of the blank, so one move can change h by 3 or more: it
 * is admissible but not consistent. */
#include "tilescope/search/heuristic.h"

static const char *why_not(const Board *goal) {
    return pdb_why_not(goal->size);
}

static TablesOutcome open_tables(Estimator *estimator, const Board *goal,
                                 const TableRequest *request) {
    return pdb_open(&estimator->pdb, goal, request);
}

static double detour_moves(const Estimator *estimator, const uint8_t *tiles) {
    return MOVES_PER_DETOUR * pdb_detours(&estimator->pdb, tiles);
}

const Heuristic heuristic_pdb = {
    .name = "pdb",
    .title = "Pattern databases",
    .short_title = "patterns",
    .summary = "The moves that each group of tiles needs on its own, looked up and added together.",
    .is_admissible = true,
    .is_consistent = false,
    .has_whole_values = true,
    .strength = STRENGTH_TABLES,
    .tile_cost = manhattan_distance,
    .board_cost = detour_moves,
    .why_not = why_not,
    .prepare = open_tables,
};
