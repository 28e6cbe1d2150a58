/* Decodes UTF-8, and maps lookalike characters, such as no-break spaces, curly quotes and
 * full-width digits, to the plain ones that the reader knows. */
#include "tilescope/puzzle/notation/tokens.h"

#include <string.h>

enum { EXCERPT_BYTES = 20, FULL_WIDTH_FIRST = 0xff01, FULL_WIDTH_LAST = 0xff5e };

/* The first range that holds a code point decides. */
static const struct {
    uint32_t first;
    uint32_t last;
    int symbol;
} stand_ins[] = {
    {0x00a0, 0x00a0, ' '},  /* no-break space */
    {0x00b7, 0x00b7, '.'},  /* middle dot */
    {0x00d7, 0x00d7, 'x'},  /* multiplication sign */
    {0x2000, 0x200f, ' '},  /* spaces of every width, and marks of direction */
    {0x2010, 0x2015, '-'},  /* dashes */
    {0x2018, 0x201f, '"'},  /* curly quotes */
    {0x2022, 0x2022, '*'},  /* bullet */
    {0x2028, 0x2029, '\n'}, /* line and paragraph separators */
    {0x202a, 0x202f, ' '},  /* marks of direction, and the narrow no-break space */
    {0x205f, 0x2069, ' '},  /* invisible joiners */
    {0x2190, 0x2190, SYMBOL_ARROW_LEFT},
    {0x2191, 0x2191, SYMBOL_ARROW_UP},
    {0x2192, 0x2192, SYMBOL_ARROW_RIGHT},
    {0x2193, 0x2193, SYMBOL_ARROW_DOWN},
    {0x21d2, 0x21d2, SYMBOL_ARROW_RIGHT},
    {0x2212, 0x2212, '-'}, /* minus */
    {0x2502, 0x2503, '|'}, /* the sides of boxes: plain, dashed and double */
    {0x2506, 0x2507, '|'},
    {0x250a, 0x250b, '|'},
    {0x2551, 0x2551, '|'},
    {0x2500, 0x257f, '-'}, /* the other parts of boxes */
    {0x2580, 0x25a1, '_'}, /* blocks and squares */
    {0x2794, 0x27a1, SYMBOL_ARROW_RIGHT},
    {0x27f6, 0x27f9, SYMBOL_ARROW_RIGHT},
    {0x2b05, 0x2b05, SYMBOL_ARROW_LEFT},
    {0x2b06, 0x2b06, SYMBOL_ARROW_UP},
    {0x2b07, 0x2b07, SYMBOL_ARROW_DOWN},
    {0x2b1b, 0x2b1c, '_'}, /* large squares */
    {0x3000, 0x3000, ' '}, /* ideographic space and comma */
    {0x3001, 0x3001, ','},
    {0xfe0f, 0xfe0f, ' '}, /* asks for an emoji */
    {0xfeff, 0xfeff, ' '}, /* a byte order mark: joining files leaves some in the middle */
};

/* The bytes of the character beyond ASCII at the start of the text, or 0 if it is broken UTF-8. */
static size_t sequence_length(const char *text, size_t available) {
    const unsigned char lead = (unsigned char)text[0];
    const size_t length = 2U + (lead >= 0xe0U) + (lead >= 0xf0U);
    if (lead < 0xc2U || lead > 0xf4U || length > available)
        return 0;
    for (size_t i = 1; i < length; i++) {
        if (!byte_continues_character(text[i]))
            return 0;
    }
    return length;
}

/* A byte that is not UTF-8 counts as Latin-1, which is how Windows saves a no-break space. */
static uint32_t take_code_point(const char **at, const char *end) {
    const size_t length = sequence_length(*at, (size_t)(end - *at));
    uint32_t code = (unsigned char)*(*at)++;
    if (length > 0)
        code &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++)
        code = code << 6 | ((unsigned char)*(*at)++ & 0x3fU);
    return code;
}

int symbol_take(const char **at, const char *end) {
    if ((unsigned char)**at < 0x80U)
        return *(*at)++;
    const uint32_t code = take_code_point(at, end);
    if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST)
        return (int)(code - FULL_WIDTH_FIRST) + '!';
    for (int i = 0; i < COUNT_OF(stand_ins); i++) {
        if (code >= stand_ins[i].first && code <= stand_ins[i].last)
            return stand_ins[i].symbol;
    }
    return SYMBOL_OTHER;
}

/* The bytes of the first character, or 0 if that is a control character or broken UTF-8. */
static size_t printable_length(const char *text, size_t available) {
    if (text[0] >= ' ' && text[0] <= '~')
        return 1;
    const size_t length = sequence_length(text, available);
    return length > 0 && take_code_point(&text, text + available) >= 0xa0U ? length : 0;
}

Figure notation_excerpt(const char *text, size_t length) {
    Figure excerpt = {{0}};
    size_t used = 0;
    while (used < length && used < EXCERPT_BYTES) {
        const size_t bytes = printable_length(text + used, length - used);
        if (bytes == 0) {
            excerpt.text[used++] = '?';
        } else {
            memcpy(excerpt.text + used, text + used, bytes);
            used += bytes;
        }
    }
    if (used < length)
        memcpy(excerpt.text + used, "...", sizeof "...");
    return excerpt;
}
