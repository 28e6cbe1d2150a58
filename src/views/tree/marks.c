/* The labels and rings drawn over the tree: the names of the roots, the depths, and the current,
 * next and selected nodes. */
#include "tilescope/tree/card.h"
#include "views/common/axis.h"
#include "views/tree/tree_view.h"

#include <math.h>

static Rect outline_of(const TreeScene *scene, TreeId node, float margin) {
    const Point centre = tree_node_centre(scene, node);
    const float zoom = (float)scene->viewport.zoom;
    if (!tree_shows_cards(scene))
        return rect_around(centre, 12 + 2 * margin, 12 + 2 * margin);
    return rect_around(centre, CARD_WIDTH * zoom + 2 * margin, CARD_HEIGHT * zoom + 2 * margin);
}

static void ring(const TreeScene *scene, TreeId node, float margin, Colour colour) {
    if (node == NO_TREE_NODE || isnan(scene->layout->x[node]))
        return;
    const Rect rect = outline_of(scene, node, margin);
    const float radius =
        tree_shows_cards(scene) ? 8 * (float)scene->viewport.zoom + margin : rect.w;
    canvas_outline(scene->view->canvas, rect, radius, 2, colour);
}

static void name_under(const TreeScene *scene, TreeId node, const char *name) {
    const View *view = scene->view;
    const Rect outline = outline_of(scene, node, 0);
    /* Presented rows are too close for a word between them, so it takes the place of the tab. */
    if (view->is_presenting && tree_shows_cards(scene) &&
        card_tag(scene->tree, node, step_number_for(scene->step, node)).text[0] == '\0') {
        const Rect tab = {min_float(outline.x - 7, rect_centre(outline).x - 40), outline.y - 14, 42,
                          18};
        canvas_rounded(view->canvas, tab, tab.h / 2, view->theme->text);
        ui_label(view->ui, tab, FONT_CAPTION, view->theme->panel, ALIGN_CENTRE, name);
        return;
    }
    const Rect box =
        rect_around((Point){rect_centre(outline).x, rect_bottom(outline) + 12}, 40, 16);
    canvas_rounded(view->canvas, box, 5, view->theme->panel);
    ui_label(view->ui, box, FONT_CAPTION, view->theme->text, ALIGN_CENTRE, name);
}

void tree_mark(const TreeScene *scene, TreeId node, const char *name, Colour colour,
               bool is_above) {
    const View *view = scene->view;
    const Rect outline = outline_of(scene, node, 4);
    Point at = {rect_centre(outline).x, is_above ? outline.y - 11 : rect_bottom(outline) + 11};
    /* Below an expanded card are its edges and their letters. */
    if (!is_above && tree_shows_cards(scene) &&
        step_fate(scene->step, scene->tree, node) == FATE_EXPANDED)
        at = (Point){at.x - 28, rect_bottom(outline) + 2};
    const Rect box = rect_around(at, 48, 18);
    if (node != tree_state_node_on_show(scene->tree_state, view->race)) /* that has a ring */
        ring(scene, node, 4, colour);
    canvas_rounded(view->canvas, box, 5, colour);
    ui_label(view->ui, box, FONT_CAPTION, view->theme->panel, ALIGN_CENTRE, name);
}

static Text root_name(const Tree *tree, int root, bool is_brief) {
    const Algorithm *algorithm = tree->config.algorithm;
    if (algorithm_is_bidirectional(algorithm))
        return text_of("from the %s", root == 0 ? "start" : "goal");
    const Text bound = text_of("%s %s", algorithm->bound == BOUND_DEPTH ? "limit" : "f ≤",
                               figure_cost(tree->roots[root].bound).text);
    return algorithm_deepens(algorithm) && !is_brief ? text_of("round %d, %s", root + 1, bound.text)
                                                     : bound;
}

/* The latest round is named first, and earlier ones wherever there is room left. */
static void name_roots(const TreeScene *scene) {
    const View *view = scene->view;
    const Tree *tree = scene->tree;
    const Algorithm *algorithm = tree->config.algorithm;
    if (algorithm_is_recursive(algorithm) ||
        (!algorithm_is_bounded(algorithm) && !algorithm_is_bidirectional(algorithm)))
        return;
    float free_until = INFINITY;
    for (int root = tree->root_count - 1; root >= 0; root--) {
        if (tree->roots[root].node >= scene->step->node_count)
            continue;
        const Rect outline = outline_of(scene, tree->roots[root].node, 0);
        const float x = rect_centre(outline).x;
        if (x + 20 > free_until)
            continue;
        const Text name = root_name(tree, root, !tree_shows_cards(scene));
        const float width = ui_width(view->ui, FONT_SMALL, name.text);
        if (x + width / 2 > free_until)
            continue;
        free_until = x - width / 2 - 10;
        const Rect box = rect_around(
            (Point){x, outline.y - (tree_shows_cards(scene) ? 21.0F : 12.0F)}, width, 16);
        ui_label(view->ui, box, FONT_SMALL, view->theme->text_dim, ALIGN_CENTRE, name.text);
    }
}

void tree_rings(const TreeScene *scene) {
    const Theme *theme = scene->view->theme;
    const bool shows_cards = tree_shows_cards(scene);
    ring(scene, tree_next_on_show(scene), shows_cards ? 1.5F : 0, theme->text);
    ring(scene, tree_state_node_on_show(scene->tree_state, scene->view->race), 4,
         shows_cards ? scene->hue : theme->text);
    ring(scene, scene->tree_state->selected, 5, theme->focus);
}

/* Dots do not say how deep they are, so the edge of the view does. */
static void name_depths(const TreeScene *scene) {
    const View *view = scene->view;
    const Viewport *viewport = &scene->viewport;
    const Range rows = tree_rows_in_view(scene);
    const Ticks ticks =
        axis_ticks((Axis){fmax(viewport->rect.h / viewport->per_row, 1), false, 0}, 9, 1000);
    const uint32_t every = ticks.count > 1 ? (uint32_t)ticks.values[1] : 1;
    for (uint32_t row = (rows.first + every - 1) / every * every; row < rows.end; row += every) {
        const Text text = text_of(row == 0 ? "depth %s" : "%s", figure_count(row).text);
        const Rect box = {viewport->rect.x + 8, viewport_y(viewport, row) - 7,
                          ui_width(view->ui, FONT_AXIS, text.text) + 6, 14};
        /* While presenting, the legend lies over the foot of the view. */
        if (view->is_presenting && rect_bottom(box) > rect_bottom(viewport->rect) - 14)
            break;
        canvas_fill(view->canvas, box, view->theme->panel);
        ui_label(view->ui, box, FONT_AXIS, view->theme->text_dim, ALIGN_CENTRE, text.text);
    }
}

/* The child that the lit line speaks of. */
static void name_child(const TreeScene *scene) {
    const TreeId child = scene->tree_state->last_fine.node;
    const bool is_fine = scene->step->progress || model_goes_by_fine_steps(scene->view->model);
    if (!is_fine || child == NO_TREE_NODE || child == tree_next_on_show(scene) ||
        scene->step->current == NO_TREE_NODE ||
        scene->tree->nodes[child].parent != scene->step->current || isnan(scene->layout->x[child]))
        return;
    ring(scene, child, 3, scene->view->theme->text);
    name_under(scene, child, "child");
}

void tree_names(const TreeScene *scene) {
    if (!tree_shows_cards(scene))
        name_depths(scene);
    name_roots(scene);
    name_child(scene);
    if (!tree_log_marks(scene) && tree_next_on_show(scene) != NO_TREE_NODE)
        name_under(scene, tree_next_on_show(scene), "next");
}
