/* Keeps the map's pixels up to date. A spot is a board's index in the state space, and its shade is
 * a byte that says whether it is in the frontier and how often it was expanded. Each frame compares
 * the search's shades with those already counted, and adds only the differences to the pixels,
 * and only those pixels are coloured anew. */
#include "views/map/picture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

Colour map_expanded_colour(const MapColours *colours, float level) {
    if (colours->bands)
        return colours->bands[(int)(level - 0.5F)];
    const float share = clamp_float((level - 1) / MAP_REPEAT_LEVELS, 0, 1);
    return colour_blend(colours->expanded, colours->repeated, (uint32_t)(share * 256));
}

uint32_t shades_next_marked(const uint8_t *shades, uint32_t from, uint32_t count) {
    for (uint64_t eight = 0; from + sizeof eight <= count; from += sizeof eight) {
        memcpy(&eight, shades + from, sizeof eight);
        if (eight != 0)
            break;
    }
    while (from < count && shades[from] == 0)
        from++;
    return from;
}

void map_picture_free(MapPicture *picture) {
    free(picture->shades);
    free(picture->counts);
    free(picture->pixels);
    *picture = (MapPicture){0};
}

static bool same_framing(const MapFraming *a, const MapFraming *b) {
    return a->board_number == b->board_number && a->width == b->width && a->height == b->height &&
           a->dot_side == b->dot_side &&
           a->projection.pixels_per_move == b->projection.pixels_per_move &&
           a->projection.origin.x == b->projection.origin.x &&
           a->projection.origin.y == b->projection.origin.y;
}

static bool same_colours(const MapColours *a, const MapColours *b) {
    return a->background == b->background && a->unseen == b->unseen && a->expanded == b->expanded &&
           a->from_goal == b->from_goal && a->repeated == b->repeated && a->waiting == b->waiting &&
           a->bands == b->bands;
}

static bool reset_picture(MapPicture *picture, const MapFraming *framing, const MapColours *colours,
                          uint32_t spot_count) {
    const size_t area = (size_t)framing->width * (size_t)framing->height;
    if (spot_count != picture->spot_count || framing->width != picture->framing.width ||
        framing->height != picture->framing.height) {
        map_picture_free(picture);
        picture->shades = malloc(spot_count);
        picture->counts = calloc(area, sizeof *picture->counts);
        picture->pixels = malloc(area * sizeof *picture->pixels);
    } else {
        memset(picture->counts, 0, area * sizeof *picture->counts);
    }
    if (!picture->shades || !picture->counts || !picture->pixels) {
        map_picture_free(picture);
        return false;
    }
    const Colour background = colours->background;
    for (size_t i = 0; i < area; i++)
        picture->pixels[i] = background;
    picture->colours = *colours;
    picture->framing = *framing;
    picture->spot_count = spot_count;
    picture->placed = picture->marked = 0;
    return true;
}

/* What a board adds to its pixels, less what it added before. The counts wrap, so adding the
 * difference takes away too. */
static MapPixel difference(int boards, unsigned shade, unsigned old_shade) {
    const unsigned level = shade & SHADE_LEVEL_MASK;
    const unsigned old_level = old_shade & SHADE_LEVEL_MASK;
    return (MapPixel){.boards = (uint16_t)boards,
                      .expanded = (uint16_t)((level > 0) - (old_level > 0)),
                      .waiting = (uint16_t)(shade / SHADE_WAITING - old_shade / SHADE_WAITING),
                      .from_goal = (uint16_t)(((shade & SHADE_FROM_GOAL) != 0) -
                                              ((old_shade & SHADE_FROM_GOAL) != 0)),
                      .levels = level - old_level};
}

/* Even one board among hundreds shows, and the colour is full only when all of them are so. */
static uint32_t weight_of_share(uint16_t some, uint16_t all) {
    return (uint32_t)(64 + 192 * sqrtf(min_float((float)some / (float)all, 1)));
}

static Colour colour_of(const MapColours *colours, MapPixel pixel) {
    Colour colour =
        colour_blend(colours->background, colours->unseen, min_int(176 + pixel.boards * 16, 256));
    if (pixel.expanded > 0 && colours->bands) /* unmixed, so that it matches the legend */
        return map_expanded_colour(colours, (float)pixel.levels / (float)pixel.expanded);
    if (pixel.expanded > 0) {
        const Colour ink =
            2 * pixel.from_goal > pixel.expanded
                ? colours->from_goal
                : map_expanded_colour(colours, (float)pixel.levels / (float)pixel.expanded);
        /* Where boards are few the dots are dimmer, so that dense regions stand out. */
        const uint32_t density = min_int(208 + pixel.boards * 12, 256);
        colour =
            colour_blend(colour, ink, weight_of_share(pixel.expanded, pixel.boards) * density >> 8);
    }
    if (pixel.waiting > 0) {
        const uint32_t weight = pixel.expanded > 0
                                    ? 200U * pixel.waiting / pixel.boards
                                    : weight_of_share(pixel.waiting, pixel.boards) * 3 / 4;
        colour = colour_blend(colour, colours->waiting, weight);
    }
    return colour;
}

