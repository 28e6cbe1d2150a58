/* The built-in picture: balloons over a lake at sunrise, on a square of 100 units. Rays, ridges,
 * ripples and furrows run across all of it, so that even on a 10x10 no two tiles look alike. */
#include "picture/formats.h"

#include <math.h>

enum { PIXELS_A_UNIT = 16, SIDE = 100 * PIXELS_A_UNIT };

static const float PI = 3.14159265F;
static const float HORIZON = 62;
static const Point SUN = {63, 42};

static const Colour CREAM = RGB(0xfff4dc);
static const Colour NIGHT = RGB(0x1d1a45);

/* The same scatter on every machine: from 0 to 1, by a thing's number and one of its traits. */
static float chance(int thing, int trait) {
    return (float)(mix_bits((uint64_t)thing * 64 + (uint64_t)trait + 1) >> 40) / (1 << 24);
}

static float units(int pixel) {
    return ((float)pixel + 0.5F) / PIXELS_A_UNIT;
}

/* Falls from 1 to 0 and rises again between one whole number and the next. */
static float zigzag(float x) {
    return fabsf(2 * (x - floorf(x)) - 1);
}

/* How much of a pixel lies in every other one of bands that are `width` units wide, and one `phase`
 * wide in two. */
static float stripe(float phase, float width) {
    return clamp_float((zigzag(phase) - 0.5F) * width * PIXELS_A_UNIT + 0.5F, 0, 1);
}

static Colour sky_at(float y) {
    static const Colour stops[] = {RGB(0x1b2468), RGB(0x46389a), RGB(0xa8489c),
                                   RGB(0xf5707a), RGB(0xffab5e), RGB(0xffd98a)};
    const float along = clamp_float(y / 55, 0, 0.999F) * (COUNT_OF(stops) - 1);
    return colour_mix(stops[(int)along], stops[(int)along + 1], along - floorf(along));
}

static void draw_sky(Canvas *canvas) {
    const float rays = 22;
    for (int y = 0; units(y) < HORIZON; y++) {
        const Colour base = sky_at(units(y));
        for (int x = 0; x < SIDE; x++) {
            const Point p = {units(x) - SUN.x, units(y) - SUN.y};
            const float distance = sqrtf(p.x * p.x + p.y * p.y);
            const float ray = stripe(atan2f(p.y, p.x) / (2 * PI) * rays, distance * PI / rays);
            const float glow = max_float(0, 1 - distance / 42);
            canvas_row(canvas, y)[x] = base;
            pixel_cover(&canvas_row(canvas, y)[x], RGB(0xffdfa8), 0.11F * ray + 0.6F * glow * glow);
        }
    }
    for (int ring = 3; ring >= 0; ring--)
        canvas_disc(canvas, SUN, 8 + 2.6F * (float)ring, colour_faded(CREAM, ring ? 0.2F : 1));
}

static void draw_stars(Canvas *canvas) {
    for (int i = 0; i < 150; i++) {
        const Point at = {100 * chance(i, 0), 26 * chance(i, 1) * chance(i, 2) + 0.5F};
        const float size = 0.1F + 0.2F * chance(i, 3);
        const Colour colour = colour_faded(CREAM, 1 - at.y / 32);
        canvas_disc(canvas, at, size, colour);
        if (i % 9 == 0) {
            canvas_line(canvas, (Point){at.x - 1, at.y}, (Point){at.x + 1, at.y}, 0.14F, colour);
            canvas_line(canvas, (Point){at.x, at.y - 1}, (Point){at.x, at.y + 1}, 0.14F, colour);
        }
    }
}

static void draw_cloud(Canvas *canvas, Point at, float size) {
    const Colour colour = colour_mix(sky_at(at.y), CREAM, 0.62F);
    const PixelBox clip = canvas_narrow_clip(canvas, (Rect){0, 0, 100, at.y});
    static const Point puffs[] = {
        {-1.9F, 0.5F}, {-1.1F, 0.8F}, {0, 1.1F}, {1.1F, 0.7F}, {1.9F, 0.4F}};
    for (int i = 0; i < COUNT_OF(puffs); i++) {
        canvas_disc(canvas, (Point){at.x + puffs[i].x * size, at.y - puffs[i].y * size / 4},
                    puffs[i].y * size, colour);
    }
    canvas->clip = clip;
    canvas_line(canvas, (Point){at.x - size, at.y + 0.9F}, (Point){at.x + 3 * size, at.y + 0.9F},
                0.5F, colour);
}

