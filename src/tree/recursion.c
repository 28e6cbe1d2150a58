/* What recursive best-first search adds to a recorded tree. A node may wait several times: first
 * with its own or its parent's f, and then with each value that is backed up to it. */
#include "tilescope/tree/tree.h"

#include <math.h>
#include <stdlib.h>

uint32_t recursion_forgotten_at(const Tree *tree, TreeId node) {
    const TreeNode *facts = &tree->nodes[node];
    return facts->parent == NO_TREE_NODE ? NEVER
                                         : tree_expansion(tree, facts->added_at)->backed_up_at;
}

bool recursion_is_backed_up(const Tree *tree, TreeId node, uint32_t step) {
    const uint32_t expanded_at = tree_expanded_at(tree, node, step);
    return expanded_at > 0 && tree_expansion(tree, expanded_at)->backed_up_at <= step;
}

static double first_f(const Tree *tree, TreeId node) {
    const TreeNode *facts = &tree->nodes[node];
    return fmax(tree_f(tree, node),
                facts->parent == NO_TREE_NODE ? 0 : tree_expansion(tree, facts->added_at)->f);
}

double tree_f_at(const Tree *tree, TreeId node, uint32_t step) {
    if (!algorithm_is_recursive(tree->config.algorithm))
        return tree_f(tree, node);
    const uint32_t expanded_at = tree_expanded_at(tree, node, step);
    if (expanded_at == 0)
        return first_f(tree, node);
    const Expansion *expansion = tree_expansion(tree, expanded_at);
    return expansion->backed_up_at <= step ? expansion->backed_up_f : expansion->f;
}

typedef struct {
    FrontierInterval interval;
    uint32_t depth;
    double f;
} Wait;

/* The search stays where it is while it may, so among equals the deepest goes first. Its sort is
 * stable, which leaves the sibling just backed up ahead of its equals. */
static int compare_waits(const void *first, const void *second) {
    const Wait *a = first;
    const Wait *b = second;
    if (a->f != b->f)
        return a->f < b->f ? -1 : 1;
    if (a->depth != b->depth)
        return a->depth > b->depth ? -1 : 1;
    if (a->interval.from != b->interval.from)
        return a->interval.from > b->interval.from ? -1 : 1;
    return (a->interval.node > b->interval.node) - (a->interval.node < b->interval.node);
}

/* Returns the end of the waits that it has listed. */
static Wait *list_waits(const Tree *tree, TreeId id, Wait *wait) {
    const TreeNode *node = &tree->nodes[id];
    uint32_t until = node->settled_at;
    for (uint32_t step = node->last_expanded_at; step > 0;
         step = tree_expansion(tree, step)->earlier) {
        const Expansion *expansion = tree_expansion(tree, step);
        if (expansion->backed_up_at != NEVER)
            *wait++ =
                (Wait){{id, expansion->backed_up_at, until}, node->depth, expansion->backed_up_f};
        until = step;
    }
    *wait++ = (Wait){{id, node->added_at, until}, node->depth, first_f(tree, id)};
    return wait;
}

bool recursion_order_intervals(Tree *tree) {
    const size_t most = (size_t)tree->count + tree->expanded_count + 1;
    Wait *waits = malloc(most * sizeof *waits);
    tree->intervals = malloc(most * sizeof *tree->intervals);
    if (!waits || !tree->intervals) {
        free(waits);
        return false;
    }
    Wait *end = waits;
    for (TreeId id = 0; id < tree->count; id++) {
        if (tree->nodes[id].fate < FATE_DUPLICATE)
            end = list_waits(tree, id, end);
    }
    tree->interval_count = (uint32_t)(end - waits);
    qsort(waits, tree->interval_count, sizeof *waits, compare_waits);
    for (uint32_t i = 0; i < tree->interval_count; i++)
        tree->intervals[i] = waits[i].interval;
    free(waits);
    return true;
}
