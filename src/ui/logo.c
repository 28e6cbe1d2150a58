/* The shapes of the program's icon. Each pixel is covered by a shape according to its distance
 * from that shape's edge, so the icon is smooth at any size. */
#include "tilescope/ui/logo.h"

#include "tilescope/base/macros.h"

#include <math.h>

#define PLATE RGB(0x1b2230)
#define PALE RGB(0xe9edf4)
#define BLUE RGB(0x56b4e9)
#define GREEN RGB(0x2fd6a3)

/* All lie within the first, which alone gives the outline. */
static const LogoShape shapes[] = {
    {LOGO_BOX, {13, 13}, {51, 51}, 11, PLATE},
    {LOGO_BOX, {11, 11}, {19, 19}, 3, PALE},
    {LOGO_BOX, {28, 11}, {36, 19}, 3, PALE},
    {LOGO_BOX, {45, 11}, {53, 19}, 3, BLUE},
    {LOGO_BOX, {11, 28}, {19, 36}, 3, PALE},
    {LOGO_BOX, {11, 45}, {19, 53}, 3, BLUE},
    {LOGO_LINE, {47, 47}, {53, 53}, 3, GREEN},
    {LOGO_BOX, {38.5F, 38.5F}, {38.5F, 38.5F}, 13.5F, GREEN},
    {LOGO_BOX, {38.5F, 38.5F}, {38.5F, 38.5F}, 9.5F, PLATE},
    {LOGO_BOX, {35.5F, 35.5F}, {41.5F, 41.5F}, 2, RGB(0xf5a623)},
};

const LogoShape *logo_shape_at(int index) {
    return index < COUNT_OF(shapes) ? &shapes[index] : NULL;
}

static Point nearest_in_core(const LogoShape *shape, Point point) {
    const Point from = shape->from;
    const Point to = shape->to;
    if (shape->core == LOGO_BOX)
        return (Point){clamp_float(point.x, from.x, to.x), clamp_float(point.y, from.y, to.y)};
    const Point along = {to.x - from.x, to.y - from.y};
    const float projected = (point.x - from.x) * along.x + (point.y - from.y) * along.y;
    const float share = clamp_float(projected / (along.x * along.x + along.y * along.y), 0, 1);
    return (Point){from.x + share * along.x, from.y + share * along.y};
}

/* How much of the pixel about `point` the shape covers, at `scale` pixels to a unit. */
static float coverage(const LogoShape *shape, Point point, float scale) {
    const Point nearest = nearest_in_core(shape, point);
    const Point away = {point.x - nearest.x, point.y - nearest.y};
    const float inside = shape->reach - sqrtf(away.x * away.x + away.y * away.y);
    return clamp_float(inside * scale + 0.5F, 0, 1);
}

static Colour colour_at(Point point, float scale) {
    Colour colour = shapes[0].colour;
    for (int i = 1; i < COUNT_OF(shapes); i++)
        pixel_cover(&colour, shapes[i].colour, coverage(&shapes[i], point, scale));
    return colour_faded(colour, coverage(&shapes[0], point, scale));
}

void logo_draw(Colour *pixels, int side) {
    const float scale = (float)side / LOGO_SIDE;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const Point centre = {((float)x + 0.5F) / scale, ((float)y + 0.5F) / scale};
            *pixels++ = colour_at(centre, scale);
        }
    }
}
