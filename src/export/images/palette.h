/* Colour quantisation for GIF frames. It counts the distinct shades of a picture, and then keeps
 * adding the shade with the greatest error times its number of pixels. So flat areas stay exact,
 * and small accents are not lost. */
#ifndef TILESCOPE_EXPORT_IMAGES_PALETTE_H
#define TILESCOPE_EXPORT_IMAGES_PALETTE_H

#include "tilescope/gfx/colour.h"

#include <stddef.h>

enum {
    PALETTE_MOST_COLOURS = 255,
    PALETTE_SLOT_BITS = 16,
    PALETTE_MOST_SHADES = 1 << (PALETTE_SLOT_BITS - 1)
};

typedef struct {
    Colour colour;
    uint32_t weight; /* of its pixels together */
    uint32_t error;  /* the squared distance to `nearest` */
    uint8_t nearest;
} PaletteShade;

/* Too large for the stack. */
typedef struct {
    Colour colours[PALETTE_MOST_COLOURS];
    int count;

    Colour mask; /* drops low bits where a picture has too many shades to count */
    PaletteShade shades[PALETTE_MOST_SHADES];
    int shade_count;
    uint16_t slots[1 << PALETTE_SLOT_BITS]; /* a hash table of indices into `shades`, from 1 */
} Palette;

/* Squared. The eye cares most for green and least for blue. */
static inline uint32_t palette_distance(Colour a, Colour b) {
    const int red = (int)(a >> 16 & 0xffU) - (int)(b >> 16 & 0xffU);
    const int green = (int)(a >> 8 & 0xffU) - (int)(b >> 8 & 0xffU);
    const int blue = (int)(a & 0xffU) - (int)(b & 0xffU);
    return (uint32_t)(3 * red * red + 4 * green * green + 2 * blue * blue);
}

/* For those of `count` pixels that differ from `before`, or for all if that is NULL. Writes an
 * index for each pixel; the others get `palette->count`. */
void palette_fit(Palette *palette, int most_colours, const Colour *pixels, const Colour *before,
                 size_t count, uint8_t *indices);

#endif
