/* The tree from afar. Only as many nodes are drawn as there are pixels to show them, so the cost
 * follows the size of the window and not that of the tree. */
#include "views/tree/tree_view.h"

#include <math.h>

enum { MOST_EDGES = 1800, MOST_DOTS = 24000, MOST_ROUTE_SEGMENTS = 400 };

/* Edges between rows closer than this would only blot out the dots. */
static const double LEAST_ROW_PITCH_FOR_EDGES = 4;

/* Of nodes that share a pixel, one that joined the frontier is drawn for them all. */
enum { LOOK_AHEAD = 6 };

typedef void (*SlotPainter)(const TreeScene *scene, LayoutSlot slot, uint32_t row);

static uint32_t best_slot(const TreeScene *scene, uint32_t from, uint32_t end) {
    const LayoutSlot *slots = scene->layout->slots;
    while (from < end && slots[from].node >= scene->step->node_count)
        from++;
    for (uint32_t at = from; at < end && at < from + LOOK_AHEAD; at++) {
        if (slots[at].node < scene->step->node_count &&
            scene->tree->nodes[slots[at].node].fate != FATE_DUPLICATE)
            return at;
    }
    return from;
}

static void sample_row(const TreeScene *scene, uint32_t row, double spacing, SlotPainter paint) {
    const TreeLayout *layout = scene->layout;
    const Range slots = tree_slots_in_view(scene, row);
    const double stride = spacing / scene->viewport.per_slot;
    for (uint32_t at = slots.first; at < slots.end;) {
        /* The strips are fixed to the tree, so the samples do not shimmer as the view moves. */
        const float strip_end = (float)((floor(layout->slots[at].x / stride) + 1) * stride);
        const uint32_t next = layout_slot_from(layout, at + 1, slots.end, strip_end);
        const uint32_t chosen = best_slot(scene, at, next);
        if (chosen < next)
            paint(scene, layout->slots[chosen], row);
        at = next;
    }
}

static uint32_t row_stride(const TreeScene *scene, double least_pitch) {
    return (uint32_t)fmax(least_pitch / scene->viewport.per_row, 1);
}

/* The spacing at which the rows in view give no more than `most` samples. */
static double spacing_for_budget(const TreeScene *scene, Range rows, uint32_t stride, double most) {
    double slots = 0;
    double span = 0;
    for (uint32_t row = rows.first; row < rows.end; row += stride) {
        const Range range = tree_slots_in_view(scene, row);
        const double width =
            (scene->layout->slots[range.end - 1].x - scene->layout->slots[range.first].x) *
            scene->viewport.per_slot;
        slots += range.end - range.first;
        span += fmin(width, scene->viewport.rect.w);
    }
    return slots <= most ? 1 : fmax(span / most, 1);
}

static void sample_rows(const TreeScene *scene, double most, SlotPainter paint) {
    Range rows = tree_rows_in_view(scene);
    const uint32_t stride = row_stride(scene, 0.7);
    rows.first -= rows.first % stride;
    const double spacing = spacing_for_budget(scene, rows, stride, most);
    for (uint32_t row = rows.first; row < rows.end; row += stride)
        sample_row(scene, row, spacing, paint);
}

static void paint_edge(const TreeScene *scene, LayoutSlot slot, uint32_t row) {
    if (row > 0) {
        canvas_line(scene->view->canvas,
                    tree_node_centre(scene, scene->tree->nodes[slot.node].parent),
                    tree_node_centre(scene, slot.node), 1, scene->view->theme->popup_edge);
    }
}

/* Rows near the root have room for round dots; crowded ones become bands of strokes. */
static void paint_dot(const TreeScene *scene, LayoutSlot slot, uint32_t row) {
    const Viewport *viewport = &scene->viewport;
    const Point centre = {
        viewport_x(viewport, tree_state_x(scene->tree_state, slot.node, scene->view->model->now)),
        viewport_y(viewport, row)};
    const Colour colour = tree_node_colour(scene, slot.node);
    const uint32_t in_row = scene->layout->row_starts[row + 1] - scene->layout->row_starts[row];
    const double room =
        fmin(fmax(viewport->per_slot, viewport->rect.w / 3 / (float)in_row), viewport->per_row);
    if (room >= 6) {
        canvas_disc(scene->view->canvas, centre,
                    (float)fmin(room * 0.36, fmax(viewport->per_slot * 0.3, 3.5)), colour);
    } else {
        const float height = (float)clamp_double(viewport->per_row * 0.4, 1.5, 7);
        canvas_fill(scene->view->canvas,
                    rect_around(centre, (float)fmax(viewport->per_slot * 0.7, 1.6), height),
                    colour);
    }
}

static void paint_route(const TreeScene *scene) {
    const TreeStep *step = scene->step;
    const Range rows = tree_rows_in_view(scene);
    const uint32_t end = (uint32_t)min_u64(rows.end, step->path_length);
    const uint32_t stride = (rows.end - rows.first) / MOST_ROUTE_SEGMENTS + 1;
    const Colour colour = scene->view->theme->text;
    for (uint32_t row = rows.first; row + 1 < end; row += stride) {
        const TreeId to = step->path[min_u64(row + stride, end - 1)];
        canvas_line(scene->view->canvas, tree_node_centre(scene, step->path[row]),
                    tree_node_centre(scene, to), 1.8F, colour);
    }
    const TreeNode *nodes = scene->tree->nodes;
    for (TreeId node = step->current == scene->tree->goal ? scene->tree->goal_twin : NO_TREE_NODE;
         node != NO_TREE_NODE && nodes[node].parent != NO_TREE_NODE; node = nodes[node].parent)
        canvas_line(scene->view->canvas, tree_node_centre(scene, node),
                    tree_node_centre(scene, nodes[node].parent), 1.8F, colour);
}

void tree_dots(const TreeScene *scene) {
    const bool has_edges = scene->viewport.per_row >= LEAST_ROW_PITCH_FOR_EDGES;
    if (has_edges)
        sample_rows(scene, MOST_EDGES * fmin(30 / scene->viewport.per_row, 1), paint_edge);
    else
        paint_route(scene); /* under the dots of a chain, which it would hide */
    sample_rows(scene, MOST_DOTS, paint_dot);
    if (has_edges)
        paint_route(scene);
    tree_rings(scene);
}
