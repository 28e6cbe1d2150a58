#include "export/images/palette.h"

#include <stdbool.h>
#include <string.h>

/* Squared error, summed over its pixels, below which a shade is not worth a colour. */
enum { NEGLIGIBLE_ERROR = 600 };

/* A wrong shade shows as a patch in a flat area, and hardly at all on an edge. */
enum { WEIGHT_OF_A_FLAT_PIXEL = 48 };

static uint16_t *slot_of(Palette *palette, Colour colour) {
    uint32_t slot = (colour * 0x9e3779b1U) >> (32 - PALETTE_SLOT_BITS);
    while (palette->slots[slot] != 0 && palette->shades[palette->slots[slot] - 1].colour != colour)
        slot = (slot + 1) & ((1U << PALETTE_SLOT_BITS) - 1);
    return &palette->slots[slot];
}

/* False if there are too many under the present mask. */
static bool count_shades(Palette *palette, const Colour *pixels, const Colour *before,
                         size_t count) {
    memset(palette->slots, 0, sizeof palette->slots);
    palette->shade_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (before && pixels[i] == before[i])
            continue;
        const Colour colour = pixels[i] & palette->mask;
        uint16_t *slot = slot_of(palette, colour);
        if (*slot == 0) {
            if (palette->shade_count == PALETTE_MOST_SHADES)
                return false;
            palette->shades[palette->shade_count++] = (PaletteShade){colour, .error = UINT32_MAX};
            *slot = (uint16_t)palette->shade_count;
        }
        const bool is_flat = i >= 2 && pixels[i] == pixels[i - 1] && pixels[i] == pixels[i - 2];
        palette->shades[*slot - 1].weight += is_flat ? WEIGHT_OF_A_FLAT_PIXEL : 1;
    }
    return true;
}

/* NULL if every shade is served well enough. */
static const PaletteShade *worst_served(const Palette *palette) {
    const PaletteShade *worst = NULL;
    uint64_t worst_error = NEGLIGIBLE_ERROR;
    for (int i = 0; i < palette->shade_count; i++) {
        const PaletteShade *shade = &palette->shades[i];
        const uint64_t weighted_error = (uint64_t)shade->error * shade->weight;
        if (weighted_error > worst_error) {
            worst_error = weighted_error;
            worst = shade;
        }
    }
    return worst;
}

static void add_colour(Palette *palette, Colour colour) {
    for (int i = 0; i < palette->shade_count; i++) {
        PaletteShade *shade = &palette->shades[i];
        const uint32_t error = palette_distance(shade->colour, colour);
        if (error < shade->error) {
            shade->error = error;
            shade->nearest = (uint8_t)palette->count;
        }
    }
    palette->colours[palette->count++] = colour;
}

void palette_fit(Palette *palette, int most_colours, const Colour *pixels, const Colour *before,
                 size_t count, uint8_t *indices) {
    /* Five bits a channel always fit. */
    palette->mask = 0xffffffU;
    while (!count_shades(palette, pixels, before, count))
        palette->mask = palette->mask << 1 & 0xfefefeU;
    palette->count = 0;
    for (const PaletteShade *worst = worst_served(palette); worst && palette->count < most_colours;
         worst = worst_served(palette))
        add_colour(palette, worst->colour);
    for (size_t i = 0; i < count; i++) {
        indices[i] =
            before && pixels[i] == before[i]
                ? (uint8_t)palette->count
                : palette->shades[*slot_of(palette, pixels[i] & palette->mask) - 1].nearest;
    }
}
