/* Writes a PNG with libpng, a row at a time, so that a large picture shows progress and can be
 * cancelled. */
#include "export/writers.h"

#include <png.h>
#include <stdlib.h>

static void write_bytes(png_structp png, png_bytep bytes, size_t count) {
    output_write(png_get_io_ptr(png), bytes, count);
}

static void flush_nothing(png_structp png) {
    (void)png;
}

/* libpng's own would print. With good arguments, only memory can fail it. */
static void give_up(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static bool write_rows(Writing *writing, png_structp png, png_infop info, uint8_t *row) {
    const Framing framing = writing->request.framing;
    png_set_write_fn(png, &writing->file, write_bytes, flush_nothing);
    png_set_IHDR(png, info, framing.width, framing.height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    /* Flat areas and repeated letters pack best as they are. */
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_write_info(png, info);
    const Colour *pixel = writing->pixels;
    for (int y = 0; y < framing.height; y++) {
        for (int x = 0; x < framing.width; x++, pixel++) {
            for (int channel = 0; channel < 3; channel++)
                row[3 * x + channel] = (uint8_t)(*pixel >> (16 - 8 * channel));
        }
        png_write_row(png, row);
        writing_note_progress(writing, y, framing.height);
        if (writing_should_stop(writing))
            return false;
    }
    png_write_end(png, info);
    return true;
}

static bool try_writing(Writing *writing, png_structp png, png_infop info, uint8_t *row) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    return write_rows(writing, png, info, row);
}

bool write_png(Writing *writing) {
    uint8_t *row = malloc((size_t)writing->request.framing.width * 3);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    const bool went_well = row && info && try_writing(writing, png, info, row);
    png_destroy_write_struct(&png, &info);
    free(row);
    return went_well;
}
