/* The dots of one lane's map, as a picture that is kept up to date rather than painted anew. Each
 * pixel counts the boards on it by their state, so a change can be taken back as easily as made. */
#ifndef TILESCOPE_VIEWS_MAP_PICTURE_H
#define TILESCOPE_VIEWS_MAP_PICTURE_H

#include "tilescope/gfx/canvas.h"
#include "tilescope/runner/tasks/state_map.h"

/* From places to the pixels of the picture. */
typedef struct {
    float pixels_per_move;
    Point origin; /* where the start lies */
} Projection;

typedef struct {
    Colour background;
    Colour unseen; /* boards not yet seen */
    Colour expanded;
    Colour from_goal; /* expanded by the tree that grows from the goal */
    Colour repeated;  /* boards expanded MAP_REPEAT_LEVELS doublings over, or more */
    Colour waiting;
    const Colour *bands; /* if not NULL, a level is 1 more than a band of f */
} MapColours;

enum { MAP_REPEAT_LEVELS = 8 };

typedef struct {
    uint32_t board_number; /* of the model, which tells one state map from the next */
    int width, height;
    Projection projection;
    int dot_side; /* in pixels */
} MapFraming;

typedef struct {
    uint16_t boards;
    uint16_t expanded;
    uint16_t waiting;
    uint16_t from_goal; /* of the expanded */
    uint32_t levels;
} MapPixel;

typedef struct {
    MapFraming framing;
    MapColours colours;
    uint32_t spot_count;
    uint32_t placed; /* the spots counted so far; a large space takes several frames */
    uint32_t marked; /* those of them that are expanded or waiting */
    uint8_t *shades; /* as counted */
    MapPixel *counts;
    Colour *pixels;
} MapPicture;

static inline Point projection_apply(Projection projection, Place place) {
    return (Point){projection.origin.x + place.x * projection.pixels_per_move,
                   projection.origin.y - place.y * projection.pixels_per_move};
}

/* The colour of a board expanded 2^(level - 1) times, or that of the nearest band. */
Colour map_expanded_colour(const MapColours *colours, float level);

/* Brings the picture towards `shades`, which may be NULL, counting at most `*budget` spots and
 * taking those from it. Returns false, leaving the picture empty, if memory runs out. */
bool map_picture_update(MapPicture *picture, const StateMap *state_map, const MapFraming *framing,
                        const MapColours *colours, const uint8_t *shades, int64_t *budget);

/* The first spot from `from` on whose shade is not 0, or `count`. */
uint32_t shades_next_marked(const uint8_t *shades, uint32_t from, uint32_t count);

void map_picture_free(MapPicture *picture);

#endif
