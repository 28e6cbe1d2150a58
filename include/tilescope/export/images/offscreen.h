/* Drawing the screens away from the window, at any size. Main thread only. */
#ifndef TILESCOPE_EXPORT_IMAGES_OFFSCREEN_H
#define TILESCOPE_EXPORT_IMAGES_OFFSCREEN_H

#include "tilescope/views/views.h"

typedef struct {
    int width, height; /* in pixels */
    float scale;       /* pixels to a layout unit */
} Framing;

typedef struct OffscreenRenderer OffscreenRenderer;

/* NULL, with the reason, on failure. */
OffscreenRenderer *offscreen_create(Framing framing, Text *error);
void offscreen_destroy(OffscreenRenderer *renderer);

/* From now on it draws only that, in place of the whole screen. */
void offscreen_choose(OffscreenRenderer *renderer, PictureSpec picture);

/* With NULL for `pixels` it draws nothing, but lets the tree's camera move on. */
void offscreen_draw(OffscreenRenderer *renderer, const Model *model, Colour *pixels);

/* For a model with a clock of its own. Call until it returns true: the threads have then done what
 * they were asked, and no tile is in mid-slide. */
bool offscreen_settle(Model *model);

#endif
