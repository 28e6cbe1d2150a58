/* The tree from close by: a card for each node, and an elbow with its move for each edge. */
#include "views/common/board_view.h"
#include "views/tree/tree_view.h"

#include "tilescope/tree/card.h"

#include <math.h>

/* Below this zoom, cards keep their boards and lose their words. */
static const double LEAST_ZOOM_FOR_WORDS = 0.52;

static const double LEAST_ZOOM_FOR_LARGE_WORDS = 0.86;

/* A card's board is this high at a zoom of 1. */
static const float BOARD_SIDE = 68;

static const float DIMMING = 0.55F;

/* Such a node's numbers decided nothing, so the word for its fate takes their place. */
static bool is_named_below(Fate fate) {
    return fate == FATE_SKIPPED || fate == FATE_SUPERSEDED || fate == FATE_DUPLICATE;
}

static float zoom_of(const TreeScene *scene) {
    return (float)scene->viewport.zoom;
}

float tree_legible_board_side(const TreeScene *scene) {
    const BoardSize size = scene->view->model->start.size;
    const int across = board_view_is_cropped(size) ? 3 : max_int(size.columns, size.rows);
    return (size_cells(size) > 10 ? 22.5F : 18.5F) * (float)max_int(across, 3) + 2;
}

double tree_legible_zoom(const TreeScene *scene) {
    return fmax(tree_legible_board_side(scene) / BOARD_SIDE, LEAST_ZOOM_FOR_LARGE_WORDS);
}

static bool has_words(const TreeScene *scene) {
    return scene->viewport.zoom >=
           (scene->view->is_presenting ? LEAST_ZOOM_FOR_LARGE_WORDS - 0.02 : LEAST_ZOOM_FOR_WORDS);
}

/* Words shrink less than their card does. A label shrinks by whole sizes, so only from a whole size
 * does it reach the smallest. */
static Font scaled(const TreeScene *scene, Face face, float size) {
    const float zoom = zoom_of(scene);
    const Font font = {face, roundf(size * max_float(zoom, min_float(zoom + 0.25F, 1)))};
    return ui_legible(scene->view->ui, font);
}

static bool is_on_route(const TreeScene *scene, TreeId node) {
    return step_route_holds(scene->step, scene->tree, node);
}

static void draw_edge(const TreeScene *scene, TreeId node, bool is_lit, bool has_label) {
    const View *view = scene->view;
    const TreeNode *facts = &scene->tree->nodes[node];
    const Point child = tree_node_centre(scene, node);
    const Point parent = tree_node_centre(scene, facts->parent);
    const float half = CARD_HEIGHT / 2 * zoom_of(scene);
    const float bend =
        parent.y + half + (child.y - parent.y - 2 * half) * (view->is_presenting ? 0.24F : 0.36F);
    const float width = is_lit ? 2.5F : 1.5F;
    const Colour colour = is_lit ? scene->hue : view->theme->popup_edge;
    canvas_fill(view->canvas, (Rect){parent.x - width / 2, parent.y, width, bend - parent.y},
                colour);
    canvas_fill(view->canvas,
                (Rect){min_float(parent.x, child.x) - width / 2, bend - width / 2,
                       fabsf(child.x - parent.x) + width, width},
                colour);
    canvas_fill(view->canvas, (Rect){child.x - width / 2, bend, width, child.y - bend}, colour);
    if (has_label && has_words(scene)) {
        const Text label = card_edge_label(scene->tree, node, view->model->moves_of);
        ui_label(view->ui,
                 (Rect){child.x + 6, bend, CARD_WIDTH,
                        child.y - half - bend - (view->is_presenting ? 4.0F : 0)},
                 scaled(scene, FACE_MONO, 13), is_lit ? scene->hue : view->theme->text_dim,
                 ALIGN_LEFT, label.text);
    }
}

Text tree_numbers_to_fit(const TreeScene *scene, TreeId node, Font font, float width) {
    const Text full = card_numbers(scene->tree, node, step_number_for(scene->step, node), false);
    font.size = min_float(font.size, 10);
    return ui_width(scene->view->ui, font, full.text) <= width
               ? full
               : card_numbers(scene->tree, node, step_number_for(scene->step, node), true);
}

/* A tab on the card's corner: its place in the order of expansion, or why it goes no further. */
static void draw_tab(const TreeScene *scene, Rect card, Fate fate, TreeId node) {
    const View *view = scene->view;
    const uint32_t step = step_number_for(scene->step, node);
    /* Within a step, a node may wait for a moment before it is forgotten. */
    Text text = fate == tree_fate_at(scene->tree, node, step) ? card_tag(scene->tree, node, step)
                                                              : text_of("backed up");
    if (text.text[0] == '\0' || is_named_below(fate))
        return;
    const bool is_cut = fate_is_dropped(fate);
    const Font font = scaled(scene, FACE_BOLD, 11);
    const float height = font.size + (view->is_presenting ? 4.0F : 8.0F);
    /* A word must keep clear of the edge's label, and of the limit on the card to its left. */
    const float corner = card.x - height / 2.5F;
    const float end = rect_centre(card).x + 5;
    if (fate == FATE_WAITING && corner + ui_width(view->ui, font, text.text) + 10 > end)
        text = text_of("↑");
    const float width = max_float(ui_width(view->ui, font, text.text) + 10, height);
    const Rect tab = {min_float(corner, end - width),
                      card.y - height / (view->is_presenting ? 1.4F : 1.7F), width, height};
    const Colour fill = is_cut ? view->theme->control_hovered : tree_node_colour(scene, node);
    canvas_rounded(view->canvas, tab, height / 2, fill);
    ui_label(view->ui, tab, font, is_cut ? view->theme->warning : theme_ink_on(view->theme, fill),
             ALIGN_CENTRE, text.text);
}

