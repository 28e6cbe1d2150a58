/* What of a tree is in view, and where. */
#include "views/tree/tree_view.h"

#include <math.h>

static const float DOT_REACH = 7;

/* Large boards turn to dots sooner: their tiles would be specks, and thousands of them. */
bool tree_shows_cards(const TreeScene *scene) {
    return scene->lens.zoom >= (scene->tree->shape.cells <= PACKED_MAX_CELLS ? 0.3 : 0.55);
}

Range tree_rows_in_view(const TreeScene *scene) {
    const Lens *lens = &scene->lens;
    const double count = scene->layout->row_count;
    return (Range){
        (uint32_t)clamp_double(lens_row_at(lens, lens->rect.y), 0, count),
        (uint32_t)clamp_double(lens_row_at(lens, rect_bottom(lens->rect)) + 2, 0, count)};
}

/* The seats beyond the edges are there for the lines that run to them. */
Range tree_seats_in_view(const TreeScene *scene, uint32_t row) {
    const TreeLayout *layout = scene->layout;
    const Lens *lens = &scene->lens;
    const Range all = {layout->row_starts[row], layout->row_starts[row + 1]};
    const uint32_t first =
        layout_seat_from(layout, all.first, all.end, (float)lens_seat_at(lens, lens->rect.x) - 1);
    const uint32_t end = layout_seat_from(layout, first, all.end,
                                          (float)lens_seat_at(lens, rect_right(lens->rect)) + 1);
    return (Range){first - (first > all.first), end + (end < all.end)};
}

Point tree_node_centre(const TreeScene *scene, TreeId node) {
    return (Point){lens_x(&scene->lens, explorer_x(scene->explorer, node, scene->view->model->now)),
                   lens_y(&scene->lens, scene->tree->nodes[node].g)};
}

TreeId tree_node_at(const TreeScene *scene, Point point) {
    const Lens *lens = &scene->lens;
    const TreeLayout *layout = scene->layout;
    const Point reach = {max_float(CARD_WIDTH / 2 * (float)lens->zoom, DOT_REACH),
                         max_float(CARD_HEIGHT / 2 * (float)lens->zoom, DOT_REACH)};
    const double first_row = fmax(ceil(lens_row_at(lens, point.y - reach.y)), 0);
    const double end_row =
        clamp_double(floor(lens_row_at(lens, point.y + reach.y)) + 1, 0, layout->row_count);
    TreeId nearest = NO_TREE_NODE;
    float least = INFINITY;
    for (uint32_t row = (uint32_t)fmin(first_row, end_row); row < (uint32_t)end_row; row++) {
        const uint32_t end = layout->row_starts[row + 1];
        const float right = (float)lens_seat_at(lens, point.x + reach.x);
        for (uint32_t at = layout_seat_from(layout, layout->row_starts[row], end,
                                            (float)lens_seat_at(lens, point.x - reach.x));
             at < end && layout->seats[at].x <= right; at++) {
            const Seat seat = layout->seats[at];
            const float away =
                fabsf(lens_x(lens, seat.x) - point.x) + fabsf(lens_y(lens, row) - point.y);
            if (seat.node < scene->step->node_count && away < least) {
                least = away;
                nearest = seat.node;
            }
        }
    }
    return nearest;
}

TreeId tree_next_on_show(const TreeScene *scene) {
    return scene->explorer->quiz.is_on ? NO_TREE_NODE : scene->step->next;
}
