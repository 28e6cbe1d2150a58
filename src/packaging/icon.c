/* The logo, as the files of an icon theme. */
#include "packaging/packaging.h"
#include "tilescope/export/svg_colour.h"
#include "tilescope/ui/logo.h"

#include <png.h>
#include <stdlib.h>

static void write_shape(OutputFile *file, const LogoShape *shape) {
    const Point from = shape->from;
    const Point to = shape->to;
    const float reach = shape->reach;
    const Figure colour = svg_colour(shape->colour);
    if (shape->core == LOGO_BOX) {
        output_print(file, "<rect x='%g' y='%g' width='%g' height='%g' rx='%g' fill='%s'/>\n",
                     from.x - reach, from.y - reach, to.x - from.x + 2 * reach,
                     to.y - from.y + 2 * reach, reach, colour.text);
    } else {
        output_print(file,
                     "<path d='M%g %gL%g %g' stroke='%s' stroke-width='%g' "
                     "stroke-linecap='round'/>\n",
                     from.x, from.y, to.x, to.y, colour.text, 2 * reach);
    }
}

void icon_svg_shapes(OutputFile *file) {
    for (int i = 0; logo_shape_at(i); i++)
        write_shape(file, logo_shape_at(i));
}

/* In place, from words to the bytes of red, green, blue and opacity. */
static void spell_out(Colour *pixels, int count) {
    for (int i = 0; i < count; i++) {
        const Colour colour = pixels[i];
        uint8_t *bytes = (uint8_t *)&pixels[i];
        bytes[0] = (uint8_t)(colour >> 16);
        bytes[1] = (uint8_t)(colour >> 8);
        bytes[2] = (uint8_t)colour;
        bytes[3] = (uint8_t)(colour >> 24);
    }
}

bool icon_png(OutputFile *file, int side, Text *error) {
    Colour *pixels = calloc((size_t)side * side, sizeof *pixels);
    if (!pixels)
        return text_fail(error, "there is not enough memory");
    logo_draw(pixels, side);
    spell_out(pixels, side * side);
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = side, .height = side, .format = PNG_FORMAT_RGBA};
    const bool is_written = png_image_write_to_stdio(&image, file->stream, 0, pixels, 0, NULL);
    free(pixels);
    return is_written || text_fail(error, "cannot write %s: %s", file->name, image.message);
}
