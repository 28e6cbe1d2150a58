/* Colours as 32-bit words, and how to blend them. */
#ifndef TILESCOPE_GFX_COLOUR_H
#define TILESCOPE_GFX_COLOUR_H

#include <stdint.h>

/* 0xAARRGGBB */
typedef uint32_t Colour;

#define RGB(hex) ((Colour)0xff000000U | (hex))

/* `over` laid on `under` with a weight from 0 to 256. Red and blue share one multiplication. */
static inline Colour colour_blend(Colour under, Colour over, uint32_t weight) {
    const uint32_t rest = 256 - weight;
    const uint32_t red_blue = (over & 0xff00ffU) * weight + (under & 0xff00ffU) * rest;
    const uint32_t green = (over & 0xff00U) * weight + (under & 0xff00U) * rest;
    return RGB(((red_blue & 0xff00ff00U) | (green & 0xff0000U)) >> 8);
}

/* A colour's opacity as a weight for colour_blend. */
static inline uint32_t colour_weight(Colour colour) {
    return (colour >> 24) + (colour >> 31);
}

/* `share` and `opacity` run from 0 to 1. */
Colour colour_mix(Colour from, Colour to, float share);
Colour colour_faded(Colour colour, float opacity);

/* The contrast ratio of WCAG 2, from 1 to 21. */
float colour_contrast(Colour a, Colour b);

#endif
