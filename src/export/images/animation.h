/* A run played on a clock of its own, a frame at a time. The clock stands still while the searches
 * catch up, so a slow machine makes the same animation as a fast one. */
#ifndef TILESCOPE_EXPORT_IMAGES_ANIMATION_H
#define TILESCOPE_EXPORT_IMAGES_ANIMATION_H

#include "tilescope/export/images/offscreen.h"

enum { ANIMATION_LONGEST_SECONDS = 60 };

typedef enum {
    ANIMATION_OPENING,
    ANIMATION_PLAYING,
    ANIMATION_CLOSING,
    ANIMATION_OVER
} AnimationStage;

typedef struct {
    Model *model;
    uint64_t until; /* the step at which to stop, or SEARCH_TO_THE_END */
    AnimationStage stage;
    int ticks;
    bool is_cut; /* it grew too long, and jumps to its last frame */
} Animation;

bool animation_open(Animation *animation, Scene scene, uint64_t until, Text *error);
void animation_close(Animation *animation);

/* Draws the next frame and returns how long to show it, in hundredths of a second. Returns 0 if
 * that frame is not ready yet. Never waits. */
int animation_draw_next(Animation *animation, OffscreenRenderer *renderer, Colour *pixels);

/* From 0 to 1. */
double animation_progress(const Animation *animation);

#endif
