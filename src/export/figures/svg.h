/* The parts of an SVG figure. It uses plain shapes and attributes, since slide and drawing programs
 * differ most in how they read style sheets. */
#ifndef TILESCOPE_EXPORT_FIGURES_SVG_H
#define TILESCOPE_EXPORT_FIGURES_SVG_H

#include "export/writers.h"
#include "tilescope/export/svg_colour.h"

#define SVG_MARGIN 24.0F

typedef struct {
    OutputFile *file;
    const Theme *theme;
    Colour hue;
    const Board *goal;
} Svg;

/* The lines above a figure. Any but the first may be empty. */
typedef struct {
    Text title;
    Text puzzle;
    Text legend;
    Text omission;
} Heading;

Svg svg_for(Writing *writing);

/* The start and the goal, and what the letters of moves mean. */
Text heading_puzzle(const Subject *subject);

/* Writes the heading, and puts the origin at the top left of a figure of that size below it. */
void svg_begin(const Svg *svg, const Heading *heading, Point size);
void svg_end(const Svg *svg);

/* The same for a page to print, with no heading. Its size is in CSS pixels, 96 to an inch. */
void svg_begin_page(const Svg *svg, const char *title, Point size);

/* Wraps the text to the width of `box` from its top left, and returns the height that it takes.
 * With a colour of 0 it draws nothing. */
float svg_paragraph(const Svg *svg, Rect box, Font font, float line_height, Colour colour,
                    const char *text);

/* A colour of 0 is none. */
void svg_box(const Svg *svg, Rect rect, float radius, Colour fill, Colour edge, float thickness);

void svg_centred_text(const Svg *svg, Point centre, Font font, Colour colour, const char *text);

/* How much room a board takes with its cells `pitch` apart. */
Point svg_board_size(BoardSize size, float pitch);

/* `moved_tile` takes the hue; it may be BLANK. */
void svg_board(const Svg *svg, Point corner, float pitch, const Board *board, int moved_tile);

#endif