/* The limit of a recursive call, in a box on the other corner. */
static void draw_limit(const TreeScene *scene, Rect card, TreeId node) {
    const View *view = scene->view;
    const Text text = card_limit(scene->tree, node, step_number_for(scene->step, node));
    if (text.text[0] == '\0')
        return;
    const Font font = scaled(scene, FACE_BOLD, 11);
    const float height = font.size + 6;
    const float width = ui_width(view->ui, font, text.text) + 10;
    /* At the foot, since the edge's letter and price are above the card. */
    const Rect box = {max_float(rect_right(card) + height / 2 - width, rect_centre(card).x + 4),
                      rect_bottom(card) - 4, width, height};
    canvas_rounded(view->canvas, box, 3, view->theme->panel);
    canvas_outline(view->canvas, box, 3, 1, scene->hue);
    ui_label(view->ui, box, font, view->theme->text, ALIGN_CENTRE, text.text);
}

static void draw_card(const TreeScene *scene, TreeId node) {
    const View *view = scene->view;
    const Theme *theme = view->theme;
    const float zoom = zoom_of(scene);
    const Fate fate = step_fate(scene->step, scene->tree, node);
    const bool is_dim = fate_is_dropped(fate);
    const Rect card =
        rect_around(tree_node_centre(scene, node), CARD_WIDTH * zoom, CARD_HEIGHT * zoom);
    const Board board = tree_board(scene->tree, node);
    Rect inside = rect_inset(card, 5 * zoom, 5 * zoom);
    const Rect words = rect_inset(cut_bottom(&inside, 16 * zoom, 2 * zoom), -4 * zoom, 0);
    const Colour fill = tree_card_fill(scene, node);
    canvas_rounded(view->canvas, card, 8 * zoom, fill);
    board_view_thumbnail(view, inside, &board);
    if (is_dim)
        canvas_rounded(view->canvas, card, 8 * zoom, colour_faded(theme->panel, DIMMING));
    if (fate != FATE_DUPLICATE) {
        const bool is_plain = scene->tree_state->colouring == COLOUR_BY_STATE &&
                              scene->bands.count == 0 && (is_dim || fate == FATE_WAITING);
        const Colour edge = tree_node_colour(scene, node);
        canvas_outline(view->canvas, card, 8 * zoom, is_plain ? 1 : max_float(2 * zoom, 1.5F),
                       edge);
    }
    if (!has_words(scene))
        return;
    const bool is_word = view->is_presenting && is_named_below(fate);
    const Font font = scaled(scene, is_word ? FACE_REGULAR : FACE_MONO, 12);
    const Text text = is_named_below(fate) ? text_of("%s", card_fate_word(fate))
                                           : tree_numbers_to_fit(scene, node, font, words.w);
    const Colour ink = fill == theme->control ? theme->text : theme_ink_on(theme, fill);
    ui_label(view->ui, words, font, is_dim ? theme->text_dim : ink, ALIGN_CENTRE, text.text);
    draw_tab(scene, card, fate, node);
    draw_limit(scene, card, node);
}

typedef enum { LAYER_EDGES, LAYER_ROUTE, LAYER_CARDS, LAYER_END } CardLayer;

static void draw_layer(const TreeScene *scene, TreeId node, CardLayer layer) {
    if (layer == LAYER_CARDS)
        draw_card(scene, node);
    else if (scene->tree->nodes[node].parent != NO_TREE_NODE &&
             (layer == LAYER_EDGES || is_on_route(scene, node)))
        draw_edge(scene, node, layer == LAYER_ROUTE,
                  layer == LAYER_ROUTE || !is_on_route(scene, node));
}

void tree_cards(const TreeScene *scene) {
    const Range rows = tree_rows_in_view(scene);
    for (CardLayer layer = LAYER_EDGES; layer < LAYER_END; layer++) {
        if (layer == LAYER_CARDS)
            tree_rings(scene);
        for (uint32_t row = rows.first; row < rows.end; row++) {
            const Range slots = tree_slots_in_view(scene, row);
            for (uint32_t at = slots.first; at < slots.end; at++) {
                if (scene->layout->slots[at].node < scene->step->node_count)
                    draw_layer(scene, scene->layout->slots[at].node, layer);
            }
            /* The route may only pass through the view. */
            if (layer == LAYER_ROUTE && row > 0 && row < scene->step->path_length)
                draw_edge(scene, scene->step->path[row], true, false);
        }
    }
}
