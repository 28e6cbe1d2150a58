#include "search/fast/batch/work_split.h"

#include "tilescope/base/numbers.h"

#include <string.h>

/* Subtrees differ vastly in size, so it takes thousands to share a large round out evenly. */
enum { FEWEST_NODES = 512, MOST_NODES = UINT16_MAX, EXPANSIONS_PER_NODE = 64 };

static size_t bytes_of(const WorkSplit *split) {
    return split->capacity * (split->rules->kernel.node_bytes + 2 * sizeof(uint16_t));
}

bool work_split_open(WorkSplit *split, const BatchRules *rules, uint64_t size, Budget *budget) {
    const size_t capacity = (size_t)min_u64(FEWEST_NODES + size / EXPANSIONS_PER_NODE, MOST_NODES);
    *split = (WorkSplit){.rules = rules, .capacity = capacity, .towards_goal = WORK_SPLIT_NO_NODE};
    split->nodes = budget_allocate(budget, bytes_of(split));
    if (!split->nodes)
        return false;
    split->parents = (void *)batch_node(rules, split->nodes, capacity);
    split->jobs = split->parents + capacity;
    return true;
}

void work_split_close(WorkSplit *split, Budget *budget) {
    budget_free(budget, split->nodes, bytes_of(split));
    split->nodes = NULL;
}

static BatchNode *node_at(const WorkSplit *split, size_t index) {
    return batch_node(split->rules, split->nodes, index);
}

/* A new node has inherited its parent's mark, which is the parent's index. */
static void link_new_nodes(WorkSplit *split, size_t children) {
    for (; children > 0; children--, split->count++) {
        BatchNode *node = node_at(split, split->count);
        split->parents[split->count] = node->mark;
        node->mark = (uint16_t)split->count;
        if (batch_is_goal_depth(split->rules, node->g) && split->towards_goal == WORK_SPLIT_NO_NODE)
            split->towards_goal = (uint32_t)split->count;
    }
}

/* The most slack goes first: it is the likeliest to hold the goal, and the small jobs at the end
 * let the threads finish together. */
static size_t rank_of(const BatchNode *node) {
    return KERNEL_MOST_SLACK - node->slack;
}

static void list_jobs(WorkSplit *split, size_t first) {
    size_t places[KERNEL_MOST_SLACK + 2] = {0};
    for (size_t i = first; i < split->count; i++)
        places[rank_of(node_at(split, i)) + 1]++;
    for (int rank = 1; rank < COUNT_OF(places); rank++)
        places[rank] += places[rank - 1];
    for (size_t i = first; i < split->count; i++)
        split->jobs[places[rank_of(node_at(split, i))]++] = (uint16_t)i;
    split->job_count = split->count - first;
}

BatchCounts work_split_grow(WorkSplit *split, const BatchNode *root, uint64_t most) {
    BatchCounts counts = {0};
    memcpy(split->nodes, root, split->rules->kernel.node_bytes);
    link_new_nodes(split, 1);
    while (split->towards_goal == WORK_SPLIT_NO_NODE &&
           split->count + BATCH_MOST_CHILDREN <= split->capacity) {
        const size_t next = (size_t)counts.expanded;
        const size_t taken = (size_t)min_u64(min_u64(split->count, most) - next, BATCH_SIZE);
        if (taken == 0)
            break;
        link_new_nodes(split, batch_expand(split->rules, node_at(split, next), taken,
                                           node_at(split, split->count), &counts));
    }
    if (split->towards_goal == WORK_SPLIT_NO_NODE)
        list_jobs(split, (size_t)counts.expanded);
    return counts;
}

void work_split_trace(const WorkSplit *split, uint8_t *moves) {
    const Kernel *kernel = &split->rules->kernel;
    for (size_t index = split->towards_goal; index != 0; index = split->parents[index]) {
        const BatchNode *node = node_at(split, index);
        const BatchNode *parent = node_at(split, split->parents[index]);
        uint8_t move = 0;
        while (kernel->target[parent->blank * MOVE_COUNT + move] != node->blank)
            move++;
        moves[parent->g] = move;
    }
}
