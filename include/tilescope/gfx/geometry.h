/* Points and rectangles in layout units, which are pixels at a scale of 1. Screens are laid out
 * by cutting strips off the sides of a rectangle. */
#ifndef TILESCOPE_GFX_GEOMETRY_H
#define TILESCOPE_GFX_GEOMETRY_H

#include "tilescope/base/numbers.h"

#include <stdbool.h>

typedef struct {
    float x, y;
} Point;

typedef struct {
    float x, y, w, h;
} Rect;

static inline float rect_right(Rect rect) {
    return rect.x + rect.w;
}

static inline float rect_bottom(Rect rect) {
    return rect.y + rect.h;
}

static inline Point rect_centre(Rect rect) {
    return (Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
           point.y < rect_bottom(rect);
}

static inline bool rect_overlaps(Rect a, Rect b) {
    return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) &&
           b.y < rect_bottom(a);
}

static inline Rect rect_inset(Rect rect, float x, float y) {
    return (Rect){rect.x + x, rect.y + y, rect.w - 2 * x, rect.h - 2 * y};
}

static inline Rect rect_around(Point centre, float w, float h) {
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

/* The same columns, `h` high about the middle. */
static inline Rect rect_middle(Rect rect, float h) {
    return rect_around(rect_centre(rect), rect.w, h);
}

/* Each cut returns a strip and leaves the rest, less `gap`, in `rect`. */
static inline Rect cut_left(Rect *rect, float w, float gap) {
    const Rect strip = {rect->x, rect->y, w, rect->h};
    rect->x += w + gap;
    rect->w -= w + gap;
    return strip;
}

static inline Rect cut_right(Rect *rect, float w, float gap) {
    const Rect strip = {rect_right(*rect) - w, rect->y, w, rect->h};
    rect->w -= w + gap;
    return strip;
}

static inline Rect cut_top(Rect *rect, float h, float gap) {
    const Rect strip = {rect->x, rect->y, rect->w, h};
    rect->y += h + gap;
    rect->h -= h + gap;
    return strip;
}

static inline Rect cut_bottom(Rect *rect, float h, float gap) {
    const Rect strip = {rect->x, rect_bottom(*rect) - h, rect->w, h};
    rect->h -= h + gap;
    return strip;
}

/* One of `count` equal columns or rows, `gap` apart. */
static inline Rect rect_column(Rect rect, int index, int count, float gap) {
    const float pitch = (rect.w + gap) / (float)count;
    return (Rect){rect.x + pitch * (float)index, rect.y, pitch - gap, rect.h};
}

static inline Rect rect_row(Rect rect, int index, int count, float gap) {
    const float pitch = (rect.h + gap) / (float)count;
    return (Rect){rect.x, rect.y + pitch * (float)index, rect.w, pitch - gap};
}

/* Moves `rect` as little as it can to lie within `bounds`. */
static inline Rect rect_kept_within(Rect rect, Rect bounds) {
    rect.x = clamp_float(rect.x, bounds.x, rect_right(bounds) - rect.w);
    rect.y = clamp_float(rect.y, bounds.y, rect_bottom(bounds) - rect.h);
    return rect;
}

#endif