static void draw_bird(Canvas *canvas, Point at, float size) {
    for (int side = -1; side <= 1; side += 2) {
        const Point elbow = {at.x + (float)side * size * 0.5F, at.y - size * 0.45F};
        canvas_line(canvas, at, elbow, size * 0.2F, NIGHT);
        canvas_line(canvas, elbow, (Point){at.x + (float)side * size, at.y - size * 0.3F},
                    size * 0.14F, NIGHT);
    }
}

/* Half the width of an envelope of radius 1, `down` from its centre: a ball that tapers below. */
static float envelope(float down) {
    return down < 0.6F ? sqrtf(max_float(0, 1 - down * down)) : 0.8F - (down - 0.6F) * 0.75F;
}

static void draw_balloon(Canvas *canvas, Point at, float radius, Colour first, Colour second) {
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(canvas, (Point){at.x + (float)side * radius * 0.22F, at.y + radius * 1.3F},
                    (Point){at.x + (float)side * radius * 0.12F, at.y + radius * 1.6F},
                    radius * 0.025F, NIGHT);
    }
    canvas_rounded(
        canvas, rect_around((Point){at.x, at.y + radius * 1.68F}, radius * 0.32F, radius * 0.22F),
        radius * 0.05F, RGB(0x5b3126));
    const PixelBox box =
        canvas_clipped(canvas, canvas_snap(canvas, (Rect){at.x - radius - 1, at.y - radius,
                                                          2 * radius + 2, 2.35F * radius}));
    for (int y = box.top; y < box.bottom; y++) {
        const float down = (units(y) - at.y) / radius;
        const float half = max_float(envelope(down), 0.01F) * radius;
        for (int x = box.left; x < box.right; x++) {
            const float dx = units(x) - at.x;
            const float across = clamp_float(dx / half, -1, 1);
            const float gore = asinf(across) / PI * 4.5F;
            const float inside =
                down < 0.6F ? radius - hypotf(dx, down * radius) : (half - fabsf(dx)) * 0.8F;
            const float belt = (0.1F - fabsf(down - 0.3F - 0.14F * zigzag(2 * gore))) * radius;
            Colour colour = colour_mix(first, second, stripe(gore, half / 4));
            pixel_cover(&colour, RGB(0xffc845), belt * PIXELS_A_UNIT);
            pixel_cover(&colour, NIGHT, 0.22F * (across - 0.4F) * (across - 0.4F));
            pixel_cover(&canvas_row(canvas, y)[x], colour, inside * PIXELS_A_UNIT + 0.5F);
        }
    }
}

static void draw_mountain(Canvas *canvas, Point peak, Colour lit) {
    const float height = HORIZON + 1 - peak.y;
    const Point left = {peak.x - height * 0.95F, HORIZON + 1};
    const Point right = {peak.x + height * 0.95F, HORIZON + 1};
    const float sunward = peak.x < SUN.x ? 1.0F : -1.0F;
    const Point spur = {peak.x + sunward * height * 0.18F, HORIZON + 1};
    canvas_triangle(canvas, peak, left, right, colour_mix(lit, NIGHT, 0.38F));
    canvas_triangle(canvas, peak, spur, sunward > 0 ? right : left, lit);
    for (int tooth = -2; height > 15 && tooth < 2; tooth++) {
        const float cap = height * 0.22F;
        const Point from = {peak.x + (float)tooth * cap * 0.475F, peak.y + cap};
        const Point to = {from.x + cap * 0.475F, from.y};
        const Colour snow = ((float)tooth + 0.5F) * sunward > 0 ? CREAM : RGB(0xc9b6e4);
        canvas_triangle(canvas, peak, (Point){from.x - 0.06F, from.y}, (Point){to.x + 0.06F, to.y},
                        snow);
        canvas_triangle(canvas, (Point){from.x, from.y - 0.06F}, (Point){to.x, to.y - 0.06F},
                        (Point){(from.x + to.x) / 2, from.y + cap * (tooth % 2 ? 0.45F : 0.25F)},
                        snow);
    }
}

