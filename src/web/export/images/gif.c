/* Takes the encoder's place where cgif's source could not be fetched. The animation is then not
 * offered, and no GIF can be opened. */
#include "export/images/gif.h"

Gif *gif_open(OutputFile *file, int width, int height, bool has_photograph) {
    (void)file, (void)width, (void)height, (void)has_photograph;
    return NULL;
}

bool gif_add(Gif *gif, Colour *pixels, int delay) { /* NOLINT(readability-non-const-parameter) */
    (void)gif, (void)pixels, (void)delay;
    return false;
}

bool gif_close(Gif *gif) {
    (void)gif;
    return false;
}