static ALWAYS_INLINE void add_to_pixels(MapPicture *picture, Place place, int side,
                                        MapPixel change) {
    const MapFraming *framing = &picture->framing;
    const Point at = projection_apply(framing->projection, place);
    const float half = (float)(side - 1) / 2;
    if (at.x < half || at.y < half || at.x + half + 1 >= (float)framing->width ||
        at.y + half + 1 >= (float)framing->height)
        return;
    MapPixel *row =
        picture->counts + (ptrdiff_t)(at.y - half) * framing->width + (int)(at.x - half);
    for (int y = 0; y < side; y++, row += framing->width) {
        const int rounded_off = side >= 4 && (y == 0 || y == side - 1);
        for (int x = rounded_off; x < side - rounded_off; x++) {
            row[x].boards = (uint16_t)(row[x].boards + change.boards);
            row[x].expanded = (uint16_t)(row[x].expanded + change.expanded);
            row[x].waiting = (uint16_t)(row[x].waiting + change.waiting);
            row[x].from_goal = (uint16_t)(row[x].from_goal + change.from_goal);
            row[x].levels += change.levels;
            picture->pixels[row + x - picture->counts] = colour_of(&picture->colours, row[x]);
        }
    }
}

/* The first spot from `from` on whose shade differs from the one counted, or `count`. */
static uint32_t next_change(const uint8_t *counted, const uint8_t *shades, uint32_t from,
                            uint32_t count) {
    enum { MANY_AT_ONCE = 32, AT_ONCE = 8 };
    if (!shades)
        return shades_next_marked(counted, from, count);
    while (from + MANY_AT_ONCE <= count && memcmp(counted + from, shades + from, MANY_AT_ONCE) == 0)
        from += MANY_AT_ONCE;
    while (from + AT_ONCE <= count && memcmp(counted + from, shades + from, AT_ONCE) == 0)
        from += AT_ONCE;
    while (from < count && counted[from] == shades[from])
        from++;
    return from;
}

static void prefetch_pixel(const MapPicture *picture, Place place) {
    const MapFraming *framing = &picture->framing;
    const Point at = projection_apply(framing->projection, place);
    if (at.x >= 0 && at.y >= 0 && at.x < (float)framing->width && at.y < (float)framing->height) {
        const ptrdiff_t index = (ptrdiff_t)at.y * framing->width + (int)at.x;
        __builtin_prefetch(&picture->counts[index]);
        __builtin_prefetch(&picture->pixels[index]);
    }
}

/* Changes lie all over memory, so they are taken in batches, whose cache misses overlap. */
static int64_t count_changes(MapPicture *picture, const Place *places, const uint8_t *shades,
                             int side, int64_t most) {
    enum { BATCH = 32 };
    uint8_t *counted = picture->shades;
    int64_t changed = 0;
    uint32_t next = next_change(counted, shades, 0, picture->placed);
    while (next < picture->placed && changed < most) {
        uint32_t spots[BATCH];
        int count = 0;
        for (; count < BATCH && next < picture->placed && changed < most; changed++) {
            __builtin_prefetch(&places[next]);
            spots[count++] = next;
            next = next_change(counted, shades, next + 1, picture->placed);
        }
        for (int i = 0; i < count; i++)
            prefetch_pixel(picture, places[spots[i]]);
        for (int i = 0; i < count; i++) {
            const uint32_t spot = spots[i];
            const uint8_t shade = shades ? shades[spot] : 0;
            add_to_pixels(picture, places[spot], side, difference(0, shade, counted[spot]));
            picture->marked += (shade != 0) - (counted[spot] != 0);
            counted[spot] = shade;
        }
    }
    return changed;
}

static int64_t count_new_spots(MapPicture *picture, const Place *places, const uint8_t *shades,
                               int side, int64_t most) {
    const uint32_t first = picture->placed;
    picture->placed += (uint32_t)min_u64(picture->spot_count - first, most > 0 ? most : 0);
    for (uint32_t spot = first; spot < picture->placed; spot++) {
        const uint8_t shade = picture->shades[spot] = shades ? shades[spot] : 0;
        add_to_pixels(picture, places[spot], side, difference(1, shade, 0));
        picture->marked += shade != 0;
    }
    return picture->placed - first;
}

static void colour_pixels(MapPicture *picture) {
    const MapColours colours = picture->colours;
    const size_t area = (size_t)picture->framing.width * (size_t)picture->framing.height;
    for (size_t i = 0; i < area; i++) {
        const MapPixel pixel = picture->counts[i];
        picture->pixels[i] = pixel.boards == 0 ? colours.background : colour_of(&colours, pixel);
    }
}

bool map_picture_update(MapPicture *picture, const StateMap *state_map, const MapFraming *framing,
                        const MapColours *colours, const uint8_t *shades, int64_t *budget) {
    /* With bands a level means something else, so the counts cannot be carried over. */
    const bool is_new = !picture->pixels || !same_framing(&picture->framing, framing) ||
                        !picture->colours.bands != !colours->bands;
    if (is_new && !reset_picture(picture, framing, colours, state_map->from_goal.space.count))
        return false;
    const int side = framing->dot_side;
    *budget -= count_new_spots(picture, state_map->places, shades, side, *budget);
    *budget -= count_changes(picture, state_map->places, shades, side, *budget);
    if (!same_colours(&picture->colours, colours)) {
        picture->colours = *colours;
        colour_pixels(picture);
    }
    return true;
}
