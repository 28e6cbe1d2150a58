/* A search's tree with its layouts, grown in the background. Laying out a large tree takes longer
 * than a frame, so it is done ahead for sizes that double, and a step uses the first that holds it.
 */
#ifndef TILESCOPE_RUNNER_TASKS_LAID_OUT_TREE_H
#define TILESCOPE_RUNNER_TASKS_LAID_OUT_TREE_H

#include "tilescope/runner/tasks/background_task.h"
#include "tilescope/tree/layout.h"

/* Up to this many nodes, a layout is quick enough to make for each step. */
enum { GROVE_SMALL_TREE = 2500, GROVE_MAX_LAYOUTS = 10 };

typedef struct {
    Job job;
    bool has_duplicates;
} GroveRequest;

typedef struct {
    Tree *tree;
    bool has_duplicates;
    TreeLayout layouts[GROVE_MAX_LAYOUTS];
    int layout_count;
} Grove;

/* Answers a GroveRequest with a Grove. */
extern const ErrandKind grove_errand;

void grove_destroy(Grove *grove);

/* For more than GROVE_SMALL_TREE nodes. */
const TreeLayout *grove_layout_for(const Grove *grove, uint32_t node_count);

#endif
