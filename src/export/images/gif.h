/* An animated GIF. Each frame holds only the pixels that changed, under a palette made for them. */
#ifndef TILESCOPE_EXPORT_IMAGES_GIF_H
#define TILESCOPE_EXPORT_IMAGES_GIF_H

#include "tilescope/base/output_file.h"
#include "tilescope/gfx/colour.h"

typedef struct Gif Gif;

/* A photograph gets more colours, and makes a far larger file. NULL if memory runs out. */
Gif *gif_open(OutputFile *file, int width, int height, bool has_photograph);

/* `delay` is in hundredths of a second. It may change the pixels. */
bool gif_add(Gif *gif, Colour *pixels, int delay);

/* Writes what is left, and frees it. */
bool gif_close(Gif *gif);

#endif
