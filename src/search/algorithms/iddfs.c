/* Iterative deepening: a depth-limited search with the limit 0, then another with the limit 1,
 * and so on. Each of these rounds forgets the one before.
 *
 * The first round that reaches the goal does so by a shortest path, as breadth-first search
 * would, yet it holds only one path and its siblings. Repeating the shallow nodes costs little,
 * because most nodes of a round lie at its deepest levels. */
#include "search/algorithms/shared.h"

#include <math.h>

/* If the round cut nothing off, a higher bound would find nothing new. */
void begin_next_round(Search *search) {
    if (isinf(search->next_bound))
        ending_frontier_empty(search);
    else
        loop_begin_round(search, search->next_bound);
}

/* Depth-first search may first meet a board by a long path. If it later drops that board as a
 * duplicate, it never tries the short one. */
bool is_optimal_unless_boards_are_stored(const SearchConfig *config) {
    return !config_stores_boards(config);
}

static void write_code(Pseudocode *code, const SearchConfig *config) {
    code_write_loop(code, config, "the newest");
    code_write_start(code, config, "limit ← 0; push the start");
    code_write(code, LINE_LIMIT, 1, "if depth = limit: go no deeper");
    code_write(code, LINE_FAIL, 0, "if none was at the limit: give up");
    code_write(code, LINE_ROUND, 0, "limit ← limit + 1; push the start again");
}

const Algorithm algorithm_iddfs = {
    .name = "iddfs",
    .alias = "ids",
    .title = "Iterative deepening",
    .summary = "It repeats a depth-limited search with limits 0, 1, 2 and so on.",
    .family = FAMILY_UNINFORMED,
    .hue = HUE_VIOLET,
    .kind = KIND_ITERATIVE_DEEPENING,
    .frontier = FRONTIER_STACK,
    .bound = BOUND_DEPTH,
    .uses = USES_LOOP_RULES,
    .default_duplicates = DUPLICATES_PARENT,
    .is_optimal = is_optimal_unless_boards_are_stored,
    .on_empty_frontier = begin_next_round,
    .cuts_off_node = is_at_depth_limit,
    .write_code = write_code,
};
