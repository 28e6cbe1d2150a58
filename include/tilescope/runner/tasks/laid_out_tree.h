/* A search's tree with its layouts, made in the background. Laying out a large tree takes longer
 * than a frame, so it is done ahead for sizes that double, and each step of the search is shown
 * in the smallest layout that holds it. */
#ifndef TILESCOPE_RUNNER_TASKS_LAID_OUT_TREE_H
#define TILESCOPE_RUNNER_TASKS_LAID_OUT_TREE_H

#include "tilescope/runner/tasks/background_task.h"
#include "tilescope/tree/layout.h"

/* Up to this many nodes, a layout is quick enough to make for each step. */
enum { SMALL_TREE_NODES = 2500, MAX_TREE_LAYOUTS = 10 };

typedef struct {
    Job job;
    bool has_duplicates;
} LaidOutTreeRequest;

typedef struct {
    Tree *tree;
    bool has_duplicates;
    TreeLayout layouts[MAX_TREE_LAYOUTS];
    int layout_count;
} LaidOutTree;

/* Answers a LaidOutTreeRequest with a LaidOutTree. */
extern const TaskKind laid_out_tree_task;

void laid_out_tree_destroy(LaidOutTree *laid_out);

/* For more than SMALL_TREE_NODES nodes. */
const TreeLayout *laid_out_tree_layout_for(const LaidOutTree *laid_out, uint32_t node_count);

#endif
