#include "tilescope/tree/step.h"

#include <stdlib.h>

bool step_open(TreeStep *step, const Tree *tree) {
    *step = (TreeStep){.frontier = malloc((tree->interval_count + 1) * sizeof *step->frontier),
                       .path = malloc((tree->steps + 2) * sizeof *step->path)};
    if (!step->frontier || !step->path) {
        step_close(step);
        return false;
    }
    step_go_to(step, tree, 0);
    return true;
}

void step_close(TreeStep *step) {
    free(step->frontier);
    free(step->path);
    *step = (TreeStep){0};
}

/* The node that a step takes from the frontier, to expand it or to find it the goal. */
static TreeId taken_in(const Tree *tree, uint32_t number) {
    if (number >= 1 && number <= tree->expanded_count)
        return tree->expanded[number - 1];
    return number == tree->steps && number > 0 ? tree->goal : NO_TREE_NODE;
}

static void list_frontier(TreeStep *step, const Tree *tree) {
    const uint32_t number = step->number;
    uint32_t count = 0;
    memset(step->departures, 0, sizeof step->departures);
    for (const FrontierInterval *interval = tree->intervals;
         interval < tree->intervals + tree->interval_count; interval++) {
        step->frontier[count] = interval->node;
        count += (interval->from <= number) & (number < interval->until);
        if (interval->until == number)
            step->departures[tree_fate_at(tree, interval->node, number)]++;
    }
    step->frontier_count = count;
}

static bool ranks_with(const Tree *tree, TreeId a, TreeId b) {
    const bool goes_by_layers = tree->config.algorithm->kind == KIND_BEAM;
    return tree_priority(tree, a) == tree_priority(tree, b) &&
           (!goes_by_layers || tree->nodes[a].depth == tree->nodes[b].depth);
}

/* Those that tied with the node taken stand right behind it in the order. */
static void count_ties(TreeStep *step, const Tree *tree, TreeId taken) {
    step->tied = step->tied_on_h = 0;
    if (taken == NO_TREE_NODE || !algorithm_has_priority_queue(tree->config.algorithm) ||
        tree_expanded_at(tree, taken, step->number - 1) > 0)
        return;
    const FrontierInterval *end = tree->intervals + tree->interval_count;
    const FrontierInterval *interval = tree->intervals;
    while (interval < end && interval->node != taken)
        interval++;
    for (; interval < end; interval++) {
        if (interval->node == taken || interval->from >= step->number ||
            interval->until < step->number)
            continue;
        if (!ranks_with(tree, interval->node, taken))
            return;
        step->tied++;
        step->tied_on_h += tree->nodes[interval->node].h == tree->nodes[taken].h;
    }
}

bool step_path_holds(const TreeStep *step, const Tree *tree, TreeId node) {
    return tree->nodes[node].depth < step->path_length &&
           step->path[tree->nodes[node].depth] == node;
}

bool step_route_holds(const TreeStep *step, const Tree *tree, TreeId node) {
    TreeId twin = step->current == tree->goal ? tree->goal_twin : NO_TREE_NODE;
    while (twin != NO_TREE_NODE && tree->nodes[twin].depth > tree->nodes[node].depth)
        twin = tree->nodes[twin].parent;
    return twin == node || step_path_holds(step, tree, node);
}

/* Only the part that differs from the last path is walked. */
static void trace_path(TreeStep *step, const Tree *tree) {
    for (TreeId node = step->current; node != NO_TREE_NODE && !step_path_holds(step, tree, node);
         node = tree->nodes[node].parent)
        step->path[tree->nodes[node].depth] = node;
    step->path_length = step->current == NO_TREE_NODE ? 0 : tree->nodes[step->current].depth + 1;
}

void step_go_to(TreeStep *step, const Tree *tree, uint64_t number) {
    step->number = (uint32_t)min_u64(number, tree->steps);
    step->progress = NULL;
    step->node_count = tree_count_at(tree, step->number);
    step->expanded_count = (uint32_t)min_u64(step->number, tree->expanded_count);
    const TreeId taken = taken_in(tree, step->number);
    step->current = step->number == tree->steps && tree->goal != NO_TREE_NODE ? tree->goal : taken;
    step->next = taken_in(tree, step->number + 1);
    if (step->next >= step->node_count ||
        tree_fate_at(tree, step->next, step->number) != FATE_WAITING)
        step->next = NO_TREE_NODE;
    list_frontier(step, tree);
    count_ties(step, tree, taken);
    trace_path(step, tree);
}

void step_go_within(TreeStep *step, const Tree *tree, const uint8_t *progress, TreeId current) {
    const uint32_t under_way = step->number + 1;
    step->progress = progress;
    step->current = current;
    step->next = NO_TREE_NODE;
    step->frontier_count = 0;
    for (const FrontierInterval *interval = tree->intervals;
         interval < tree->intervals + tree->interval_count; interval++) {
        if (interval->from > under_way || interval->until < under_way)
            continue;
        const unsigned done = progress[interval->node];
        if ((interval->from < under_way || (done & PROGRESS_JOINED)) &&
            (interval->until > under_way || !(done & PROGRESS_LEFT)))
            step->frontier[step->frontier_count++] = interval->node;
    }
    trace_path(step, tree);
}

uint32_t step_number_for(const TreeStep *step, TreeId node) {
    return step->number +
           (step->progress && (step->progress[node] & (PROGRESS_SETTLED | PROGRESS_BACKED_UP)));
}

/* A node that has been backed up to waits, though the same step may go on to forget it. */
Fate step_fate(const TreeStep *step, const Tree *tree, TreeId node) {
    const unsigned done = step->progress ? step->progress[node] : 0;
    if ((done & PROGRESS_BACKED_UP) && !(done & PROGRESS_SETTLED))
        return FATE_WAITING;
    return tree_fate_at(tree, node, step_number_for(step, node));
}
