/* What the tiles show: their numbers, or the pieces of a picture. */
#ifndef TILESCOPE_MODEL_TILE_STYLE_H
#define TILESCOPE_MODEL_TILE_STYLE_H

#include "tilescope/model/motion.h"
#include "tilescope/model/notice.h"
#include "tilescope/model/scene.h"
#include "tilescope/picture/picture.h"
#include "tilescope/runner/tasks/background_task.h"

typedef enum { TILES_NUMBERS, TILES_BUILT_IN, TILES_FROM_FILE, TILES_COUNT } Tiles;

typedef struct {
    Tiles shown;
    bool hides_numbers;             /* on a picture */
    Picture *pictures[TILES_COUNT]; /* NULL for numbers, and until asked for */
    Waker waker;
    Errand *loader; /* NULL until first needed */
    bool is_loading;
} Tiling;

Tiling tiling_open(const Scene *scene, Waker waker);
void tiling_close(Tiling *tiling);

/* The tiles stay as they are until the picture is ready, and for good if it cannot be had. */
void tiling_show(Tiling *tiling, Tiles tiles, Notice *notice, double now);
void tiling_load(Tiling *tiling, const char *path, Notice *notice, double now);
void tiling_tick(Tiling *tiling, Notice *notice, double now);

/* NULL while the tiles show numbers. */
static inline Picture *tiling_picture(const Tiling *tiling) {
    return tiling->pictures[tiling->shown];
}

/* Once a board rests on the goal, the missing piece fades in, and the gaps and the numbers
 * fade out: how far, from 0 to 1. */
float tiling_wholeness(const Motion *motion, const Board *goal, double now);
bool tiling_is_fading(const Tiling *tiling, const Motion *motion, const Board *goal, double now);

#endif
