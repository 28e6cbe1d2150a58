/* The embedded fonts, and a bounded cache of the strings drawn with them. Main thread only. */
#ifndef TILESCOPE_GFX_FONTS_H
#define TILESCOPE_GFX_FONTS_H

#include "tilescope/base/text.h"
#include "tilescope/gfx/canvas.h"

typedef enum { FACE_REGULAR, FACE_BOLD, FACE_MONO, FACE_COUNT } Face;

typedef struct {
    Face face;
    float size; /* in layout units */
} Font;

/* A stretch of UTF-8 that need not end in a zero. */
typedef struct {
    const char *start;
    size_t length;
} TextSpan;

typedef struct {
    const unsigned char *bytes;
    size_t length;
} FontFile;

/* Written by the build, from fonts/. */
extern const FontFile font_files[FACE_COUNT];

typedef struct Fonts Fonts;

Fonts *fonts_open(Text *error);
void fonts_close(Fonts *fonts);

TextSpan span_of(const char *text);

/* In layout units, at the canvas's scale. */
float fonts_width(Fonts *fonts, const Canvas *canvas, Font font, TextSpan text);

/* `at` is the left end of the text, half-way up its capitals. Text that cannot be rendered for
 * lack of memory is left out of that frame. */
void fonts_draw(Fonts *fonts, Canvas *canvas, Font font, TextSpan text, Point at, Colour colour);

#endif