/* The lake mirrors what stands above it, through ripples. */
static void draw_lake(Canvas *canvas) {
    const int shore = (int)(HORIZON * PIXELS_A_UNIT);
    for (int y = shore; y < SIDE; y++) {
        const float depth = units(y) - HORIZON;
        const int sway = (int)(sinf(depth * 4.5F) * (0.2F + depth * 0.06F) * PIXELS_A_UNIT);
        const Colour *above = canvas_row(canvas, max_int(0, shore - 1 - (y - shore) * 7 / 4));
        for (int x = 0; x < SIDE; x++) {
            canvas_row(canvas, y)[x] = above[clamp_int(x + sway, 0, SIDE - 1)];
            pixel_cover(&canvas_row(canvas, y)[x], RGB(0x3a6fe0), 0.1F + depth * 0.014F);
        }
    }
    for (int i = 0; i < 90; i++) {
        const Point at = {100 * chance(i, 4), HORIZON + 0.3F + 22 * chance(i, 5)};
        canvas_line(canvas, at, (Point){at.x + 1 + 4 * chance(i, 6), at.y}, 0.2F,
                    colour_faded(CREAM, 0.45F));
    }
}

static void draw_boat(Canvas *canvas, Point at, float size, Colour sail) {
    const Point top = {at.x, at.y - size * 2};
    const float boom = at.y - size * 0.3F;
    canvas_triangle(canvas, top, (Point){at.x, boom}, (Point){at.x - size, boom}, CREAM);
    canvas_triangle(canvas, (Point){at.x + size * 0.12F, top.y + size * 0.3F},
                    (Point){at.x + size * 0.12F, boom}, (Point){at.x + size * 0.85F, boom}, sail);
    canvas_line(canvas, top, at, size * 0.06F, NIGHT);
    canvas_line(canvas, (Point){at.x - size * 0.85F, at.y}, (Point){at.x + size * 0.8F, at.y},
                size * 0.3F, NIGHT);
}

static void draw_pine(Canvas *canvas, Point foot, float height, Colour colour) {
    canvas_line(canvas, foot, (Point){foot.x, foot.y - height / 2}, height * 0.07F, NIGHT);
    for (int tier = 0; tier < 3; tier++) {
        const float base = foot.y - height * (0.12F + 0.22F * (float)tier);
        const float half = height * (0.27F - 0.055F * (float)tier);
        const Point tip = {foot.x, base - height * 0.44F};
        canvas_triangle(canvas, tip, (Point){foot.x - half, base}, (Point){foot.x + half, base},
                        colour);
        canvas_triangle(canvas, tip, (Point){foot.x, base}, (Point){foot.x + half, base},
                        colour_mix(colour, RGB(0xd8f08a), 0.22F));
    }
}

static void draw_house(Canvas *canvas, Point foot, float size, Colour roof) {
    const Rect wall = {foot.x - size / 2, foot.y - size * 0.8F, size, size * 0.8F};
    canvas_fill(canvas, wall, CREAM);
    canvas_triangle(canvas, (Point){foot.x, wall.y - size * 0.6F},
                    (Point){wall.x - size * 0.14F, wall.y + 0.1F},
                    (Point){rect_right(wall) + size * 0.14F, wall.y + 0.1F}, roof);
    canvas_fill(canvas,
                (Rect){wall.x + size * 0.16F, foot.y - size * 0.5F, size * 0.24F, size * 0.5F},
                NIGHT);
    canvas_fill(canvas,
                (Rect){foot.x + size * 0.08F, foot.y - size * 0.54F, size * 0.26F, size * 0.26F},
                RGB(0xf59a23));
}

typedef struct {
    float level, swell, phase; /* of its crest, a sine wave */
    float slant;               /* of its furrows */
    Colour crop, furrow;
} Hill;

static float crest_of(const Hill *hill, float x) {
    return hill->level + hill->swell * sinf(x * 0.058F + hill->phase);
}

static void draw_hill(Canvas *canvas, const Hill *hill) {
    float crests[SIDE];
    for (int x = 0; x < SIDE; x++)
        crests[x] = crest_of(hill, units(x));
    for (int y = (int)((hill->level - hill->swell - 1) * PIXELS_A_UNIT); y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const float depth = units(y) - crests[x];
            if (depth < -1)
                continue;
            Colour colour = hill->crop;
            pixel_cover(&colour, hill->furrow, stripe((depth + hill->slant * units(x)) / 2.4F, 1));
            pixel_cover(&colour, NIGHT, depth * 0.016F);
            pixel_cover(&canvas_row(canvas, y)[x], colour, depth * PIXELS_A_UNIT + 0.5F);
        }
    }
}

