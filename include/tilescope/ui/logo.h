/* The program's icon: a board under a lens. The window's icon, the SVG and the PNGs all come from
 * this one list of shapes. */
#ifndef TILESCOPE_UI_LOGO_H
#define TILESCOPE_UI_LOGO_H

#include "tilescope/gfx/canvas.h"

/* Of the square in which the shapes are measured. */
enum { EMBLEM_SIDE = 64 };

typedef enum { EMBLEM_BOX, EMBLEM_LINE } EmblemCore;

/* All that lies within `reach` of a core, which is the box or the line between two points. */
typedef struct {
    EmblemCore core;
    Point from, to;
    float reach;
    Colour colour;
} EmblemShape;

/* From the back to the front, and NULL past the last. */
const EmblemShape *emblem_shape_at(int index);

/* Fills `side` rows of `side` pixels, with an opacity that the colours are not multiplied by. */
void emblem_draw(Colour *pixels, int side);

#endif
