/* The program's icon: a board under a magnifying glass. The window's icon, the SVG and the PNGs
 * all come from this one list of shapes. */
#ifndef TILESCOPE_UI_LOGO_H
#define TILESCOPE_UI_LOGO_H

#include "tilescope/gfx/canvas.h"

/* Of the square in which the shapes are measured. */
enum { LOGO_SIDE = 64 };

typedef enum { LOGO_BOX, LOGO_LINE } LogoCore;

/* All that lies within `reach` of a core, which is the box or the line between two points. */
typedef struct {
    LogoCore core;
    Point from, to;
    float reach;
    Colour colour;
} LogoShape;

/* From the back to the front, and NULL past the last. */
const LogoShape *logo_shape_at(int index);

/* Fills `side` rows of `side` pixels, with an opacity that the colours are not multiplied by. */
void logo_draw(Colour *pixels, int side);

#endif
