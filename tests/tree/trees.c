#include "trees.h"

#include "tilescope/puzzle/goal.h"

#include "support/boards.h"
#include "support/testing.h"

SearchConfig config_named(const char *algorithm) {
    SearchConfig config = config_default();
    config.algorithm = algorithm_named(algorithm);
    assert_non_null(config.algorithm);
    return config;
}

SearchConfig config_at_random(const Algorithm *algorithm, Random *random) {
    SearchConfig config = config_default();
    config.algorithm = algorithm;
    config.heuristic = heuristic_at((int)random_below(random, heuristic_count()));
    config.order = move_order_at((int)random_below(random, MOVE_ORDER_COUNT));
    config.goal_test = (GoalTest)random_below(random, GOAL_TEST_COUNT);
    config.duplicates = (Duplicates)random_below(random, DUPLICATES_COUNT + 1);
    config.ties = (Ties)random_below(random, TIES_COUNT + 1);
    config.weight = 1 + random_below(random, 3);
    config.depth_limit = random_below(random, 12);
    config.beam_width = 1 + random_below(random, 4);
    config.sideways = random_below(random, 3);
    config.restarts = random_below(random, 3);
    config.cooling = 0.9;
    config.seed = random_next(random);
    return config;
}

Tree *tree_of(const SearchConfig *config, const char *start, uint32_t most_nodes) {
    const Board board = board_of(start);
    const Board goal = goal_pattern(GOAL_LAST, board.size);
    Tree *tree = tree_record(config, &board, &goal, most_nodes, (CancelToken){0});
    assert_non_null(tree);
    return tree;
}

TreeId node_after(const Tree *tree, const char *moves) {
    TreeId node = 0;
    for (; *moves; moves++) {
        node = tree->nodes[node].first_child;
        while (node != NO_TREE_NODE &&
               tree->nodes[node].move != move_from_letter(*moves, MOVES_OF_BLANK))
            node = tree->nodes[node].next_sibling;
        if (node == NO_TREE_NODE)
            FAIL("the tree has no child for the move %c", *moves);
    }
    return node;
}
