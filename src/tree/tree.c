#include "tilescope/tree/tree.h"

#include <stdlib.h>

void tree_destroy(Tree *tree) {
    if (!tree)
        return;
    estimator_close(&tree->estimator);
    free(tree->nodes);
    free(tree->states);
    free(tree->expanded);
    free(tree->expansions);
    free(tree->intervals);
    free(tree->events);
    free(tree);
}

uint32_t tree_count_at(const Tree *tree, uint32_t step) {
    uint32_t low = 0;
    uint32_t high = tree->count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (tree->nodes[middle].added_at <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Fate tree_fate_at(const Tree *tree, TreeId node, uint32_t step) {
    if (tree->nodes[node].settled_at <= step)
        return (Fate)tree->nodes[node].fate;
    const bool is_on_recursion = algorithm_is_recursive(tree->config.algorithm) &&
                                 tree_expanded_at(tree, node, step) > 0 &&
                                 !recursion_is_backed_up(tree, node, step);
    return is_on_recursion ? FATE_EXPANDED : FATE_WAITING;
}

uint32_t tree_expanded_at(const Tree *tree, TreeId node, uint32_t step) {
    if (step >= 1 && step <= tree->expanded_count && tree->expanded[step - 1] == node)
        return step;
    uint32_t expanded_at = tree->nodes[node].last_expanded_at;
    while (expanded_at > step)
        expanded_at = tree_expansion(tree, expanded_at)->earlier;
    return expanded_at;
}

bool tree_shows(const Tree *tree, TreeId node, uint32_t node_count, bool shows_duplicates) {
    if (node >= node_count)
        return false;
    const TreeNode *facts = &tree->nodes[node];
    if (facts->is_refused_again || (!shows_duplicates && facts->fate == FATE_DUPLICATE))
        return false;
    return !algorithm_is_recursive(tree->config.algorithm) ||
           recursion_forgotten_at(tree, node) >= tree->nodes[node_count - 1].added_at;
}

Board tree_board(const Tree *tree, TreeId node) {
    uint8_t tiles[MAX_CELLS];
    state_to_tiles(tree->shape, tree->states + (size_t)node * tree->shape.words, tiles);
    return board_from_tiles(tree->start.size, tiles);
}

bool tree_same_board(const Tree *tree, TreeId a, TreeId b) {
    const size_t words = tree->shape.words;
    return state_compare(tree->shape, tree->states + a * words, tree->states + b * words) == 0;
}

double tree_f(const Tree *tree, TreeId node) {
    return (double)tree->nodes[node].g + config_weight(&tree->config) * tree->nodes[node].h;
}

double tree_rank(const Tree *tree, TreeId node) {
    return config_rank(&tree->config, tree->nodes[node].g, tree->nodes[node].h);
}

double tree_priority(const Tree *tree, TreeId node) {
    return config_priority(&tree->config, tree->nodes[node].g, tree->nodes[node].h);
}

Text tree_moves_text(const Tree *tree, TreeId node, MovesOf moves_of, int most) {
    char letters[FIGURE_CAPACITY] = {0};
    const TreeNode *at = &tree->nodes[node];
    if (at->parent == NO_TREE_NODE)
        return text_of("%s", algorithm_is_bidirectional(tree->config.algorithm) && at->root > 0
                                 ? "goal"
                                 : "start");
    for (int i = (int)min_u64(at->depth, clamp_int(most, 1, FIGURE_CAPACITY - 1)); i > 0; i--) {
        letters[i - 1] = move_letter((Move)at->move, moves_of);
        at = &tree->nodes[at->parent];
    }
    return text_of("%s%s", at->parent == NO_TREE_NODE ? "" : "…", letters);
}

/* A node's rank never changes while it waits, so one order serves every step. */
typedef struct {
    const Tree *tree;
    double priority;
    uint32_t layer; /* a beam finishes each depth before the next */
    double tie_break;
    TreeId node;
} SortKey;

/* What a library's heap does with equals follows no rule, but the recording knows what it did. */
static double tie_break_of(const Tree *tree, const TreeNode *node) {
    switch (config_ties(&tree->config)) {
    case TIES_LOW_H:
        return (float)node->h;
    case TIES_LOW_G:
        return (double)node->g;
    case TIES_HEAPQ:
    case TIES_JAVA:
        return node->fate == FATE_EXPANDED || node->fate == FATE_GOAL || node->fate == FATE_SKIPPED
                   ? node->settled_by
                   : NEVER;
    default:
        return 0;
    }
}

static int compare_by_board_and_age(const Tree *tree, TreeId a, TreeId b) {
    const Ties ties = config_ties(&tree->config);
    const size_t words = tree->shape.words;
    const int by_board =
        ties == TIES_BOARD || ties == TIES_LOW_G
            ? state_compare(tree->shape, tree->states + a * words, tree->states + b * words)
            : 0;
    const int by_age = (a > b) - (a < b);
    if (by_board != 0)
        return by_board;
    return ties == TIES_LOW_H || ties == TIES_LIFO ? -by_age : by_age;
}

static int compare_keys(const void *first, const void *second) {
    const SortKey *a = first;
    const SortKey *b = second;
    if (a->layer != b->layer)
        return a->layer < b->layer ? -1 : 1;
    if (a->priority != b->priority)
        return a->priority < b->priority ? -1 : 1;
    if (a->tie_break != b->tie_break)
        return a->tie_break < b->tie_break ? -1 : 1;
    return compare_by_board_and_age(a->tree, a->node, b->node);
}

static bool rank_intervals(Tree *tree) {
    SortKey *keys = malloc((tree->interval_count + 1) * sizeof *keys);
    if (!keys)
        return false;
    const bool goes_by_layers = tree->config.algorithm->kind == KIND_BEAM;
    for (uint32_t i = 0; i < tree->interval_count; i++) {
        const TreeId id = tree->intervals[i].node;
        const TreeNode *node = &tree->nodes[id];
        keys[i] = (SortKey){tree, tree_priority(tree, id), goes_by_layers ? node->depth : 0,
                            tie_break_of(tree, node), id};
    }
    qsort(keys, tree->interval_count, sizeof *keys, compare_keys);
    for (uint32_t i = 0; i < tree->interval_count; i++)
        tree->intervals[i].node = keys[i].node;
    free(keys);
    return true;
}

/* A goal that is tested when added ends the search where it stands, still in the frontier. */
static FrontierInterval interval_of(const Tree *tree, TreeId id) {
    const TreeNode *node = &tree->nodes[id];
    const bool stays_on =
        node->fate == FATE_GOAL && config_goal_test(&tree->config) == GOAL_TEST_GENERATE;
    return (FrontierInterval){id, node->added_at, stays_on ? NEVER : node->settled_at};
}

bool tree_order_intervals(Tree *tree) {
    const FrontierKind kind = tree->config.algorithm->frontier;
    if (kind == FRONTIER_RECURSION)
        return recursion_order_intervals(tree);
    tree->intervals = malloc((tree->count + 1) * sizeof *tree->intervals);
    if (!tree->intervals)
        return false;
    tree->interval_count = 0;
    for (uint32_t i = 0; i < tree->count; i++) {
        const TreeId id = kind == FRONTIER_STACK ? tree->count - 1 - i : i;
        if (tree->nodes[id].fate < FATE_DUPLICATE)
            tree->intervals[tree->interval_count++].node = id;
    }
    if (kind == FRONTIER_PRIORITY && !rank_intervals(tree))
        return false;
    for (uint32_t i = 0; i < tree->interval_count; i++)
        tree->intervals[i] = interval_of(tree, tree->intervals[i].node);
    return true;
}
