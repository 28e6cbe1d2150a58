/* A node's colour under each colouring, and the legend that reads it. */
#include "views/map/contours.h"
#include "views/tree/tree_view.h"

#include <math.h>

typedef struct {
    double low, high;
} Scale;

/* Blue to orange by way of green, which colour-blind eyes can follow too. */
static Colour ramp(const View *view, float share) {
    share = clamp_float(share, 0, 1) * 2;
    const Hue from = share < 1 ? HUE_BLUE : HUE_MINT;
    const Hue to = share < 1 ? HUE_MINT : HUE_ORANGE;
    return colour_blend(view_hue(view, from), view_hue(view, to),
                        (uint32_t)((share < 1 ? share : share - 1) * 256));
}

static Scale scale_of(const TreeScene *scene) {
    switch (scene->tree_state->colouring) {
    case COLOUR_BY_RANK:
        return (Scale){scene->tree->lowest_rank, scene->tree->highest_rank};
    case COLOUR_BY_DEPTH:
        return (Scale){0, fmax(scene->layout->row_count, 1) - 1};
    default:
        return (Scale){1, fmax(scene->step->expanded_count, 1)};
    }
}

static Colour state_colour(const TreeScene *scene, Fate fate) {
    const Theme *theme = scene->view->theme;
    switch (fate) {
    case FATE_WAITING:
        return theme->map_waiting;
    case FATE_EXPANDED:
    case FATE_GOAL:
    case FATE_MEETING:
        return scene->hue;
    default:
        return theme->popup_edge;
    }
}

/* Only expanded nodes are counted, so only they are filled cards or full-coloured dots. */
static Colour contour_colour(const TreeScene *scene, TreeId node, Fate fate) {
    const Theme *theme = scene->view->theme;
    const Colour band = theme->bands[bands_find(&scene->bands, tree_rank(scene->tree, node))];
    const bool is_faint =
        !tree_shows_cards(scene) && fate != FATE_GOAL &&
        tree_expanded_at(scene->tree, node, step_number_for(scene->step, node)) == 0;
    return is_faint ? colour_mix(theme->panel, band, 0.3F) : band;
}

Colour tree_card_fill(const TreeScene *scene, TreeId node) {
    const Colour plain = scene->view->theme->control;
    return scene->bands.count > 0 &&
                   tree_expanded_at(scene->tree, node, step_number_for(scene->step, node)) > 0
               ? tree_node_colour(scene, node)
               : plain;
}

void tree_contours(TreeScene *scene, Rect *room, float inset) {
    const View *view = scene->view;
    if (!contours_are_shown(view))
        return;
    const SearchConfig *config = &scene->tree->config;
    LegendPlace place = contour_legend_below(view, room);
    place.rect = rect_inset(place.rect, inset, 0);
    /* A tree has a node for each expansion, however often a board comes again. */
    const bool expands_boards_once =
        config->algorithm->kind == KIND_SYSTEMATIC && config_stores_boards(config);
    scene->bands = contours_bands(view, place.most_bands, &scene->tree->f_range);
    contour_legend(view, place, 0, &scene->bands,
                   expands_boards_once ? COUNT_BOARDS_IF_KNOWN : COUNT_EXPANSIONS);
}

Colour tree_node_colour(const TreeScene *scene, TreeId node) {
    const Colouring colouring = scene->tree_state->colouring;
    const Fate fate = step_fate(scene->step, scene->tree, node);
    if (scene->bands.count > 0 && fate != FATE_DUPLICATE)
        return contour_colour(scene, node, fate);
    if (colouring == COLOUR_BY_STATE || fate == FATE_DUPLICATE ||
        (colouring == COLOUR_BY_ORDER && fate != FATE_EXPANDED))
        return state_colour(scene, fate);
    const TreeNode *facts = &scene->tree->nodes[node];
    double value = colouring == COLOUR_BY_DEPTH
                       ? facts->depth
                       : tree_expanded_at(scene->tree, node, step_number_for(scene->step, node));
    if (colouring == COLOUR_BY_RANK)
        value = tree_rank(scene->tree, node);
    const Scale scale = scale_of(scene);
    return ramp(scene->view, scale.high > scale.low
                                 ? (float)((value - scale.low) / (scale.high - scale.low))
                                 : 0);
}

static void ramp_legend(const TreeScene *scene, Rect rect) {
    enum { BANDS = 24 };
    const View *view = scene->view;
    const Scale scale = scale_of(scene);
    const Colour ink = view->theme->text_dim;
    cut_left(&rect,
             ui_label(view->ui, rect, FONT_AXIS, ink, ALIGN_LEFT, figure_cost(scale.low).text), 6);
    const Rect bar = rect_middle(cut_left(&rect, min_float(96, rect.w - 64), 6), 8);
    for (int band = 0; band < BANDS; band++)
        canvas_fill(view->canvas, rect_column(bar, band, BANDS, 0),
                    ramp(view, (float)band / (BANDS - 1)));
    ui_label(view->ui, rect, FONT_AXIS, ink, ALIGN_LEFT, figure_cost(scale.high).text);
}

void tree_legend(const TreeScene *scene, Rect rect) {
    if (scene->bands.count > 0) {
        const char *words = tree_shows_cards(scene) ? "filled: expanded" : "faint: not expanded";
        ui_label(scene->view->ui, rect, FONT_TINY, scene->view->theme->text_dim, ALIGN_LEFT, words);
        return;
    }
    if (scene->tree_state->colouring != COLOUR_BY_STATE) {
        ramp_legend(scene, rect);
        return;
    }
    view_legend_entry(scene->view, &rect, state_colour(scene, FATE_EXPANDED), "expanded");
    const Algorithm *algorithm = scene->tree->config.algorithm;
    const char *dropped = algorithm_is_recursive(algorithm) ? "forgotten" : "dropped";
    view_legend_entry(scene->view, &rect, state_colour(scene, FATE_WAITING),
                      algorithm_anneals(algorithm) ? "accepted" : "frontier");
    view_legend_entry(scene->view, &rect, state_colour(scene, FATE_DUPLICATE),
                      algorithm_anneals(algorithm) ? "refused" : dropped);
}
