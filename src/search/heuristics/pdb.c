/* Manhattan distance, plus the detours that tiles force on others of their group. */
#include "tilescope/search/heuristic.h"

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
    .is_inconsistent = true,
    .tile_cost = manhattan_distance,
    .board_cost = detour_moves,
    .why_not = pdb_why_not,
    .prepare = open_tables,
};
