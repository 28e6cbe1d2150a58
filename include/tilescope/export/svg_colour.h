/* A colour as SVG and DOT spell it. */
#ifndef TILESCOPE_EXPORT_SVG_COLOUR_H
#define TILESCOPE_EXPORT_SVG_COLOUR_H

#include "tilescope/base/text.h"
#include "tilescope/gfx/colour.h"

/* "#2fd6a3", or "none" for 0. */
Figure svg_colour(Colour colour);

#endif
