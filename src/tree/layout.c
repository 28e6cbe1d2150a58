/* A child's number is higher than its parent's, so going down the numbers meets every subtree
 * after its parts, with no recursion. All distances are multiples of a quarter, which floats hold
 * exactly however wide the tree. */
#include "tilescope/tree/layout.h"

#include <math.h>
#include <stdlib.h>

static const float SIBLING_GAP = 1;
static const float ROOT_GAP = 2;

typedef enum { LEFT, RIGHT, SIDE_COUNT } OutlineSide;

/* A node, and its x measured from some other. */
typedef struct {
    TreeId node;
    float x;
} Link;

/* The outline of the subtree under a node, measured from that node. */
typedef struct {
    Link next[SIDE_COUNT];   /* one row down each side; under a leaf, perhaps in another subtree */
    Link bottom[SIDE_COUNT]; /* the two ends of its lowest row */
} Outline;

/* Subtrees side by side, measured from the first one's root. */
typedef struct {
    Link last;
    Link bottom[SIDE_COUNT];
} Row;

typedef struct {
    const Tree *tree;
    TreeLayout *layout;
    Outline *outlines;
    bool has_duplicates;
} Placer;

static bool is_placed(const Placer *placer, TreeId node) {
    return tree_shows(placer->tree, node, placer->layout->node_count, placer->has_duplicates);
}

static TreeId placed_from(const Placer *placer, TreeId sibling) {
    while (sibling != NO_TREE_NODE && !is_placed(placer, sibling))
        sibling = placer->tree->nodes[sibling].next_sibling;
    return sibling;
}

static Link moved(Link link, float by) {
    return (Link){link.node, link.x + by};
}

static Link step_down(const Placer *placer, Link from, OutlineSide side) {
    return moved(placer->outlines[from.node].next[side], from.x);
}

/* Puts the subtree of `node` as near to the row's right as their outlines allow. Where one is
 * shallower, its outer side is then carried on down the other. */
static void add_to_row(Placer *placer, Row *row, TreeId node, float gap) {
    const Outline *outline = &placer->outlines[node];
    float x = 0;
    Link ours = row->last;
    Link theirs = {node, 0};
    while (ours.node != NO_TREE_NODE && theirs.node != NO_TREE_NODE) {
        x = max_float(x, ours.x + gap - theirs.x);
        ours = step_down(placer, ours, RIGHT);
        theirs = step_down(placer, theirs, LEFT);
    }
    const Link their_right = moved(outline->bottom[RIGHT], x);
    if (theirs.node != NO_TREE_NODE) {
        placer->outlines[row->bottom[LEFT].node].next[LEFT] =
            moved(theirs, x - row->bottom[LEFT].x);
        row->bottom[LEFT] = moved(outline->bottom[LEFT], x);
    }
    if (ours.node != NO_TREE_NODE)
        placer->outlines[their_right.node].next[RIGHT] = moved(ours, -their_right.x);
    else
        row->bottom[RIGHT] = their_right;
    row->last = (Link){node, x};
    placer->layout->x[node] = x;
}

static Row row_of_one(Placer *placer, TreeId node) {
    const Outline *outline = &placer->outlines[node];
    placer->layout->x[node] = 0;
    return (Row){{node, 0}, {outline->bottom[LEFT], outline->bottom[RIGHT]}};
}

/* Leaves each child's x measured from its parent. */
static void place_children(Placer *placer, TreeId parent) {
    const TreeNode *nodes = placer->tree->nodes;
    const TreeId first = placed_from(placer, nodes[parent].first_child);
    if (first == NO_TREE_NODE) {
        placer->outlines[parent] =
            (Outline){{{NO_TREE_NODE, 0}, {NO_TREE_NODE, 0}}, {{parent, 0}, {parent, 0}}};
        return;
    }
    Row row = row_of_one(placer, first);
    for (TreeId child = first;
         (child = placed_from(placer, nodes[child].next_sibling)) != NO_TREE_NODE;)
        add_to_row(placer, &row, child, SIBLING_GAP);
    const float middle = (float)(int64_t)(row.last.x * 2) / 4;
    for (TreeId child = first; child != NO_TREE_NODE;
         child = placed_from(placer, nodes[child].next_sibling))
        placer->layout->x[child] -= middle;
    placer->outlines[parent] =
        (Outline){{{first, -middle}, moved(row.last, -middle)},
                  {moved(row.bottom[LEFT], -middle), moved(row.bottom[RIGHT], -middle)}};
}

/* Returns the number of roots, which it slots. */
static uint32_t place_roots(Placer *placer) {
    const Tree *tree = placer->tree;
    TreeLayout *layout = placer->layout;
    Row row = row_of_one(placer, 0);
    layout->slots[0] = (LayoutSlot){0, 0};
    uint32_t count = 1;
    for (; (int)count < tree->root_count && is_placed(placer, tree->roots[count].node); count++) {
        add_to_row(placer, &row, tree->roots[count].node, ROOT_GAP);
        layout->slots[count] = (LayoutSlot){row.last.node, row.last.x};
    }
    return count;
}

static void slot_rows(Placer *placer, uint32_t placed) {
    const TreeNode *nodes = placer->tree->nodes;
    TreeLayout *layout = placer->layout;
    for (uint32_t at = 0; at < placed; at++) {
        const LayoutSlot parent = layout->slots[at];
        if (nodes[parent.node].depth == layout->row_count)
            layout->row_starts[layout->row_count++] = at;
        layout->left = min_float(layout->left, parent.x);
        layout->right = max_float(layout->right, parent.x);
        for (TreeId child = placed_from(placer, nodes[parent.node].first_child);
             child != NO_TREE_NODE; child = placed_from(placer, nodes[child].next_sibling)) {
            layout->x[child] += parent.x;
            layout->slots[placed++] = (LayoutSlot){child, layout->x[child]};
        }
    }
    layout->row_starts[layout->row_count] = placed;
}

bool layout_make(TreeLayout *layout, const Tree *tree, uint32_t node_count, bool has_duplicates) {
    const size_t room = (size_t)node_count + 1;
    *layout = (TreeLayout){.node_count = node_count,
                           .x = malloc(room * sizeof *layout->x),
                           .slots = malloc(room * sizeof *layout->slots),
                           .row_starts = calloc(room, sizeof *layout->row_starts)};
    Placer placer = {tree, layout, calloc(room, sizeof *placer.outlines), has_duplicates};
    const bool has_memory = layout->x && layout->slots && layout->row_starts && placer.outlines;
    if (has_memory && node_count > 0) {
        for (TreeId node = node_count; node-- > 0;) {
            layout->x[node] = NAN;
            if (is_placed(&placer, node))
                place_children(&placer, node);
        }
        slot_rows(&placer, place_roots(&placer));
    }
    free(placer.outlines);
    if (!has_memory)
        layout_free(layout);
    return has_memory;
}

void layout_free(TreeLayout *layout) {
    free(layout->x);
    free(layout->slots);
    free(layout->row_starts);
    *layout = (TreeLayout){0};
}

uint32_t layout_slot_from(const TreeLayout *layout, uint32_t from, uint32_t end, float x) {
    uint32_t stride = 1;
    for (; from + stride <= end && layout->slots[from + stride - 1].x < x; stride *= 2)
        from += stride;
    for (stride /= 2; stride > 0; stride /= 2) {
        if (from + stride <= end && layout->slots[from + stride - 1].x < x)
            from += stride;
    }
    return from;
}
