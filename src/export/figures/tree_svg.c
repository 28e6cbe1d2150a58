/* The tree as the Tree screen lays it out: a card for each node, an elbow for each move. */
#include "export/figures/tree_figure.h"
#include "tilescope/tree/card.h"
#include "tilescope/tree/layout.h"

#include <math.h>

static const float PITCH = 23;
static const float PADDING = 6;
static const float NUMBERS_HEIGHT = 18;
static const float NARROWEST_CARD = 82;
static const float TAG_HEIGHT = 18;
static const Point CARD_GAP = {22, 48};

typedef struct {
    Svg svg;
    const TreeFigure *figure;
    const TreeLayout *layout;
    MovesOf moves_of;
    Point board;
    Point card;
} Drawing;

static Rect card_at(const Drawing *drawing, float x, uint32_t row) {
    return (Rect){TAG_HEIGHT / 2 + (x - drawing->layout->left) * (drawing->card.x + CARD_GAP.x),
                  TAG_HEIGHT / 2 + (float)row * (drawing->card.y + CARD_GAP.y), drawing->card.x,
                  drawing->card.y};
}

static Rect card_of(const Drawing *drawing, TreeId node) {
    return card_at(drawing, drawing->layout->x[node], drawing->figure->tree->nodes[node].depth);
}

static void draw_edge(const Drawing *drawing, TreeId node, bool is_lit) {
    const Svg *svg = &drawing->svg;
    const TreeNode *facts = &drawing->figure->tree->nodes[node];
    const Rect parent = card_of(drawing, facts->parent);
    const Rect child = card_of(drawing, node);
    const float bend = rect_bottom(parent) + CARD_GAP.y * 0.36F;
    output_print(
        svg->file,
        "<path d=\"M%.1f %.1fV%.1fH%.1fV%.1f\" fill=\"none\" stroke=\"%s\" stroke-width=\"%s\"/>\n",
        rect_centre(parent).x, rect_bottom(parent), bend, rect_centre(child).x, child.y,
        svg_colour(is_lit ? svg->hue : svg->theme->popup_edge).text, is_lit ? "2.5" : "1.5");
    const Text label = card_edge_label(drawing->figure->tree, node, drawing->moves_of);
    const float aside = 7 + 4 * (float)strlen(label.text);
    svg_centred_text(svg, (Point){rect_centre(child).x + aside, (bend + child.y) / 2},
                     FONT_FIGURE_SMALL, is_lit ? svg->hue : svg->theme->text_dim, label.text);
}

static void draw_limit(const Svg *svg, Rect card, const char *limit) {
    const float width = 6.2F * (float)strlen(limit);
    const Rect box = {rect_right(card) + TAG_HEIGHT / 2 - width, card.y - TAG_HEIGHT / 1.7F, width,
                      TAG_HEIGHT};
    svg_box(svg, box, 3, svg->theme->panel, svg->hue, 1);
    svg_centred_text(svg, rect_centre(box), (Font){FACE_BOLD, 11}, svg->theme->text, limit);
}

static void draw_card(const Drawing *drawing, TreeId node, const NodeLook *look) {
    const Svg *svg = &drawing->svg;
    const Theme *theme = svg->theme;
    const Rect card = card_of(drawing, node);
    const float middle = rect_centre(card).x;
    const Board board = tree_board(drawing->figure->tree, node);
    output_print(svg->file, "<g class=\"node\"%s>\n", look->is_dropped ? " opacity=\"0.5\"" : "");
    svg_box(svg, card, 8, look->fill, look->edge,
            look->is_dropped || look->fate == FATE_WAITING ? 1 : 2);
    svg_board(svg, (Point){middle - drawing->board.x / 2, card.y + PADDING}, PITCH, &board, BLANK);
    const float fitting_size = (card.w - PADDING) / 0.6F / (float)strlen(look->numbers.text);
    svg_centred_text(svg, (Point){middle, rect_bottom(card) - NUMBERS_HEIGHT / 2 - 3},
                     (Font){FACE_MONO, min_float(12, fitting_size)}, look->ink, look->numbers.text);
    output_print(svg->file, "</g>\n");
    if (look->limit.text[0] != '\0')
        draw_limit(svg, card, look->limit.text);
    if (look->tag.text[0] == '\0')
        return;
    const Rect tag = {card.x - TAG_HEIGHT / 2.5F, card.y - TAG_HEIGHT / 1.7F,
                      max_float(TAG_HEIGHT, 9 + 6.2F * (float)strlen(look->tag.text)), TAG_HEIGHT};
    const Colour fill = look->is_dropped                   ? theme->control_hovered
                        : drawing->figure->bands.count > 0 ? look->edge
                                                           : svg->hue;
    svg_box(svg, tag, TAG_HEIGHT / 2, fill, 0, 0);
    svg_centred_text(svg, rect_centre(tag), (Font){FACE_BOLD, 11},
                     look->is_dropped ? theme->text_dim : theme_ink_on(theme, fill),
                     look->tag.text);
}

typedef enum { PASS_EDGES, PASS_ROUTE, PASS_CARDS, PASS_COUNT } Pass;

static bool draw_nodes(Writing *writing, const Drawing *drawing) {
    const TreeFigure *figure = drawing->figure;
    const uint32_t count = figure->step.node_count;
    for (Pass pass = PASS_EDGES; pass < PASS_COUNT; pass++) {
        for (TreeId node = 0; node < count; node++) {
            if (!tree_figure_shows(figure, node))
                continue;
            const NodeLook look = tree_figure_look(figure, &drawing->svg, node);
            if (pass == PASS_CARDS)
                draw_card(drawing, node, &look);
            else if (figure->tree->nodes[node].parent != NO_TREE_NODE &&
                     look.is_on_route == (pass == PASS_ROUTE))
                draw_edge(drawing, node, look.is_on_route);
            writing_note_progress(writing, pass * count + node, PASS_COUNT * count);
            if (writing_should_stop(writing))
                return false;
        }
    }
    return true;
}

static bool draw_figure(Writing *writing, const TreeFigure *figure, const TreeLayout *layout) {
    const Point board = svg_board_size(figure->tree->start.size, PITCH);
    const Drawing drawing = {svg_for(writing),
                             figure,
                             layout,
                             writing->subject.moves_of,
                             board,
                             {ceilf(max_float(board.x + 2 * PADDING, NARROWEST_CARD)),
                              ceilf(board.y + 2 * PADDING + NUMBERS_HEIGHT)}};
    const Rect last = card_at(&drawing, layout->right, (uint32_t)max_u64(layout->row_count, 1) - 1);
    const Point legend = contour_svg_size(figure);
    const float width = max_float(rect_right(last), legend.x);
    svg_begin(&drawing.svg, &figure->heading, (Point){width, rect_bottom(last) + legend.y});
    contour_svg_draw(&drawing.svg, figure, (Point){(width - legend.x) / 2, rect_bottom(last)});
    const bool is_whole = draw_nodes(writing, &drawing);
    svg_end(&drawing.svg);
    return is_whole;
}

bool write_tree_svg(Writing *writing) {
    TreeFigure figure;
    if (!tree_figure_open(&figure, writing))
        return false;
    TreeLayout layout;
    const bool went_well =
        layout_make(&layout, figure.tree, figure.step.node_count, figure.shows_duplicates) &&
        draw_figure(writing, &figure, &layout);
    layout_free(&layout);
    tree_figure_close(&figure);
    return went_well;
}
