/* The part of a search tree that a figure shows, and the words on it, alike in SVG and DOT. */
#ifndef TILESCOPE_EXPORT_FIGURES_TREE_FIGURE_H
#define TILESCOPE_EXPORT_FIGURES_TREE_FIGURE_H

#include "export/figures/svg.h"

/* It stops after a whole step, so that no node on show lacks some of its children. */
typedef struct {
    Tree *tree;
    TreeStep step;
    bool shows_duplicates;
    Heading heading;
    Bands bands; /* none unless it shows contours */
} TreeFigure;

typedef struct {
    Fate fate;
    bool is_dropped;
    bool is_on_route; /* to the node of the last step */
    Colour edge;
    Colour fill, ink;
    Text numbers; /* "2+4=6" */
    Text tag;     /* its place in the order of expansion, or its fate; it may be empty */
    Text limit;   /* of a recursive call; otherwise empty */
} NodeLook;

/* Fails holding nothing. Sets the writing's note. */
bool tree_figure_open(TreeFigure *figure, Writing *writing);
void tree_figure_close(TreeFigure *figure);

bool tree_figure_shows(const TreeFigure *figure, TreeId node);
NodeLook tree_figure_look(const TreeFigure *figure, const Svg *colours, TreeId node);

/* contour_svg.c: without contours it has no size, and draws nothing. */
Point contour_svg_size(const TreeFigure *figure);
void contour_svg_draw(const Svg *svg, const TreeFigure *figure, Point corner);

#endif
