/* Where the nodes of a tree go: each level a row, each parent over the middle of its children, and
 * subtrees as close as their outlines allow (Reingold and Tilford, 1981). */
#ifndef TILESCOPE_TREE_LAYOUT_H
#define TILESCOPE_TREE_LAYOUT_H

#include "tilescope/tree/tree.h"

/* Neighbours in a row are at least 1 apart. */
typedef struct {
    TreeId node;
    float x;
} LayoutSlot;

typedef struct {
    uint32_t node_count;  /* it places the nodes numbered below this */
    float *x;             /* by node; NAN for one that is left out */
    LayoutSlot *slots;    /* row by row, from left to right */
    uint32_t *row_starts; /* into `slots`, with one more for the end */
    uint32_t row_count;
    float left, right;
} TreeLayout;

/* `node_count` is what tree_count_at gives for some step. Returns false, holding nothing, if
 * memory runs out. */
bool layout_make(TreeLayout *layout, const Tree *tree, uint32_t node_count, bool has_duplicates);
void layout_free(TreeLayout *layout);

/* The first slot from `from` to `end` whose x is at least `x`; or `end`. Quick if it is near. */
uint32_t layout_slot_from(const TreeLayout *layout, uint32_t from, uint32_t end, float x);

#endif
