#include "tilescope/tree/tree.h"

#include <stdlib.h>

void tree_destroy(Tree *tree) {
    if (!tree)
        return;
    estimator_close(&tree->estimator);
    free(tree->nodes);
    free(tree->states);
    free(tree->expanded);
    free(tree->intervals);
    free(tree);
}

uint32_t tree_count_at(const Tree *tree, uint32_t step) {
    uint32_t low = 0;
    uint32_t high = tree->count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (tree->nodes[middle].born <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Fate tree_fate_at(const Tree *tree, TreeId node, uint32_t step) {
    return tree->nodes[node].settled <= step ? (Fate)tree->nodes[node].fate : FATE_WAITING;
}

Board tree_board(const Tree *tree, TreeId node) {
    uint8_t tiles[MAX_CELLS];
    state_to_tiles(tree->shape, tree->states + (size_t)node * tree->shape.words, tiles);
    return board_from_tiles(tree->start.size, tiles);
}

double tree_f(const Tree *tree, TreeId node) {
    return tree->nodes[node].g + config_weight(&tree->config) * tree->nodes[node].h;
}

double tree_priority(const Tree *tree, TreeId node) {
    const Algorithm *algorithm = tree->config.algorithm;
    return algorithm->priority
               ? algorithm->priority(&tree->config, tree->nodes[node].g, tree->nodes[node].h)
               : 0;
}

Text tree_moves_text(const Tree *tree, TreeId node, MovesOf moves_of, int most) {
    char letters[FIGURE_CAPACITY] = {0};
    const TreeNode *at = &tree->nodes[node];
    if (at->parent == NO_TREE_NODE)
        return text_of("%s",
                       tree->config.algorithm->from_both_ends && at->root > 0 ? "goal" : "start");
    for (int i = (int)min_u64(at->g, clamp_int(most, 1, FIGURE_CAPACITY - 1)); i > 0; i--) {
        letters[i - 1] = move_letter((Move)at->move, moves_of);
        at = &tree->nodes[at->parent];
    }
    return text_of("%s%s", at->parent == NO_TREE_NODE ? "" : "…", letters);
}

/* A node's rank never changes while it waits, so one order serves every step. */
typedef struct {
    double priority;
    uint32_t layer; /* a beam finishes each depth before the next */
    float h;
    uint32_t age;
    TreeId node;
} Turn;

static int compare_turns(const void *first, const void *second) {
    const Turn *a = first;
    const Turn *b = second;
    if (a->layer != b->layer)
        return a->layer < b->layer ? -1 : 1;
    if (a->priority != b->priority)
        return a->priority < b->priority ? -1 : 1;
    if (a->h != b->h)
        return a->h < b->h ? -1 : 1;
    return (a->age > b->age) - (a->age < b->age);
}

static bool rank_intervals(Tree *tree) {
    Turn *turns = malloc((tree->interval_count + 1) * sizeof *turns);
    if (!turns)
        return false;
    const Ties ties = config_ties(&tree->config);
    const bool goes_by_layers = algorithm_uses(tree->config.algorithm, USES_BEAM_WIDTH);
    for (uint32_t i = 0; i < tree->interval_count; i++) {
        const TreeId id = tree->intervals[i].node;
        const TreeNode *node = &tree->nodes[id];
        turns[i] =
            (Turn){tree_priority(tree, id), goes_by_layers ? node->g : 0,
                   ties == TIES_LOW_H ? (float)node->h : 0, ties == TIES_FIFO ? id : ~id, id};
    }
    qsort(turns, tree->interval_count, sizeof *turns, compare_turns);
    for (uint32_t i = 0; i < tree->interval_count; i++)
        tree->intervals[i].node = turns[i].node;
    free(turns);
    return true;
}

/* A goal that is tested when added ends the search where it stands, still in the frontier. */
static FrontierInterval interval_of(const Tree *tree, TreeId id) {
    const TreeNode *node = &tree->nodes[id];
    const bool stays_on =
        node->fate == FATE_GOAL && config_goal_test(&tree->config) == GOAL_TEST_GENERATE;
    return (FrontierInterval){id, node->born, stays_on ? NEVER : node->settled};
}

bool tree_order_intervals(Tree *tree) {
    const FrontierKind kind = tree->config.algorithm->frontier;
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
