#include "gfx/picture.h"

#include "support/testing.h"

Canvas picture_create(int width, int height, float scale) {
    Colour *pixels = malloc((size_t)width * height * sizeof *pixels);
    assert_non_null(pixels);
    for (int i = 0; i < width * height; i++)
        pixels[i] = BLACK;
    return canvas_over(pixels, width, height, width, scale);
}

void picture_free(Canvas *picture) {
    free(picture->pixels);
    *picture = (Canvas){0};
}

double picture_coverage(const Canvas *picture) {
    double covered = 0;
    for (int i = 0; i < picture->width * picture->height; i++)
        covered += (picture->pixels[i] & 0xffU) / 255.0;
    return covered;
}

static PixelBox grown_to(PixelBox box, PixelBox more) {
    if (box_is_empty(box))
        return more;
    return (PixelBox){min_int(box.left, more.left), min_int(box.top, more.top),
                      max_int(box.right, more.right), max_int(box.bottom, more.bottom)};
}

PixelBox picture_painted_box(const Canvas *picture) {
    PixelBox box = {0};
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            if (picture_at(picture, x, y) != BLACK)
                box = grown_to(box, (PixelBox){x, y, x + 1, y + 1});
        }
    }
    return box;
}

PixelBox picture_find_runs(const Canvas *picture, PixelBox area, Colour colour, int run) {
    PixelBox box = {0};
    for (int y = area.top; y < area.bottom; y++) {
        int length = 0;
        for (int x = area.left; x < area.right; x++) {
            length = picture_at(picture, x, y) == colour ? length + 1 : 0;
            if (length >= run)
                box = grown_to(box, (PixelBox){x + 1 - length, y, x + 1, y + 1});
        }
    }
    return box;
}

bool pictures_equal(const Canvas *a, const Canvas *b) {
    return a->width == b->width && a->height == b->height &&
           memcmp(a->pixels, b->pixels, (size_t)a->width * a->height * sizeof *a->pixels) == 0;
}

PixelBox pictures_difference(const Canvas *a, const Canvas *b) {
    PixelBox box = {0};
    if (pictures_equal(a, b))
        return box;
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            if (picture_at(a, x, y) != picture_at(b, x, y))
                box = grown_to(box, (PixelBox){x, y, x + 1, y + 1});
        }
    }
    return box;
}
