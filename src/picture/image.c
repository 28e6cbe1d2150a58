/* Scales images with a box filter: each new pixel is the average of the old ones that it covers,
 * taken in linear light rather than in sRGB values. */
#include "tilescope/picture/image.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Fine enough that each of the 256 shades comes back as itself. */
enum { LIGHT_STEPS = 8192, SHADES = 256 };

/* Shades are not proportional to light, so averaging them directly would darken fine detail. */
typedef struct {
    float light[SHADES];
    uint8_t shade[LIGHT_STEPS + 1];
} Gamma;

typedef struct {
    float red, green, blue;
} Light;

/* The stretch of old pixels, along one axis, that a new pixel covers. */
typedef struct {
    float from, to;
    int first, last;
} Cover;

Image image_create(int width, int height) {
    return (Image){malloc((size_t)width * (size_t)height * sizeof(Colour)), width, height};
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

static const Colour *row_of_image(const void *image, int y) {
    return image_row(image, y);
}

Rows image_rows(const Image *image) {
    return (Rows){image->width, image->height, row_of_image, image};
}

/* The sRGB curve. */
static float light_of(float shade) {
    const float share = shade / (SHADES - 1);
    return share <= 0.04045F ? share / 12.92F : powf((share + 0.055F) / 1.055F, 2.4F);
}

static void fill_gamma(Gamma *gamma) {
    int step = 0;
    for (int shade = 0; shade < SHADES; shade++) {
        gamma->light[shade] = light_of((float)shade);
        const float limit = light_of((float)shade + 0.5F) * LIGHT_STEPS;
        for (; step <= LIGHT_STEPS && (float)step < limit; step++)
            gamma->shade[step] = (uint8_t)shade;
    }
}

static uint32_t shade_of(const Gamma *gamma, float light) {
    return gamma->shade[min_int((int)(light * LIGHT_STEPS + 0.5F), LIGHT_STEPS)];
}

/* Never less than one old pixel wide, which makes enlarging a linear interpolation. */
static Cover cover_of(int index, int count, int old_count, float step) {
    const float centre = (float)old_count / 2 + ((float)index + 0.5F - (float)count / 2) * step;
    const float reach = max_float(step, 1) / 2;
    const float from = max_float(centre - reach, 0);
    const float to = min_float(centre + reach, (float)old_count);
    return (Cover){from, to, (int)from, (int)ceilf(to) - 1};
}

static float share_in(Cover cover, int old) {
    return (min_float(cover.to, (float)old + 1) - max_float(cover.from, (float)old)) /
           (cover.to - cover.from);
}

static void add_row(const Gamma *gamma, const Colour *row, float share, Light *sums, int count) {
    for (int x = 0; x < count; x++) {
        sums[x].red += share * gamma->light[row[x] >> 16 & 0xff];
        sums[x].green += share * gamma->light[row[x] >> 8 & 0xff];
        sums[x].blue += share * gamma->light[row[x] & 0xff];
    }
}

static Colour average(const Gamma *gamma, const Light *sums, Cover cover) {
    Light total = {0, 0, 0};
    for (int x = cover.first; x <= cover.last; x++) {
        const float share = share_in(cover, x);
        total.red += share * sums[x].red;
        total.green += share * sums[x].green;
        total.blue += share * sums[x].blue;
    }
    return RGB(shade_of(gamma, total.red) << 16 | shade_of(gamma, total.green) << 8 |
               shade_of(gamma, total.blue));
}

static void resample(Rows source, const Image *image, Light *sums, Cover *columns) {
    Gamma gamma;
    fill_gamma(&gamma);
    const float step = min_float((float)source.width / (float)image->width,
                                 (float)source.height / (float)image->height);
    for (int x = 0; x < image->width; x++)
        columns[x] = cover_of(x, image->width, source.width, step);
    const int left = columns[0].first;
    const int count = columns[image->width - 1].last + 1 - left;
    for (int y = 0; y < image->height; y++) {
        const Cover rows = cover_of(y, image->height, source.height, step);
        memset(sums + left, 0, (size_t)count * sizeof *sums);
        for (int old = rows.first; old <= rows.last; old++) {
            add_row(&gamma, source.row(source.context, old) + left, share_in(rows, old),
                    sums + left, count);
        }
        Colour *row = image_row(image, y);
        for (int x = 0; x < image->width; x++)
            row[x] = average(&gamma, sums, columns[x]);
    }
}

Image image_fit(Rows source, int width, int height) {
    Image image = image_create(width, height);
    Light *sums = calloc(source.width, sizeof *sums);
    Cover *columns = calloc(width, sizeof *columns);
    if (image.pixels && sums && columns)
        resample(source, &image, sums, columns);
    else
        image_free(&image);
    free(sums);
    free(columns);
    return image;
}

Image image_upright(const Image *image, int orientation) {
    const bool is_on_its_side = orientation >= 5;
    const bool starts_right = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool starts_low =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const Image upright = is_on_its_side ? image_create(image->height, image->width)
                                         : image_create(image->width, image->height);
    for (int y = 0; upright.pixels && y < upright.height; y++) {
        for (int x = 0; x < upright.width; x++) {
            const int column = is_on_its_side ? y : x;
            const int row = is_on_its_side ? x : y;
            image_row(&upright, y)[x] = image_row(
                image, starts_low ? image->height - 1 - row
                                  : row)[starts_right ? image->width - 1 - column : column];
        }
    }
    return upright;
}
