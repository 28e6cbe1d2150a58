/* Paints only what has changed since the frame before. The views draw a whole frame as usual, but
 * the canvas records their commands instead of painting them. The list then finds the parts of the
 * screen whose commands differ from last time, and paints those. The result is, pixel for pixel,
 * that of painting everything on black. */
#ifndef TILESCOPE_GFX_DISPLAY_LIST_H
#define TILESCOPE_GFX_DISPLAY_LIST_H

#include "tilescope/gfx/canvas.h"

/* The pixels that a frame has painted. The boxes do not overlap, and last until the next frame. */
typedef struct {
    const PixelBox *boxes;
    int count;
} Damage;

/* NULL if memory runs out. If it runs out later, frames are painted whole. */
DisplayList *display_list_create(void);
void display_list_destroy(DisplayList *list);

/* Returns a canvas that records a frame for `target`. Unless its pixels have moved or changed their
 * size, they are taken to hold the frame before. */
Canvas display_list_begin(DisplayList *list, Canvas target);

/* Paints what has changed. */
Damage display_list_end(DisplayList *list);

/* Says that the pixels were lost, so that the next frame is painted whole. */
void display_list_invalidate(DisplayList *list);

/* Paints all that was recorded so far, and the rest of the frame as it comes. The pictures that
 * were drawn may then be changed or freed. `list` may be NULL. */
void display_list_flush(DisplayList *list);

#endif
