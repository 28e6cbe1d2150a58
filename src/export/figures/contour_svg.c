/* The legend of the contours under a tree: for each band, its f on its colour and its expansions.
 */
#include "export/figures/tree_figure.h"

static const float ENTRY_WIDTH = 100;
static const float ROW = 22;
static const float GAP = 6;

Point contour_svg_size(const TreeFigure *figure) {
    return figure->bands.count == 0 ? (Point){0, 0}
                                    : (Point){ENTRY_WIDTH * (float)figure->bands.count, 4 * ROW};
}

void contour_svg_draw(const Svg *svg, const TreeFigure *figure, Point corner) {
    const Tree *tree = figure->tree;
    const Bands *bands = &figure->bands;
    const Theme *theme = svg->theme;
    uint32_t counts[MOST_BANDS] = {0};
    for (uint32_t i = 0; i < figure->step.expanded_count && bands->count > 0; i++)
        counts[bands_find(bands, tree_rank(tree, tree->expanded[i]))]++;
    for (int band = 0; band < bands->count; band++) {
        const float x = corner.x + ENTRY_WIDTH * (float)band;
        const Rect name = {x + GAP / 2, corner.y + 2 * ROW, ENTRY_WIDTH - GAP, ROW};
        const float middle = rect_centre(name).x;
        output_print(svg->file, "<g class=\"band\">\n");
        svg_box(svg, name, 4, theme->bands[band], 0, 0);
        svg_centred_text(svg, rect_centre(name), FONT_CAPTION,
                         theme_ink_on(theme, theme->bands[band]),
                         band_name(bands, band, false).text);
        svg_centred_text(svg, (Point){middle, corner.y + 3.5F * ROW}, FONT_SMALL, theme->text,
                         text_of("%s expanded", figure_count(counts[band]).text).text);
        output_print(svg->file, "</g>\n");
        if (band != bands->cheapest_band)
            continue;
        svg_box(svg, (Rect){x - 1, corner.y + ROW, 2, 3 * ROW}, 0, theme->text, 0, 0);
        svg_centred_text(svg, (Point){middle, corner.y + 1.5F * ROW}, FONT_CAPTION, theme->text,
                         text_of("C* = %s", figure_count(bands->starts[band]).text).text);
    }
}
