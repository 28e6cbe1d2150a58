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
    BackgroundTask *loader; /* NULL until first needed */
    bool is_loading;
} TileStyle;

TileStyle tile_style_open(const Scene *scene, Waker waker);
void tile_style_close(TileStyle *tile_style);

/* The tiles stay as they are until the picture is ready, and for good if it cannot be had. */
void tile_style_show(TileStyle *tile_style, Tiles tiles, Notice *notice, double now);
void tile_style_load(TileStyle *tile_style, const char *path, Notice *notice, double now);
void tile_style_tick(TileStyle *tile_style, Notice *notice, double now);

/* NULL while the tiles show numbers. */
static inline Picture *tile_style_picture(const TileStyle *tile_style) {
    return tile_style->pictures[tile_style->shown];
}

/* Once a board rests on the goal, the missing piece fades in, and the gaps and the numbers
 * fade out: how far, from 0 to 1. */
float tile_style_reveal(const Motion *motion, const Board *goal, double now);
bool tile_style_is_fading(const TileStyle *tile_style, const Motion *motion, const Board *goal,
                          double now);

#endif
