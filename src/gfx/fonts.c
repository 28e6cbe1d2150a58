/* Draws text with SDL_ttf, and keeps the rendered strings in a set-associative cache that evicts
 * the least recently used. A string is cached as a mask, so one entry serves every colour. The
 * monospaced face is drawn a character at a time, so that changing numbers add nothing to the
 * cache and form no ligatures. In a long text each number is a piece of its own, so that a
 * sentence is not rendered anew whenever a count in it changes. */
#include "tilescope/gfx/fonts.h"

#include "tilescope/base/hash.h"

#include <SDL_ttf.h>
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { OPEN_FONTS = 48, CACHE_SETS = 256, CACHE_WAYS = 8, MAX_PIXEL_SIZE = 1024 };

/* In bytes. Pieces begin on whole pixels, so a text that is quick to render is better left whole.
 */
enum { LONGEST_WHOLE_TEXT = 24 };

/* As shares of the font size; the two families agree on the first to within 1%. */
static const float CAP_HEIGHT = 0.727F;
static const float MONO_ADVANCE = 0.6F;

typedef struct {
    Face face;
    int pixels;
} FontKey;

typedef struct {
    FontKey key;
    TTF_Font *font;
    uint64_t last_used;
} OpenFont;

typedef struct {
    uint64_t hash;
    FontKey key;
    char *text;
    size_t length;
    int width;
    int ascent;
    CoverageMask *mask; /* NULL until the string is drawn */
    uint64_t last_used;
} CachedString;

struct Fonts {
    OpenFont open[OPEN_FONTS];
    CachedString strings[CACHE_SETS][CACHE_WAYS];
    uint64_t uses;
};

TextSpan span_of(const char *text) {
    return (TextSpan){text, strlen(text)};
}

static bool same_font(FontKey a, FontKey b) {
    return a.face == b.face && a.pixels == b.pixels;
}

