/* The pseudocode of the search on show, the card of its guarantees, and their controls. */
#ifndef TILESCOPE_VIEWS_PSEUDOCODE_PSEUDOCODE_H
#define TILESCOPE_VIEWS_PSEUDOCODE_PSEUDOCODE_H

#include "views/common/view.h"

/* panel.c: the room that the pseudocode and the card need, with letters of that size. */
Point pseudocode_size(const View *view, float font_size);

/* The largest letters, up to `most`, with which they fit `room`. */
float pseudocode_font_size(const View *view, Point room, float most);

/* Draws both from the top of `rect`, with no background of their own. */
void pseudocode_draw(const View *view, Rect rect, float font_size);

/* Cuts a panel for them from the top of `column`, which gets at least `rest` for what follows. */
void pseudocode_panel(const View *view, Rect *column, float rest, float most_font_size);

typedef struct {
    LineRole role; /* LINE_ROLE_COUNT for none */
    Text values;
} LitLine;

/* lit_line.c */
LitLine lit_line(const View *view);

/* card.c: with the key to its letters where `rect` has room for that. */
Point guarantees_size(const View *view, float font_size);
float guarantees_key_height(const View *view, float width);
void guarantees_draw(const View *view, Rect rect, float font_size);
void guarantees_ask(const View *view, Rect rect, float font_size); /* with no answers */

/* tools.c: the Tree screen's row of Code, Fine steps and Run to; and the same for a menu. */
void pseudocode_tools(const View *view, Rect row);
void pseudocode_offer(const View *view, Choices *choices);
void pseudocode_offer_steps(const View *view, Choices *choices);

#endif
