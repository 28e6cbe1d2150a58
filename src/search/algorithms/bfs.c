#include "tilescope/search/algorithm.h"

const Algorithm algorithm_bfs = {
    .name = "bfs",
    .title = "Breadth-first",
    .summary = "It expands the oldest board first, so it finishes each depth before the next.",
    .family = FAMILY_UNINFORMED,
    .hue = HUE_SKY,
    .uses = USES_LOOP_RULES,
    .frontier = FRONTIER_QUEUE,
    .fast_path = FAST_PATH_BITSET_BFS,
    .finds_shortest = shortest_always,
};
