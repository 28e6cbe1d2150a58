/* Decodes a checked PNG or JPEG with SDL_image. The pixels are then converted a row at a time,
 * laid over a backdrop where they are transparent, shrunk to what a screen needs, and turned
 * upright. */
#include "picture/formats.h"

#include <SDL_image.h>
#include <math.h>

/* Enough for the largest board on a 4K screen. */
static const double MOST_PIXELS_KEPT = 4.5e6;

/* For behind what is transparent: one for dark drawings, and one for light. */
static const Colour PAPER = RGB(0xf6f3ec);
static const Colour SLATE = RGB(0x33405a);

enum { SAMPLED_ROWS = 256, LIGHT_DRAWING = 200 };

typedef struct {
    SDL_Surface *whole;
    SDL_Surface *row; /* one row, as Colours */
    bool is_cmyk;
    Colour backdrop;
} Decoded;

/* SDL_image leaves a grey PNG with a transparent shade as pairs of grey and alpha, and labels them
 * as 16-bit colours. No other file gives two bytes a pixel. */
static Colour *convert_grey_row(const Decoded *decoded, int y) {
    const SDL_Surface *whole = decoded->whole;
    const uint8_t *pair = (const uint8_t *)whole->pixels + (ptrdiff_t)y * whole->pitch;
    Colour *row = decoded->row->pixels;
    for (int x = 0; x < whole->w; x++, pair += 2)
        row[x] = (Colour)pair[1] << 24 | pair[0] * 0x010101U;
    return row;
}

/* The blit skips the pixels of a transparent colour, which so stay clear. */
static Colour *convert_row(const Decoded *decoded, int y) {
    if (decoded->whole->format->BytesPerPixel == 2)
        return convert_grey_row(decoded, y);
    const SDL_Rect strip = {0, y, decoded->whole->w, 1};
    memset(decoded->row->pixels, 0, (size_t)strip.w * sizeof(Colour));
    const bool is_copied = SDL_BlitSurface(decoded->whole, &strip, decoded->row, NULL) == 0;
    return is_copied ? decoded->row->pixels : NULL;
}

/* SDL_image passes the four inks on, inverted as files hold them, as blue, green, red and alpha. */
static Colour colour_of_inks(Colour inks) {
    const Colour swapped = (inks & 0xff) << 16 | (inks & 0xff00) | (inks >> 16 & 0xff);
    return colour_blend(0, swapped, colour_weight(inks));
}

static const Colour *opaque_row(const void *context, int y) {
    const Decoded *decoded = context;
    convert_row(decoded, y); /* it worked for the backdrop, so it has all the memory it needs */
    Colour *row = decoded->row->pixels;
    for (int x = 0; x < decoded->whole->w; x++) {
        if (decoded->is_cmyk)
            row[x] = colour_of_inks(row[x]);
        else if (row[x] < RGB(0))
            row[x] = colour_blend(decoded->backdrop, row[x], colour_weight(row[x]));
    }
    return row;
}

static bool choose_backdrop(Decoded *decoded) {
    uint64_t brightness = 0;
    uint64_t opacity = 0;
    for (int y = 0; y < decoded->whole->h; y += 1 + decoded->whole->h / SAMPLED_ROWS) {
        const Colour *row = convert_row(decoded, y);
        if (!row)
            return false;
        for (int x = 0; x < decoded->whole->w; x++) {
            const Colour c = row[x];
            brightness +=
                (c >> 24) * ((2 * (c >> 16 & 0xff) + 5 * (c >> 8 & 0xff) + (c & 0xff)) / 8);
            opacity += c >> 24;
        }
    }
    decoded->backdrop = brightness > LIGHT_DRAWING * opacity ? SLATE : PAPER;
    return true;
}

static Image reduce(const ImageFile *file, SDL_Surface *whole) {
    Decoded decoded = {
        .whole = whole,
        .row = SDL_CreateRGBSurfaceWithFormat(0, whole->w, 1, 32, SDL_PIXELFORMAT_ARGB8888),
        .is_cmyk = file->is_cmyk && whole->format->BytesPerPixel == 4};
    Image image = {0};
    if (decoded.row && SDL_SetSurfaceBlendMode(whole, SDL_BLENDMODE_NONE) == 0 &&
        choose_backdrop(&decoded)) {
        const double share = fmin(1, sqrt(MOST_PIXELS_KEPT / whole->w / whole->h));
        image = image_fit((Rows){whole->w, whole->h, opaque_row, &decoded},
                          (int)ceil(whole->w * share), (int)ceil(whole->h * share));
    }
    SDL_FreeSurface(decoded.row);
    return image;
}

bool image_file_decode(const ImageFile *file, Image *image, Text *reason) {
    SDL_RWops *stream = SDL_RWFromConstMem(file->bytes, (int)file->length);
    if (!stream)
        return text_fail(reason, REASON_NO_MEMORY);
    SDL_Surface *whole = (file->format == IMAGE_PNG ? IMG_LoadPNG_RW : IMG_LoadJPG_RW)(stream);
    if (!whole) {
        if (strstr(IMG_GetError(), "memory"))
            text_fail(reason, REASON_NO_MEMORY);
        else
            text_fail(reason, "is damaged: its pixels cannot be decoded");
    }
    SDL_RWclose(stream);
    if (!whole)
        return false;
    Image stored = reduce(file, whole);
    SDL_FreeSurface(whole);
    *image = stored.pixels ? image_upright(&stored, file->orientation) : stored;
    image_free(&stored);
    return image->pixels || text_fail(reason, REASON_NO_MEMORY);
}
