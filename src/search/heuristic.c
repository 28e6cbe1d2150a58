#include "tilescope/search/heuristic.h"

#include "search/custom/estimate.h"

#include <stdlib.h>
#include <string.h>

/* One row for each file in heuristics/, in the order of the menu and of the columns that `check`
 * prints, so new ones go last. */
#define HEURISTICS(ROW)                                                                            \
    ROW(misplaced)                                                                                 \
    ROW(euclidean)                                                                                 \
    ROW(manhattan)                                                                                 \
    ROW(conflict)                                                                                  \
    ROW(pdb)                                                                                       \
    ROW(perfect)                                                                                   \
    ROW(manhattan_cost)                                                                            \
    ROW(gaschnig)                                                                                  \
    ROW(nilsson)

#define DECLARE(name) extern const Heuristic heuristic_##name;
#define ADDRESS(name) &heuristic_##name,

HEURISTICS(DECLARE)
static const Heuristic *const heuristics[] = {HEURISTICS(ADDRESS)};

int heuristic_count(void) {
    return COUNT_OF(heuristics);
}

const Heuristic *heuristic_at(int index) {
    return heuristics[index];
}

int heuristic_index(const Heuristic *heuristic) {
    for (int i = 0; i < COUNT_OF(heuristics); i++) {
        if (heuristics[i] == heuristic)
            return i;
    }
    return NOT_IN_TABLE;
}

const Heuristic *heuristic_named(const char *name) {
    for (int i = 0; i < COUNT_OF(heuristics); i++) {
        const char *alias = heuristics[i]->alias;
        if (strcmp(heuristics[i]->name, name) == 0 || (alias && strcmp(alias, name) == 0))
            return heuristics[i];
    }
    return NULL;
}

const char *heuristic_why_not(const Heuristic *heuristic, const Board *goal) {
    return heuristic->why_not ? heuristic->why_not(goal) : NULL;
}

static double cost_of_tile(const Estimator *estimator, int tile, int cell) {
    const Heuristic *heuristic = estimator->heuristic;
    const int right = estimator->goal_column[tile] - cell % estimator->size.columns;
    const int down = estimator->goal_row[tile] - cell / estimator->size.columns;
    return heuristic->priced_tile_cost
               ? heuristic->priced_tile_cost(&estimator->costs, tile, right, down)
               : heuristic->tile_cost(abs(right), abs(down));
}

static void fill_tile_costs(Estimator *estimator) {
    const int cells = size_cells(estimator->size);
    for (int tile = estimator->heuristic->counts_blank ? BLANK : 1; tile < cells; tile++) {
        for (int cell = 0; cell < cells; cell++)
            estimator->tile_costs[tile * cells + cell] = cost_of_tile(estimator, tile, cell);
    }
}

static const Heuristic knows_nothing = {0};

static bool fail_to_open(Estimator *estimator, TablesOutcome outcome) {
    const Text failure = estimator->failure;
    estimator_close(estimator);
    *estimator = (Estimator){.heuristic = &knows_nothing, .outcome = outcome, .failure = failure};
    return false;
}

bool estimator_open_as_requested(Estimator *estimator, const Heuristic *heuristic,
                                 const Costs *costs, const Board *goal,
                                 const TableRequest *request) {
    if (heuristic_why_not(heuristic, goal))
        heuristic = &knows_nothing;
    const size_t cells = size_cells(goal->size);
    *estimator = (Estimator){.heuristic = heuristic, .costs = *costs, .size = goal->size};
    estimator->tile_costs = calloc(cells * cells, sizeof *estimator->tile_costs);
    if (!estimator->tile_costs)
        return fail_to_open(estimator, TABLES_NO_MEMORY);
    for (size_t cell = 0; cell < cells; cell++) {
        estimator->goal_column[goal->tiles[cell]] = (uint8_t)(cell % goal->size.columns);
        estimator->goal_row[goal->tiles[cell]] = (uint8_t)(cell / goal->size.columns);
    }
    if (heuristic->tile_cost)
        fill_tile_costs(estimator);
    const TablesOutcome outcome =
        heuristic->prepare ? heuristic->prepare(estimator, goal, request) : TABLES_READY;
    return outcome == TABLES_READY || fail_to_open(estimator, outcome);
}

bool estimator_open(Estimator *estimator, const Heuristic *heuristic, const Costs *costs,
                    const Board *goal, CancelToken cancel) {
    const TableRequest request = {.cancel = cancel};
    return estimator_open_as_requested(estimator, heuristic, costs, goal, &request);
}

void estimator_close(Estimator *estimator) {
    free(estimator->tile_costs);
    true_costs_free(&estimator->to_goal);
    pdb_close(&estimator->pdb);
    custom_close(estimator->custom);
    *estimator = (Estimator){0};
}

double estimator_tile_sum(const Estimator *estimator, const uint8_t *tiles) {
    if (estimator->custom)
        return 0;
    double sum = 0;
    for (int cell = 0; cell < size_cells(estimator->size); cell++)
        sum += estimator_tile_cost(estimator, tiles[cell], cell);
    return sum;
}

double estimator_value(const Estimator *estimator, const uint8_t *tiles) {
    return estimator_tile_sum(estimator, tiles) + estimator_board_cost(estimator, tiles);
}

/* A tile is charged with what the board's cost falls by when it is lifted out. Each sweep lifts at
 * least one, so the charges come to the whole. */
static void share_board_cost(const Estimator *estimator, Board board, double *extra) {
    const int cells = size_cells(board.size);
    double cost = estimator_board_cost(estimator, board.tiles);
    for (int turn = 0; cost > 0 && turn < cells * cells; turn++) {
        const int cell = turn % cells;
        const uint8_t tile = board.tiles[cell];
        board.tiles[cell] = BLANK;
        const double without = estimator_board_cost(estimator, board.tiles);
        if (without < cost) {
            extra[cell] = cost - without;
            cost = without;
        } else {
            board.tiles[cell] = tile;
        }
    }
}

HeuristicShares estimator_shares(const Estimator *estimator, const Board *board) {
    HeuristicShares shares = {{0}, {0}, 0};
    if (!estimator->heuristic->tile_cost)
        return shares;
    for (int cell = 0; cell < size_cells(board->size); cell++)
        shares.own[cell] = estimator_tile_cost(estimator, board->tiles[cell], cell);
    if (!estimator->heuristic->blames_tiles)
        shares.of_groups = estimator_board_cost(estimator, board->tiles);
    else
        share_board_cost(estimator, *board, shares.extra);
    return shares;
}
