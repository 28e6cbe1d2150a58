#include "export/images/gif.h"

#include "export/images/palette.h"

#include <cgif.h>
#include <stdlib.h>

/* With the transparent one, 32, which packs far better than more. A frame that stays on
 * show for long is worth all the colours there are. */
enum { COLOURS_OF_A_BRIEF_FRAME = 31, LONGEST_BRIEF_DELAY = 50 };

/* About 20 levels of grey. */
enum { UNNOTICED_DISTANCE = 3600 };

struct Gif {
    CGIF *encoder;
    size_t area;
    bool has_photograph;
    bool has_frame;
    Colour *before;
    uint8_t *indices;
    Palette palette;
};

/* The file remembers a failure, and its owner reports it. */
static int write_bytes(void *context, const uint8_t *bytes, const size_t count) {
    output_write(context, bytes, count);
    return 0;
}

Gif *gif_open(OutputFile *file, int width, int height, bool has_photograph) {
    Gif *gif = calloc(1, sizeof *gif);
    if (!gif)
        return NULL;
    gif->has_photograph = has_photograph;
    gif->area = (size_t)width * (size_t)height;
    gif->before = malloc(gif->area * sizeof *gif->before);
    gif->indices = malloc(gif->area);
    CGIF_Config config = {.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                          .width = (uint16_t)width,
                          .height = (uint16_t)height,
                          .numLoops = CGIF_INFINITE_LOOP,
                          .pWriteFn = write_bytes,
                          .pContext = file};
    gif->encoder = gif->before && gif->indices ? cgif_newgif(&config) : NULL;
    if (gif->encoder)
        return gif;
    (void)gif_close(gif);
    return NULL;
}

/* A slight change to a speck, as all over the map, is costly to store and cannot be seen, so it
 * waits until it has grown. In a flat area it would leave a ghost. */
static void defer_slight_changes(const Gif *gif, Colour *pixels) {
    Colour left = pixels[0];
    for (size_t i = 1; i + 1 < gif->area; i++) {
        const Colour pixel = pixels[i];
        if (pixel != left && pixel != pixels[i + 1] &&
            palette_distance(pixel, gif->before[i]) < UNNOTICED_DISTANCE)
            pixels[i] = gif->before[i];
        left = pixel;
    }
}

bool gif_add(Gif *gif, Colour *pixels, int delay) {
    const bool is_brief = gif->has_frame && delay <= LONGEST_BRIEF_DELAY;
    Palette *palette = &gif->palette;
    const bool uses_few_colours = is_brief && !gif->has_photograph;
    if (uses_few_colours)
        defer_slight_changes(gif, pixels);
    palette_fit(palette, uses_few_colours ? COLOURS_OF_A_BRIEF_FRAME : PALETTE_MOST_COLOURS, pixels,
                is_brief ? gif->before : NULL, gif->area, gif->indices);
    memcpy(gif->before, pixels, gif->area * sizeof *pixels);
    gif->has_frame = true;
    uint8_t table[PALETTE_MOST_COLOURS + 1][3] = {{0}};
    for (int i = 0; i < palette->count; i++) {
        for (int channel = 0; channel < 3; channel++)
            table[i][channel] = (uint8_t)(palette->colours[i] >> (16 - 8 * channel));
    }
    CGIF_FrameConfig frame = {.pLocalPalette = &table[0][0],
                              .pImageData = gif->indices,
                              .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE |
                                           (is_brief ? CGIF_FRAME_ATTR_HAS_SET_TRANS : 0),
                              .genFlags = is_brief ? CGIF_FRAME_GEN_USE_DIFF_WINDOW : 0,
                              .delay = (uint16_t)delay,
                              .numLocalPaletteEntries = (uint16_t)(palette->count + 1),
                              .transIndex = (uint8_t)palette->count};
    return cgif_addframe(gif->encoder, &frame) == CGIF_OK;
}

bool gif_close(Gif *gif) {
    const bool went_well = gif->encoder && cgif_close(gif->encoder) == CGIF_OK;
    free(gif->before);
    free(gif->indices);
    free(gif);
    return went_well;
}
