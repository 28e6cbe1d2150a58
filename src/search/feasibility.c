/* A rough estimate of whether a search can finish at all, so that the user can be warned first.
 * The start's Manhattan distance is compared with the greatest that such a search usually
 * manages. */
#include "tilescope/search/feasibility.h"

#include "tilescope/puzzle/parity.h"
#include "tilescope/search/algorithm.h"
#include "tilescope/search/heuristic.h"

#include <limits.h>
#include <math.h>

static int manhattan_between(const Board *start, const Board *goal) {
    uint8_t homes[MAX_CELLS];
    board_locate_tiles(goal, homes);
    int sum = 0;
    for (int cell = 0; cell < size_cells(start->size); cell++) {
        const int home = homes[start->tiles[cell]];
        if (cell != start->blank)
            sum += cell_distance(start->size, cell, home);
    }
    return sum;
}

static int reach_of_exact_search(const SearchConfig *config, int cells) {
    const bool is_packed = cells <= PACKED_MAX_CELLS;
    /* Where hardly two values of f are equal, a recursion changes its mind at nearly every node. */
    if (algorithm_is_recursive(config->algorithm) && !config_heuristic(config)->has_whole_values)
        return 22;
    switch (config_heuristic(config)->strength) {
    case STRENGTH_WEAK:
        return 26;
    case STRENGTH_FAIR:
        return 36;
    case STRENGTH_MANHATTAN:
        return algorithm_deepens(config->algorithm) || !is_packed ? 50 : 44;
    default:
        return is_packed ? INT_MAX : 64;
    }
}

/* The Manhattan distance up to which a search has a fair chance. A solution is usually about half
 * as long again, and blind search doubles with each move. */
static int reach_of(const SearchConfig *config, int cells) {
    const Algorithm *algorithm = config->algorithm;
    if (algorithm->kind == KIND_PORTFOLIO || algorithm_is_constructive(algorithm) ||
        algorithm_uses(algorithm, USES_DEPTH_LIMIT))
        return INT_MAX;
    if (!config_heuristic(config) && !algorithm_can_find_shortest(algorithm))
        return 1;
    if (!config_heuristic(config))
        return algorithm_is_bidirectional(algorithm) ? 36 : 22;
    if (config_finds_shortest(config) || config_finds_cheapest(config) ||
        algorithm->kind == KIND_RECURSIVE)
        return reach_of_exact_search(config, cells);
    return algorithm_discards_nodes(algorithm) || cells <= 25 ? INT_MAX : 100;
}

bool search_is_infeasible(const SearchConfig *config, const Board *start, const Board *goal) {
    return !space_is_enumerable(start->size) &&
           manhattan_between(start, goal) > reach_of(config, size_cells(start->size));
}

/* The 2x2 has only two paths from any board. On a larger board, the paths that do not cross
 * themselves are too many to get through. */
static bool gets_through_the_space(const SearchConfig *config, BoardSize size) {
    if (config_stores_boards(config))
        return space_is_enumerable(size);
    return config_duplicates(config) == DUPLICATES_PATH && size_cells(size) == MIN_SIDE * MIN_SIDE;
}

static bool gives_up_by_itself(const SearchConfig *config) {
    const Algorithm *algorithm = config->algorithm;
    return algorithm->kind == KIND_LOCAL || !algorithm_has_rules(algorithm) ||
           algorithm_uses(algorithm, USES_DEPTH_LIMIT);
}

bool search_is_endless(const SearchConfig *config, const Board *start, const Board *goal) {
    const Heuristic *heuristic = config_heuristic(config);
    return !config->check_parity && !parity_can_reach(start, goal) &&
           config->limits.expansions == NO_EXPANSION_LIMIT && isinf(config->limits.seconds) &&
           !(heuristic && heuristic->knows_unsolvable_boards) && !gives_up_by_itself(config) &&
           !gets_through_the_space(config, start->size);
}
