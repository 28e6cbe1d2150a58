#include "search/fast/batch/kernel.h"

#include <math.h>
#include <stdlib.h>

/* The quickest first. */
static const KernelKind *const kinds[] = {&kernel_packed, &kernel_pdb, &kernel_wide};

/* The batched search knows the goal by an h of 0, and keeps a move's loss in an unsigned byte. So a
 * tile must cost nothing only at home, and no move may change its cost by more than 1. */
static bool is_smooth(const Heuristic *heuristic, int across, int down) {
    const double cost = heuristic->tile_cost(across, down);
    return (cost > 0) == (across + down > 0) &&
           (across == 0 || fabs(cost - heuristic->tile_cost(across - 1, down)) <= 1) &&
           (down == 0 || fabs(cost - heuristic->tile_cost(across, down - 1)) <= 1);
}

static bool has_smooth_tile_costs(const Estimator *estimator) {
    const int columns = estimator->size.columns;
    for (int cell = 0; cell < size_cells(estimator->size); cell++) {
        if (!is_smooth(estimator->heuristic, cell % columns, cell / columns))
            return false;
    }
    return true;
}

static const KernelKind *kind_for(const Estimator *estimator) {
    const Heuristic *heuristic = estimator->heuristic;
    if (!heuristic->is_admissible || !heuristic->has_whole_values ||
        !heuristic_sums_over_tiles(heuristic) || !has_smooth_tile_costs(estimator))
        return NULL;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i]->suits(estimator))
            return kinds[i];
    }
    return NULL;
}

bool kernel_suits(const Estimator *estimator) {
    return kind_for(estimator) != NULL;
}

bool kernel_open(Kernel *kernel, const Estimator *estimator) {
    *kernel = (Kernel){.kind = kind_for(estimator), .estimator = estimator};
    for (int cell = 0; cell < size_cells(estimator->size); cell++) {
        for (Move move = 0; move < MOVE_NONE; move++) {
            const int target = size_neighbour(estimator->size, cell, move);
            kernel->legal_moves[cell] |= (uint8_t)((target != NO_CELL) << move);
            kernel->target[cell * MOVE_COUNT + move] = (uint8_t)(target != NO_CELL ? target : cell);
        }
    }
    return kernel->kind && kernel->kind->open(kernel);
}

void kernel_close(Kernel *kernel) {
    free(kernel->tables);
    kernel->tables = NULL;
}

bool kernel_list_losses(const Kernel *kernel, uint8_t *losses, int stride) {
    const Estimator *estimator = kernel->estimator;
    const int cells = size_cells(estimator->size);
    bool are_even = true;
    for (int edge = 0; edge < cells * MOVE_COUNT; edge++) {
        const int from = kernel->target[edge];
        const int to = edge / MOVE_COUNT;
        for (int tile = 1; tile < cells && from != to; tile++) {
            const int loss = 1 + (int)(estimator_tile_cost(estimator, tile, to) -
                                       estimator_tile_cost(estimator, tile, from));
            losses[edge * stride + tile] = (uint8_t)loss;
            are_even &= loss % 2 == 0;
        }
    }
    return are_even;
}
