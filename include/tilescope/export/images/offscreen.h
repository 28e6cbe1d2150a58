/* Drawing the screens away from the window, at any size. Main thread only. */
#ifndef TILESCOPE_EXPORT_IMAGES_OFFSCREEN_H
#define TILESCOPE_EXPORT_IMAGES_OFFSCREEN_H

#include "tilescope/views/views.h"

typedef struct {
    int width, height; /* in pixels */
    float scale;       /* pixels to a layout unit */
} Framing;

typedef struct Studio Studio;

/* NULL, with the reason, on failure. */
Studio *studio_create(Framing framing, Text *error);
void studio_destroy(Studio *studio);

/* With NULL for `pixels` it draws nothing, but lets the tree's camera move on. */
void studio_draw(Studio *studio, const Model *model, Colour *pixels);

/* For a model with a clock of its own. Call until it returns true: the threads have then done what
 * they were asked, and no tile is in mid-slide. */
bool studio_pose(Model *model);

#endif
