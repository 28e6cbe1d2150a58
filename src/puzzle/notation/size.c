/* A board's size as people write it, on a size line or after --size. */
#include "tilescope/puzzle/notation.h"

#include "tilescope/base/numbers.h"

/* Reads the digits at `*at`, if there are any. A side that is too large stays too large. */
static bool read_side(const char **at, const char *end, int *side) {
    const char *start = *at;
    for (*side = 0; *at < end && **at >= '0' && **at <= '9'; (*at)++)
        *side = min_int(*side * 10 + (**at - '0'), MAX_SIDE + 1);
    return *at > start;
}

bool notation_read_size(const char *text, size_t length, BoardSize *size, Text *error) {
    const char *at = text;
    const char *end = text + length;
    int columns = 0;
    bool is_sound = read_side(&at, end, &columns);
    int rows = columns;
    if (is_sound && at < end && (*at == 'x' || *at == 'X')) {
        at++;
        is_sound = read_side(&at, end, &rows);
    }
    const Figure excerpt = notation_excerpt(text, length);
    if (!is_sound || at < end)
        return text_fail(error, "\"%s\" is no size; write COLUMNSxROWS, as in 4x3", excerpt.text);
    if (min_int(columns, rows) < MIN_SIDE || max_int(columns, rows) > MAX_SIDE) {
        return text_fail(error, "the size is %s, but sides are %d to %d", excerpt.text, MIN_SIDE,
                         MAX_SIDE);
    }
    *size = (BoardSize){(uint8_t)columns, (uint8_t)rows};
    return true;
}