static void draw_flowers(Canvas *canvas, const Hill *hill) {
    static const Colour petals[] = {RGB(0xff5d5d), RGB(0xffa040), RGB(0xfff4dc), RGB(0xff8fc7),
                                    RGB(0x9db8ff)};
    for (int i = 0; i < 46; i++) {
        const float x = ((float)i + chance(i, 7)) * 100 / 46;
        const float crest = crest_of(hill, x);
        const Point at = {x, crest + (99 - crest) * chance(i, 8)};
        const float size = 0.4F + 0.35F * chance(i, 9);
        for (int petal = 0; petal < 5; petal++) {
            const float angle = ((float)petal + chance(i, 10)) * 2 * PI / 5;
            canvas_disc(canvas, (Point){at.x + size * cosf(angle), at.y + size * sinf(angle)},
                        size * 0.65F, petals[i * COUNT_OF(petals) / 46]);
        }
        canvas_disc(canvas, at, size * 0.5F, RGB(0xffd23f));
    }
}

static void draw_shore(Canvas *canvas) {
    static const Hill hills[] = {{79, 5, 4.0F, 0.45F, RGB(0x5cb85f), RGB(0x86cf66)},
                                 {86.5F, 3.5F, -0.2F, -0.6F, RGB(0xf2b63d), RGB(0xe08f2e)},
                                 {93, 2.2F, 2.4F, 0.15F, RGB(0x17705f), RGB(0x1f8568)}};
    static const Colour roofs[] = {RGB(0xd9453d), RGB(0x2d5fb8), RGB(0xe8792b), RGB(0x8a3f9e)};
    draw_hill(canvas, &hills[0]);
    for (int i = 0; i < 7; i++) {
        const float x = 2 + 4.3F * (float)i + 2 * chance(i, 11);
        draw_pine(canvas, (Point){x, crest_of(&hills[0], x) + 1 + 4 * chance(i, 12)},
                  13 - (float)i + 3 * chance(i, 13), RGB(0x0f5a52));
    }
    draw_hill(canvas, &hills[1]);
    for (int i = 0; i < COUNT_OF(roofs); i++) {
        const float x = 66 + 8.6F * (float)i;
        draw_pine(canvas, (Point){x + 4.3F, crest_of(&hills[1], x + 4.3F) + 0.6F}, 7,
                  RGB(0x1d7a55));
        draw_house(canvas, (Point){x, crest_of(&hills[1], x) + 1.6F}, 4 + 1.6F * chance(i, 14),
                   roofs[i]);
    }
    draw_hill(canvas, &hills[2]);
    draw_flowers(canvas, &hills[2]);
}

static void draw_distance(Canvas *canvas) {
    static const Point clouds[] = {{49, 17}, {93, 33}, {5, 38}, {45, 35}, {67, 26}};
    static const Point peaks[] = {{35, 40}, {13, 42}, {88, 39}, {75, 46}, {49, 50},
                                  {1, 50},  {24, 51}, {99, 50}, {63, 55}};
    draw_sky(canvas);
    draw_stars(canvas);
    for (int i = 0; i < COUNT_OF(clouds); i++)
        draw_cloud(canvas, clouds[i], 2.2F + 1.2F * chance(i, 15));
    for (int i = 0; i < COUNT_OF(peaks); i++)
        draw_mountain(canvas, peaks[i], colour_mix(RGB(0xb765a8), RGB(0x4d4fa6), (float)i / 8));
    for (int i = 0; i < 60; i++) {
        draw_pine(canvas, (Point){((float)i + chance(i, 16)) * 100 / 60, HORIZON + 0.3F},
                  2 + 2.5F * chance(i, 17), RGB(0x1c3f5e));
    }
}

Image landscape_draw(void) {
    static const Point birds[] = {{53, 27}, {57, 24}, {56, 30.5F}, {75, 34}, {78.5F, 37}, {36, 33}};
    const Image image = image_create(SIDE, SIDE);
    if (!image.pixels)
        return image;
    Canvas canvas = canvas_over(image.pixels, SIDE, SIDE, SIDE, PIXELS_A_UNIT);
    draw_distance(&canvas);
    draw_lake(&canvas);
    for (int i = 0; i < COUNT_OF(birds); i++)
        draw_bird(&canvas, birds[i], 1.3F + 0.7F * chance(i, 18));
    draw_balloon(&canvas, (Point){22, 19}, 13, RGB(0xf0453f), CREAM);
    draw_balloon(&canvas, (Point){84, 14}, 8, RGB(0x12b5a5), CREAM);
    draw_balloon(&canvas, (Point){62, 9}, 4, RGB(0x3d8bff), RGB(0xffe27a));
    draw_boat(&canvas, (Point){47, 75}, 5.5F, RGB(0xf0453f));
    draw_boat(&canvas, (Point){84, 71}, 3.4F, RGB(0xffc845));
    draw_shore(&canvas);
    return image;
}
