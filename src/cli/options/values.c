/* Parsers for the values of options: counts, numbers, amounts of memory, move orders and the
 * like. */
#include "tilescope/cli/options/values.h"

#include "tilescope/puzzle/notation/tokens.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool expected(const char *what, const char *text, Text *error) {
    return text_fail(error, "expected %s, not \"%s\"", what,
                     notation_excerpt(text, strlen(text)).text);
}

/* The two scanners return what follows the number, or NULL. Unlike the C library's, they take no
 * sign, space, hexadecimal or infinity. */
static const char *scan_count(const char *text, uint64_t *count) {
    char *end = NULL;
    errno = 0;
    *count = strtoull(text, &end, 10);
    return isdigit((unsigned char)text[0]) && errno == 0 ? end : NULL;
}

static const char *scan_number(const char *text, double *number) {
    char *end = NULL;
    *number = strtod(text, &end);
    const bool is_decimal = (isdigit((unsigned char)text[0]) || text[0] == '.') && end > text &&
                            strspn(text, "0123456789.eE+-") >= (size_t)(end - text);
    return is_decimal && isfinite(*number) ? end : NULL;
}

static bool is_all(const char *rest) {
    return rest && *rest == '\0';
}

bool value_count(const char *text, uint64_t low, uint64_t high, uint64_t *count, Text *error) {
    if (is_all(scan_count(text, count)) && *count >= low && *count <= high)
        return true;
    const bool names_top = high < UINT64_MAX || errno == ERANGE;
    const Text range = names_top ? text_of("a whole number from %" PRIu64 " to %" PRIu64, low, high)
                                 : text_of("a whole number, %" PRIu64 " or more", low);
    return expected(range.text, text, error);
}

bool value_count32(const char *text, uint32_t low, uint32_t high, uint32_t *count, Text *error) {
    uint64_t wide = 0;
    if (!value_count(text, low, high, &wide, error))
        return false;
    *count = (uint32_t)wide;
    return true;
}

bool value_number(const char *text, double low, double high, double *number, Text *error) {
    return (is_all(scan_number(text, number)) && *number >= low && *number <= high) ||
           expected(text_of("a number from %g to %g", low, high).text, text, error);
}

bool value_seconds(const char *text, double *seconds, Text *error) {
    return (is_all(scan_number(text, seconds)) && *seconds > 0) ||
           expected("a number of seconds above 0", text, error);
}

/* The bytes in "M", "MB" or "MiB" and the like, or 0 for what is no unit. */
static double bytes_in_unit(const char *unit) {
    static const char prefixes[] = "KMGT";
    if (unit[0] == '\0' || strcasecmp(unit, "B") == 0)
        return 1;
    const char *prefix = strchr(prefixes, toupper((unsigned char)unit[0]));
    const char *rest = unit + 1;
    if (!prefix || (*rest && strcasecmp(rest, "B") != 0 && strcasecmp(rest, "iB") != 0))
        return 0;
    return pow(1024, (double)(prefix - prefixes + 1));
}

bool value_bytes(const char *text, uint64_t *bytes, Text *error) {
    double number = 0;
    const char *unit = scan_number(text, &number);
    const double total = unit ? number * bytes_in_unit(unit) : 0;
    if (total < 1 || total > (double)INT64_MAX)
        return expected("an amount of memory, such as 512M or 2G", text, error);
    *bytes = (uint64_t)total;
    return true;
}

bool value_order(const char *text, MoveOrder *order, Text *error) {
    for (int i = 0; i < MOVE_ORDER_COUNT; i++) {
        *order = move_order_at(i);
        if (strcasecmp(text, move_order_text(*order).text) == 0)
            return true;
    }
    return expected("each of U, D, L and R once, as in LRUD", text, error);
}

bool value_speed(const char *text, Speed *speed, Text *error) {
    double rate = 0;
    if (strcmp(text, "auto") == 0)
        speed->kind = SPEED_AUTO;
    else if (strcmp(text, "max") == 0)
        speed->kind = SPEED_MAX;
    else if (is_all(scan_number(text, &rate)) && rate > 0)
        *speed = (Speed){SPEED_FIXED, rate};
    else
        return expected("auto, max or a number of steps a second above 0", text, error);
    return true;
}

bool value_lengths(const char *text, Lengths *lengths, Text *error) {
    uint64_t first = 0;
    const char *rest = scan_count(text, &first);
    uint64_t last = first;
    uint64_t step = 1;
    if (rest && *rest == '-') {
        rest = scan_count(rest + 1, &last);
        if (rest && *rest == ':')
            rest = scan_count(rest + 1, &step);
    }
    if (!is_all(rest) || first < 1 || last < first || last > STUDY_MAX_LENGTH || step < 1 ||
        step > STUDY_MAX_LENGTH) {
        const Text forms =
            text_of("rising lengths from 1 to %d, as in 12, 2-24 or 2-24:2", STUDY_MAX_LENGTH);
        return expected(forms.text, text, error);
    }
    *lengths = (Lengths){(uint32_t)first, (uint32_t)last, (uint32_t)step};
    return true;
}

bool value_window(const char *text, int *width, int *height, Text *error) {
    uint64_t across = 0;
    uint64_t down = 0;
    const char *rest = scan_count(text, &across);
    const bool is_pair =
        rest && tolower((unsigned char)*rest) == 'x' && is_all(scan_count(rest + 1, &down));
    if (!is_pair || across < MIN_WINDOW_WIDTH || down < MIN_WINDOW_HEIGHT ||
        across > MAX_WINDOW_SIDE || down > MAX_WINDOW_SIDE) {
        const Text range = text_of("WIDTHxHEIGHT from %dx%d to %dx%d", MIN_WINDOW_WIDTH,
                                   MIN_WINDOW_HEIGHT, MAX_WINDOW_SIDE, MAX_WINDOW_SIDE);
        return expected(range.text, text, error);
    }
    *width = (int)across;
    *height = (int)down;
    return true;
}
