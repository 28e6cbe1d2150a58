#include "tilescope/runner/tasks/laid_out_tree.h"

#include <stdlib.h>

_Static_assert((GROVE_SMALL_TREE << GROVE_MAX_LAYOUTS) > TREE_MAX_NODES,
               "the last layout holds all");

/* Nodes beyond 16 cells take several times as long to record. */
enum { MOST_LARGE_NODES = 100000 };

void grove_destroy(Grove *grove) {
    if (!grove)
        return;
    for (int i = 0; i < grove->layout_count; i++)
        layout_free(&grove->layouts[i]);
    tree_destroy(grove->tree);
    free(grove);
}

static bool lay_out(Grove *grove, Interruption interruption) {
    const Tree *tree = grove->tree;
    for (uint32_t count = GROVE_SMALL_TREE; count < tree->count;) {
        const uint32_t last = (uint32_t)min_u64(2 * (uint64_t)count, tree->count - 1);
        count = tree_count_at(tree, tree->nodes[last].born);
        if (interruption_is_due(interruption) ||
            !layout_make(&grove->layouts[grove->layout_count], tree, count, grove->has_duplicates))
            return false;
        grove->layout_count++;
    }
    return true;
}

static void *grow(const void *wanted, Interruption interruption) {
    const GroveRequest *request = wanted;
    const Job *job = &request->job;
    Grove *grove = calloc(1, sizeof *grove);
    if (!grove)
        return NULL;
    grove->has_duplicates = request->has_duplicates;
    const bool is_packed = size_cells(job->start.size) <= PACKED_MAX_CELLS;
    grove->tree = tree_record(&job->config, &job->start, &job->goal,
                              is_packed ? TREE_MAX_NODES : MOST_LARGE_NODES, interruption);
    if (grove->tree && lay_out(grove, interruption))
        return grove;
    grove_destroy(grove);
    return NULL;
}

static void destroy_answer(void *grove) {
    grove_destroy(grove);
}

const ErrandKind grove_errand = {"tree", sizeof(GroveRequest), grow, destroy_answer};

const TreeLayout *grove_layout_for(const Grove *grove, uint32_t node_count) {
    int index = 0;
    while (index + 1 < grove->layout_count && grove->layouts[index].node_count < node_count)
        index++;
    return &grove->layouts[index];
}
