/* Breadth-first search. Its frontier is a queue, so it expands the oldest node first: the start,
 * then every board one move away, then every board two moves away, and so on.
 *
 * It therefore meets the goal by a path with the fewest moves. The price is memory. Each depth
 * holds more boards than the one before, and all of them must be kept. */
#include "search/algorithms/shared.h"
#include "search/fast/fast_path.h"

bool is_always_optimal(const SearchConfig *config) {
    (void)config;
    return true;
}

static void write_code(Pseudocode *code, const SearchConfig *config) {
    code_write_loop(code, config, "the oldest");
}

const Algorithm algorithm_bfs = {
    .name = "bfs",
    .title = "Breadth-first",
    .summary = "It expands the oldest board first, so it finishes each depth before the next.",
    .family = FAMILY_UNINFORMED,
    .hue = HUE_SKY,
    .frontier = FRONTIER_QUEUE,
    .uses = USES_LOOP_RULES,
    .is_optimal = is_always_optimal,
    .fast_paths = {&fast_path_bitset_bfs},
    .write_code = write_code,
};
