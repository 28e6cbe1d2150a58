#include "tilescope/gfx/colour.h"

#include "tilescope/base/numbers.h"

#include <math.h>

Colour colour_mix(Colour from, Colour to, float share) {
    return colour_blend(from, to, (uint32_t)lroundf(clamp_float(share, 0, 1) * 256));
}

Colour colour_faded(Colour colour, float opacity) {
    const uint32_t alpha = (uint32_t)lroundf(clamp_float(opacity, 0, 1) * (float)(colour >> 24));
    return alpha << 24 | (colour & 0xffffffU);
}

static float linear_channel(Colour colour, int shift) {
    const float value = (float)(colour >> shift & 0xffU) / 255;
    return value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
}

static float luminance(Colour colour) {
    return 0.2126F * linear_channel(colour, 16) + 0.7152F * linear_channel(colour, 8) +
           0.0722F * linear_channel(colour, 0);
}

float colour_contrast(Colour a, Colour b) {
    const float first = luminance(a) + 0.05F;
    const float second = luminance(b) + 0.05F;
    return max_float(first, second) / min_float(first, second);
}
