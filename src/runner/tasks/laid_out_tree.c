#include "tilescope/runner/tasks/laid_out_tree.h"

#include <stdlib.h>

_Static_assert((SMALL_TREE_NODES << MAX_TREE_LAYOUTS) > TREE_MAX_NODES,
               "the last layout holds all");

/* Nodes beyond 16 cells take several times as long to record. */
enum { MOST_LARGE_NODES = 100000 };

void laid_out_tree_destroy(LaidOutTree *laid_out) {
    if (!laid_out)
        return;
    for (int i = 0; i < laid_out->layout_count; i++)
        layout_free(&laid_out->layouts[i]);
    tree_destroy(laid_out->tree);
    free(laid_out);
}

static bool lay_out(LaidOutTree *laid_out, CancelToken cancel) {
    const Tree *tree = laid_out->tree;
    for (uint32_t count = SMALL_TREE_NODES; count < tree->count;) {
        const uint32_t last = (uint32_t)min_u64(2 * (uint64_t)count, tree->count - 1);
        count = tree_count_at(tree, tree->nodes[last].added_at);
        if (cancel_requested(cancel) || !layout_make(&laid_out->layouts[laid_out->layout_count],
                                                     tree, count, laid_out->has_duplicates))
            return false;
        laid_out->layout_count++;
    }
    return true;
}

static void *record_and_lay_out(const void *wanted, CancelToken cancel) {
    const LaidOutTreeRequest *request = wanted;
    const Job *job = &request->job;
    LaidOutTree *laid_out = calloc(1, sizeof *laid_out);
    if (!laid_out)
        return NULL;
    laid_out->has_duplicates = request->has_duplicates;
    const bool is_packed = size_cells(job->start.size) <= PACKED_MAX_CELLS;
    laid_out->tree = tree_record(&job->config, &job->start, &job->goal,
                                 is_packed ? TREE_MAX_NODES : MOST_LARGE_NODES, cancel);
    if (laid_out->tree && lay_out(laid_out, cancel))
        return laid_out;
    laid_out_tree_destroy(laid_out);
    return NULL;
}

static void destroy_answer(void *laid_out) {
    laid_out_tree_destroy(laid_out);
}

const TaskKind laid_out_tree_task = {"tree", sizeof(LaidOutTreeRequest), record_and_lay_out,
                                     destroy_answer};

const TreeLayout *laid_out_tree_layout_for(const LaidOutTree *laid_out, uint32_t node_count) {
    int index = 0;
    while (index + 1 < laid_out->layout_count && laid_out->layouts[index].node_count < node_count)
        index++;
    return &laid_out->layouts[index];
}
