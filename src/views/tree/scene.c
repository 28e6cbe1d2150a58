/* Which rows and nodes of the tree are in view, and where each lies in the window. */
#include "views/tree/tree_view.h"

#include <math.h>

static const float DOT_REACH = 7;

/* Large boards turn to dots sooner: their tiles would be specks, and thousands of them. */
bool tree_shows_cards(const TreeScene *scene) {
    return scene->viewport.zoom >=
           (scene->tree->shape.cells <= PACKED_MAX_CELLS ? LEAST_ZOOM_FOR_CARDS : 0.55);
}

Range tree_rows_in_view(const TreeScene *scene) {
    const Viewport *viewport = &scene->viewport;
    const double count = scene->layout->row_count;
    return (Range){(uint32_t)clamp_double(viewport_row_at(viewport, viewport->rect.y), 0, count),
                   (uint32_t)clamp_double(
                       viewport_row_at(viewport, rect_bottom(viewport->rect)) + 2, 0, count)};
}

/* The slots beyond the edges are there for the lines that run to them. */
Range tree_slots_in_view(const TreeScene *scene, uint32_t row) {
    const TreeLayout *layout = scene->layout;
    const Viewport *viewport = &scene->viewport;
    const Range all = {layout->row_starts[row], layout->row_starts[row + 1]};
    const uint32_t first = layout_slot_from(
        layout, all.first, all.end, (float)viewport_slot_at(viewport, viewport->rect.x) - 1);
    const uint32_t end = layout_slot_from(
        layout, first, all.end, (float)viewport_slot_at(viewport, rect_right(viewport->rect)) + 1);
    return (Range){first - (first > all.first), end + (end < all.end)};
}

Point tree_node_centre(const TreeScene *scene, TreeId node) {
    return (Point){viewport_x(&scene->viewport,
                              tree_state_x(scene->tree_state, node, scene->view->model->now)),
                   viewport_y(&scene->viewport, scene->tree->nodes[node].depth)};
}

TreeId tree_node_at(const TreeScene *scene, Point point) {
    const Viewport *viewport = &scene->viewport;
    const TreeLayout *layout = scene->layout;
    const Point reach = {max_float(CARD_WIDTH / 2 * (float)viewport->zoom, DOT_REACH),
                         max_float(CARD_HEIGHT / 2 * (float)viewport->zoom, DOT_REACH)};
    const double first_row = fmax(ceil(viewport_row_at(viewport, point.y - reach.y)), 0);
    const double end_row =
        clamp_double(floor(viewport_row_at(viewport, point.y + reach.y)) + 1, 0, layout->row_count);
    TreeId nearest = NO_TREE_NODE;
    float least = INFINITY;
    for (uint32_t row = (uint32_t)fmin(first_row, end_row); row < (uint32_t)end_row; row++) {
        const uint32_t end = layout->row_starts[row + 1];
        const float right = (float)viewport_slot_at(viewport, point.x + reach.x);
        for (uint32_t at = layout_slot_from(layout, layout->row_starts[row], end,
                                            (float)viewport_slot_at(viewport, point.x - reach.x));
             at < end && layout->slots[at].x <= right; at++) {
            const LayoutSlot slot = layout->slots[at];
            const float away = fabsf(viewport_x(viewport, slot.x) - point.x) +
                               fabsf(viewport_y(viewport, row) - point.y);
            if (slot.node < scene->step->node_count && away < least) {
                least = away;
                nearest = slot.node;
            }
        }
    }
    return nearest;
}

TreeId tree_next_on_show(const TreeScene *scene) {
    return scene->tree_state->quiz.is_on ? NO_TREE_NODE : scene->step->next;
}
