#include "picture/files.h"

#include "support/testing.h"

#include <SDL_image.h>
#include <glob.h>
#include <stdio.h>

static char folder[] = "/tmp/tilescope-pictures-XXXXXX";

int files_open(void **state) {
    (void)state;
    return mkdtemp(folder) ? 0 : -1;
}

int files_close(void **state) {
    (void)state;
    glob_t found;
    if (glob(path_of("*").text, 0, NULL, &found) == 0) {
        for (size_t i = 0; i < found.gl_pathc; i++)
            remove(found.gl_pathv[i]);
        globfree(&found);
    }
    return remove(folder);
}

Text path_of(const char *name) {
    return text_of("%s/%s", folder, name);
}

static Bytes encode(Patchwork patchwork, bool is_png) {
    const int side = patchwork.side;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(
        0, patchwork.columns * side, patchwork.rows * side, 32, SDL_PIXELFORMAT_ARGB8888);
    assert_non_null(surface);
    for (int i = 0; i < patchwork.columns * patchwork.rows; i++) {
        const SDL_Rect patch = {i % patchwork.columns * side, i / patchwork.columns * side, side,
                                side};
        SDL_FillRect(surface, &patch, patchwork.colours[i]);
    }
    Bytes file = {.length = 0};
    SDL_RWops *stream = SDL_RWFromMem(file.bytes, MOST_FILE_BYTES);
    assert_int_equal(
        is_png ? IMG_SavePNG_RW(surface, stream, 0) : IMG_SaveJPG_RW(surface, stream, 0, 95), 0);
    file.length = (size_t)SDL_RWtell(stream);
    assert_true(file.length < MOST_FILE_BYTES);
    SDL_RWclose(stream);
    SDL_FreeSurface(surface);
    return file;
}

Bytes png_of(Patchwork patchwork) {
    return encode(patchwork, true);
}

Bytes jpeg_of(Patchwork patchwork) {
    return encode(patchwork, false);
}

void insert_bytes(Bytes *file, size_t at, const void *bytes, size_t length) {
    assert_true(at <= file->length && file->length + length <= MOST_FILE_BYTES);
    memmove(file->bytes + at + length, file->bytes + at, file->length - at);
    memcpy(file->bytes + at, bytes, length);
    file->length += length;
}

Text save(const char *name, const Bytes *file) {
    const Text path = path_of(name);
    remove(path.text); /* writing over a file makes some file systems wait for the disk */
    FILE *stream = fopen(path.text, "wb");
    assert_non_null(stream);
    assert_int_equal(fwrite(file->bytes, 1, file->length, stream), file->length);
    assert_int_equal(fclose(stream), 0);
    return path;
}
