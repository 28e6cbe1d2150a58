/* A* search (Hart, Nilsson and Raphael, 1968). Its frontier is a priority queue, and it expands
 * the node with the lowest f = g + h. Here g is the cost of the path so far and h is the
 * heuristic's estimate of what is left, so f estimates the cost of the best solution through
 * that node.
 *
 * If h never overestimates, some node of a cheapest path always waits with an f no greater than
 * that path's cost. The goal therefore cannot be popped by a costlier path first.
 *
 * Weighted A* multiplies h by a weight. Above 1, that usually expands fewer nodes, for a
 * solution that costs at most that many times the least.
 *
 * The popping, testing and expanding is done by the general loop in ../loop.c. */
#include "search/algorithms/shared.h"
#include "search/fast/fast_path.h"
#include "tilescope/search/wording.h"

static double priority_by_f(const SearchConfig *config, PathCost g, double h) {
    return (double)g + config->weight * h;
}

/* A child whose board has been reached before is dropped, unless its path is strictly cheaper. Then
 * it joins the frontier and replaces the old node: see `supersede` in the loop. If the old node was
 * already expanded, the board is reopened, and will be expanded again. That takes an inconsistent
 * heuristic or a weight above 1.
 *
 * This is the default duplicates rule, `reached`. The rules `expanded` and `late` let every path to
 * a board wait, expand the first that is popped, and never reopen. */
static bool is_cheaper(PathCost g, PathCost known_g) {
    return g < known_g;
}

/* An inconsistent heuristic may have a board expanded by a costly path first, so the rule must be
 * able to reopen it. */
static bool is_optimal(const SearchConfig *config) {
    const Heuristic *heuristic = config_heuristic(config);
    const bool reopens = !rule_skips_expanded_boards(config_duplicates(config));
    return goal_test_is_safe(config) &&
           (config->weight == 0 || (config->weight <= 1 && heuristic->is_admissible &&
                                    (heuristic->is_consistent || reopens)));
}

static void write_code(Pseudocode *code, const SearchConfig *config) {
    code_write_loop(code, config, code_least(config, config_f_formula(config).text).text);
}

const Algorithm algorithm_astar = {
    .name = "astar",
    .alias = "a*",
    .title = "A*",
    .summary = "It always expands the board with the lowest f = g + h.",
    .family = FAMILY_INFORMED,
    .hue = HUE_MINT,
    .frontier = FRONTIER_PRIORITY,
    .ranks_by = RANKS_BY_F,
    .uses = USES_LOOP_RULES | USES_HEURISTIC | USES_WEIGHT | USES_TIES,
    .is_optimal = is_optimal,
    .is_better_path = is_cheaper,
    .priority = priority_by_f,
    .fast_paths = {&fast_path_packed_astar},
    .write_code = write_code,
};
