/* Text in a box. It never leaves the box: it shrinks a little, and is then cut with an ellipsis. */
#ifndef TILESCOPE_UI_LABEL_H
#define TILESCOPE_UI_LABEL_H

#include "tilescope/ui/ui.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* `font`, or the larger one that the interface's least size makes of it. Every function here
 * measures and draws in that. */
Font ui_legible(const Ui *ui, Font font);

float ui_width(Ui *ui, Font font, const char *text);

/* One line, centred in the box's height. Returns the width it took. */
float ui_label(Ui *ui, Rect box, Font font, Colour colour, Align align, const char *text);

/* `full` if it fits `width`, and otherwise `brief`. */
const char *ui_fitting(Ui *ui, Font font, float width, const char *full, const char *brief);

/* Wrapped at spaces and at newlines, from the top of the box. */
void ui_paragraph(Ui *ui, Rect box, Font font, Colour colour, const char *text);

/* The same, centred in the box's height. */
void ui_paragraph_middle(Ui *ui, Rect box, Font font, Colour colour, const char *text);

/* The size that a paragraph needs when wrapped to `width`. */
Point ui_paragraph_size(Ui *ui, float width, Font font, const char *text);

#endif
