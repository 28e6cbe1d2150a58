/* Batched depth-first search, the inner loop of both of IDA*'s fast paths. It visits every node
 * within a bound on f, in no set order. Plain depth-first search must finish each node before it
 * knows the next. This one pops 64 nodes at a time, so the processor works on many nodes, and
 * waits for many cache misses, at once. Every move costs 1 here, so g is also the depth. */
#ifndef TILESCOPE_SEARCH_FAST_BATCH_BATCH_DFS_H
#define TILESCOPE_SEARCH_FAST_BATCH_BATCH_DFS_H

#include "search/fast/batch/kernel.h"
#include "search/fast/batch/move_pruning.h"

/* Within this many rounds, a node's slack fits its byte. As rounds grow severalfold, only a search
 * that circles on an unsolvable 2x2 board gets any further. */
enum { BATCH_MOST_ROUNDS = 64 };

/* The moves of one set, as candidate moves from the first parent and the first cell. */
typedef struct {
    CandidateMove candidates[MOVE_COUNT];
    size_t count;
} MoveSet;

typedef struct VectorKernel VectorKernel;

/* What stays the same through a round. Several threads may share it. */
typedef struct {
    Kernel kernel;
    MovePruning pruning;
    MoveSet move_sets[1 << MOVE_COUNT]; /* by a bit for each Move */
    VectorKernel *vector;               /* or NULL */
    uint32_t bound;
    /* Whether a child's mark is its parent's plus one for each earlier sibling that was kept. It
     * then counts the nodes that would wait beneath it on the stack of a depth-first search.
     * Otherwise it is just its parent's. */
    bool marks_waiting;
} BatchRules;

typedef struct {
    uint64_t expanded;
    uint64_t generated;
    /* The greatest among the children kept. The last two only if the rules mark waiting nodes. */
    uint32_t max_g;
    uint32_t max_mark;
    uint32_t max_g_plus_mark;
} BatchCounts;

typedef struct {
    const BatchRules *rules;
    unsigned char *nodes;
    size_t count;
    size_t capacity;
    BatchCounts counts;
} BatchDfs;

/* `order` is that in which children go on the stack. The move pruning starts with the least effort.
 * Returns false, holding nothing, if memory runs out. */
bool batch_rules_open(BatchRules *rules, const Estimator *estimator, MoveOrder order,
                      Budget *budget);
void batch_rules_close(BatchRules *rules, Budget *budget);

/* Writes the node for a board whose f is within the bound. `last_move` may be MOVE_NONE. */
void batch_make_root(const BatchRules *rules, const Board *board, Move last_move, uint32_t g,
                     BatchNode *node);

/* Expands up to BATCH_SIZE parents and returns how many children are within the bound. There must
 * be room for BATCH_MOST_CHILDREN of them, clear of the parents. */
size_t batch_expand(const BatchRules *rules, const void *parents, size_t count, void *children,
                    BatchCounts *counts);

/* Puts a copy of the node beneath all the others. This and the next return false, changing
 * nothing, if memory runs out. */
bool batch_dfs_add(BatchDfs *dfs, const BatchNode *node);

/* Expands a batch of at most `most` nodes from the top of the stack. */
bool batch_dfs_step(BatchDfs *dfs, uint64_t most);

void batch_dfs_free(BatchDfs *dfs);

/* kernel_vector.c: batch_expand by vector instructions. The tables, which are to be freed with
 * free, are NULL unless both the processor and the kernel suit. */
VectorKernel *vector_kernel_create(const BatchRules *rules);
size_t vector_kernel_expand(const BatchRules *rules, const void *parents, size_t count,
                            void *children, BatchCounts *counts);

static inline BatchNode *batch_node(const BatchRules *rules, unsigned char *nodes, size_t index) {
    return (BatchNode *)(void *)(nodes + index * rules->kernel.node_bytes);
}

/* No bound exceeds the shortest length, so the goal lies at exactly the bound. And a node there has
 * an h of 0, which only the goal has. So no board needs to be compared. */
static inline bool batch_is_goal_depth(const BatchRules *rules, uint32_t g) {
    return g == rules->bound;
}

#endif