static TTF_Font *open_font(FontKey key) {
    const FontFile *file = &font_files[key.face];
    SDL_RWops *source = SDL_RWFromConstMem(file->bytes, (int)file->length);
    TTF_Font *font = source ? TTF_OpenFontRW(source, 1, key.pixels) : NULL;
    if (font) {
        /* Whole-pixel advances would space small letters unevenly. */
        TTF_SetFontHinting(font,
                           key.face == FACE_MONO ? TTF_HINTING_LIGHT : TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return font;
}

static TTF_Font *font_for(Fonts *fonts, FontKey key) {
    OpenFont *chosen = &fonts->open[0];
    for (int i = 0; i < OPEN_FONTS; i++) {
        OpenFont *open = &fonts->open[i];
        if (open->font && same_font(open->key, key)) {
            open->last_used = ++fonts->uses;
            return open->font;
        }
        if (open->last_used < chosen->last_used)
            chosen = open;
    }
    if (chosen->font)
        TTF_CloseFont(chosen->font);
    *chosen = (OpenFont){key, open_font(key), ++fonts->uses};
    return chosen->font;
}

static void forget_string(CachedString *string) {
    free(string->text);
    mask_release(string->mask);
    *string = (CachedString){0};
}

Fonts *fonts_open(Text *error) {
    if (TTF_Init() != 0) {
        text_fail(error, "cannot start the font library: %s", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (fonts && font_for(fonts, (FontKey){FACE_REGULAR, 14}))
        return fonts;
    text_fail(error, "cannot open the fonts: %s", fonts ? TTF_GetError() : "out of memory");
    free(fonts);
    TTF_Quit();
    return NULL;
}

void fonts_close(Fonts *fonts) {
    if (!fonts)
        return;
    for (int set = 0; set < CACHE_SETS; set++) {
        for (int way = 0; way < CACHE_WAYS; way++)
            forget_string(&fonts->strings[set][way]);
    }
    for (int i = 0; i < OPEN_FONTS; i++) {
        if (fonts->open[i].font)
            TTF_CloseFont(fonts->open[i].font);
    }
    free(fonts);
    TTF_Quit();
}

static uint64_t hash_string(FontKey key, TextSpan text) {
    return mix_bits(
        hash_bytes((uint64_t)key.pixels * FACE_COUNT + key.face, text.start, text.length));
}

static bool measure_string(Fonts *fonts, CachedString *string, TextSpan text) {
    TTF_Font *font = font_for(fonts, string->key);
    string->text = malloc(text.length + 1);
    if (!font || !string->text)
        return false;
    memcpy(string->text, text.start, text.length);
    string->text[text.length] = '\0';
    string->length = text.length;
    string->ascent = TTF_FontAscent(font);
    return TTF_SizeUTF8(font, string->text, &string->width, NULL) == 0;
}

static CachedString *cached_string(Fonts *fonts, FontKey key, TextSpan text) {
    const uint64_t hash = hash_string(key, text);
    CachedString *set = fonts->strings[hash % CACHE_SETS];
    CachedString *oldest = set;
    for (CachedString *string = set; string < set + CACHE_WAYS; string++) {
        if (string->text && string->hash == hash && same_font(string->key, key) &&
            string->length == text.length && memcmp(string->text, text.start, text.length) == 0) {
            string->last_used = ++fonts->uses;
            return string;
        }
        if (string->last_used < oldest->last_used)
            oldest = string;
    }
    forget_string(oldest);
    *oldest = (CachedString){.hash = hash, .key = key, .last_used = ++fonts->uses};
    if (measure_string(fonts, oldest, text))
        return oldest;
    forget_string(oldest);
    return NULL;
}

static FontKey key_for(const Canvas *canvas, Font font) {
    return (FontKey){font.face,
                     clamp_int((int)lroundf(font.size * canvas->scale), 1, MAX_PIXEL_SIZE)};
}

static TextSpan next_character(TextSpan *text) {
    TextSpan character = {text->start, 1};
    while (character.length < text->length &&
           byte_continues_character(text->start[character.length]))
        character.length++;
    *text = (TextSpan){text->start + character.length, text->length - character.length};
    return character;
}

/* The length of the first word, with the space after it. */
static size_t word_length(TextSpan text, bool *has_digit) {
    size_t length = 0;
    *has_digit = false;
    for (; length < text.length && text.start[length] != ' '; length++)
        *has_digit |= isdigit((unsigned char)text.start[length]) != 0;
    return length + (length < text.length);
}

/* Takes a word with a digit in it, or else all the words before the next such. */
static TextSpan next_number_or_words(TextSpan *text) {
    TextSpan piece = {text->start, 0};
    for (bool has_digit = false; !has_digit && text->length > 0;) {
        const size_t length = word_length(*text, &has_digit);
        if (!has_digit || piece.length == 0) {
            piece.length += length;
            *text = (TextSpan){text->start + length, text->length - length};
        }
    }
    return piece;
}

/* Takes the next piece of `whole` that is cached by itself from `rest`. */
static TextSpan next_piece(Face face, TextSpan whole, TextSpan *rest) {
    if (face == FACE_MONO)
        return next_character(rest);
    if (whole.length > LONGEST_WHOLE_TEXT)
        return next_number_or_words(rest);
    rest->length = 0;
    return whole;
}

static int mono_advance(FontKey key) {
    return (int)lroundf((float)key.pixels * MONO_ADVANCE);
}

static int piece_width(Fonts *fonts, FontKey key, TextSpan piece) {
    if (key.face == FACE_MONO)
        return mono_advance(key);
    const CachedString *string = cached_string(fonts, key, piece);
    /* A width is rounded down, which would draw a number too close to the word after it. */
    const bool is_number_before_word = piece.length > 1 && piece.start[piece.length - 1] == ' ' &&
                                       isdigit((unsigned char)piece.start[piece.length - 2]);
    return string ? string->width + is_number_before_word : 0;
}

float fonts_width(Fonts *fonts, const Canvas *canvas, Font font, TextSpan text) {
    const FontKey key = key_for(canvas, font);
    int width = 0;
    for (TextSpan rest = text; rest.length > 0;)
        width += piece_width(fonts, key, next_piece(font.face, text, &rest));
    return (float)width / canvas->scale;
}

static CoverageMask *render_string(Fonts *fonts, const CachedString *string) {
    TTF_Font *font = font_for(fonts, string->key);
    if (!font)
        return NULL;
    /* In a shaded rendering, a pixel's palette index is its coverage. */
    SDL_Surface *shaded = TTF_RenderUTF8_Shaded(font, string->text, (SDL_Color){255, 255, 255, 255},
                                                (SDL_Color){0, 0, 0, 255});
    CoverageMask *mask =
        shaded ? mask_create(shaded->pixels, shaded->w, shaded->h, shaded->pitch) : NULL;
    SDL_FreeSurface(shaded);
    return mask;
}

static void draw_string(Fonts *fonts, Canvas *canvas, FontKey key, TextSpan text, int left,
                        int baseline, Colour colour) {
    CachedString *string = cached_string(fonts, key, text);
    if (string && !string->mask)
        string->mask = render_string(fonts, string);
    if (string && string->mask)
        canvas_mask(canvas, left, baseline - string->ascent, string->mask, colour);
}

void fonts_draw(Fonts *fonts, Canvas *canvas, Font font, TextSpan text, Point at, Colour colour) {
    if (canvas_is_blind(canvas) || text.length == 0)
        return;
    const FontKey key = key_for(canvas, font);
    const int baseline = (int)lroundf(at.y * canvas->scale + (float)key.pixels * CAP_HEIGHT / 2);
    int left = (int)lroundf(at.x * canvas->scale);
    for (TextSpan rest = text; rest.length > 0;) {
        const TextSpan piece = next_piece(font.face, text, &rest);
        draw_string(fonts, canvas, key, piece, left, baseline, colour);
        if (rest.length > 0)
            left += piece_width(fonts, key, piece);
    }
}
