/* The tree for Graphviz. Labels are plain text, so that the file is easy to edit. */
#include "export/figures/tree_figure.h"
#include "tilescope/tree/card.h"

/* Graphviz reads HTML's entities even in a plain label. */
static void print_escaped(OutputFile *file, const char *text) {
    for (; *text; text++)
        output_print(file, "%s%c%s", *text == '"' || *text == '\\' ? "\\" : "", *text,
                     *text == '&' ? "amp;" : "");
}

static void print_head(const Svg *colours, const Heading *heading) {
    OutputFile *file = colours->file;
    const Theme *theme = colours->theme;
    const Text *const lines[] = {&heading->title, &heading->puzzle, &heading->legend,
                                 &heading->omission};
    output_print(file, "digraph search {\n  label=\"");
    for (int i = 0; i < COUNT_OF(lines); i++) {
        print_escaped(file, lines[i]->text);
        output_print(file, "%s", lines[i]->text[0] ? "\\l" : "");
    }
    output_print(file,
                 "\";\n"
                 "  graph [labelloc=t, labeljust=l, ordering=out, pad=0.3, fontname=\"Helvetica\", "
                 "fontsize=12, bgcolor=\"%s\", fontcolor=\"%s\"];\n",
                 svg_colour(theme->panel).text, svg_colour(theme->text).text);
    output_print(file,
                 "  node [shape=box, style=\"rounded,filled\", fontname=\"Courier\", fontsize=12, "
                 "fillcolor=\"%s\", fontcolor=\"%s\"];\n",
                 svg_colour(theme->control).text, svg_colour(theme->text).text);
    output_print(file,
                 "  edge [arrowsize=0.6, fontname=\"Courier\", fontsize=12, color=\"%s\", "
                 "fontcolor=\"%s\"];\n",
                 svg_colour(theme->popup_edge).text, svg_colour(theme->text_dim).text);
}

static void print_board(OutputFile *file, const Board *board) {
    const int cells = size_cells(board->size);
    for (int cell = 0; cell < cells; cell++) {
        const int tile = board->tiles[cell];
        output_print(file, "%*s%s", cells > 10 ? 2 : 1,
                     tile == BLANK ? "_" : figure_count(tile).text,
                     (cell + 1) % board->size.columns == 0 ? "\\n" : " ");
    }
}

static void print_node(const Svg *colours, const TreeFigure *figure, TreeId node) {
    OutputFile *file = colours->file;
    const NodeLook look = tree_figure_look(figure, colours, node);
    const Board board = tree_board(figure->tree, node);
    output_print(file, "  n%u [label=\"", node);
    if (look.tag.text[0] != '\0')
        output_print(file, "(%s)%s%s\\n", look.tag.text, look.limit.text[0] ? " " : "",
                     look.limit.text);
    print_board(file, &board);
    output_print(file, "%s\", color=\"%s\"", look.numbers.text, svg_colour(look.edge).text);
    if (look.fill != colours->theme->control && !look.is_dropped)
        output_print(file, ", fillcolor=\"%s\", fontcolor=\"%s\"", svg_colour(look.fill).text,
                     svg_colour(look.ink).text);
    if (look.is_dropped)
        output_print(file, ", style=\"rounded,dashed\", fontcolor=\"%s\"",
                     svg_colour(colours->theme->text_dim).text);
    else if (look.fate != FATE_WAITING)
        output_print(file, ", penwidth=2");
    output_print(file, "];\n");
}

/* In the move order, which `ordering=out` keeps from left to right. */
static void print_edges(const Svg *colours, const TreeFigure *figure, TreeId parent,
                        MovesOf moves_of) {
    const TreeNode *nodes = figure->tree->nodes;
    for (TreeId child = nodes[parent].first_child; child != NO_TREE_NODE;
         child = nodes[child].next_sibling) {
        if (child >= figure->step.node_count || !tree_figure_shows(figure, child))
            continue;
        output_print(colours->file, "  n%u -> n%u [label=\" %s\"", parent, child,
                     card_edge_label(figure->tree, child, moves_of).text);
        if (tree_figure_look(figure, colours, child).is_on_route)
            output_print(colours->file, ", color=\"%s\", penwidth=2.5",
                         svg_colour(colours->hue).text);
        output_print(colours->file, "];\n");
    }
}

bool write_tree_dot(Writing *writing) {
    TreeFigure figure;
    if (!tree_figure_open(&figure, writing))
        return false;
    const Svg colours = svg_for(writing);
    const uint32_t count = figure.step.node_count;
    print_head(&colours, &figure.heading);
    TreeId node = 0;
    for (; node < count && !writing_should_stop(writing); node++) {
        if (tree_figure_shows(&figure, node))
            print_node(&colours, &figure, node);
        print_edges(&colours, &figure, node, writing->subject.moves_of);
        writing_note_progress(writing, node, count);
    }
    output_print(&writing->file, "}\n");
    tree_figure_close(&figure);
    return node == count;
}
