/* A picture is reference counted, and keeps a mipmap: copies of its image, each half the size of
 * the one before. Scaling starts from the smallest copy that is large enough. */
#include "picture/formats.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LEVELS = 8, SMALLEST_LEVEL_SIDE = 64 };

struct Picture {
    atomic_int references;
    char *path;
    Image levels[MAX_LEVELS]; /* each half the size of the one before */
    int level_count;
};

static bool add_levels(Picture *picture) {
    while (picture->level_count < MAX_LEVELS) {
        const Image *last = &picture->levels[picture->level_count - 1];
        if (min_int(last->width, last->height) < 2 * SMALLEST_LEVEL_SIDE)
            break;
        const Image half = image_fit(image_rows(last), last->width / 2, last->height / 2);
        if (!half.pixels)
            return false;
        picture->levels[picture->level_count++] = half;
    }
    return true;
}

/* Takes over the image, even on failure. */
static Picture *picture_of(Image image, const char *path) {
    Picture *picture = image.pixels ? calloc(1, sizeof *picture) : NULL;
    if (!picture) {
        image_free(&image);
        return NULL;
    }
    atomic_init(&picture->references, 1);
    picture->levels[picture->level_count++] = image;
    picture->path = path ? strdup(path) : NULL;
    if ((picture->path || !path) && add_levels(picture))
        return picture;
    picture_release(picture);
    return NULL;
}

Picture *picture_load(const char *path, Text *error) {
    ImageFile file = {0};
    Image image = {0};
    Text reason = text_of(REASON_NO_MEMORY);
    const bool is_decoded = image_file_read(path, &file, &reason) &&
                            image_file_inspect(&file, &reason) &&
                            image_file_decode(&file, &image, &reason);
    free(file.bytes);
    Picture *picture = is_decoded ? picture_of(image, path) : NULL;
    if (!picture) {
        /* A long path must not crowd out the reason. */
        const bool is_long = strlen(path) > TEXT_CAPACITY / 8;
        text_fail(error, "\"%.255s\" %s", is_long ? picture_file_name(path) : path, reason.text);
    }
    return picture;
}

Picture *picture_built_in(void) {
    return picture_of(landscape_draw(), NULL);
}

Picture *picture_share(Picture *picture) {
    if (picture)
        atomic_fetch_add(&picture->references, 1);
    return picture;
}

void picture_release(Picture *picture) {
    if (!picture || atomic_fetch_sub(&picture->references, 1) > 1)
        return;
    for (int i = 0; i < picture->level_count; i++)
        image_free(&picture->levels[i]);
    free(picture->path);
    free(picture);
}

const char *picture_path(const Picture *picture) {
    return picture->path;
}

const char *picture_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash && slash[1] != '\0' ? slash + 1 : path;
}

Image picture_at_size(const Picture *picture, int width, int height) {
    const Image *level = &picture->levels[picture->level_count - 1];
    while (level > picture->levels && (level->width < width || level->height < height))
        level--;
    return image_fit(image_rows(level), width, height);
}
