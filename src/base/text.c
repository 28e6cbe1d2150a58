#include "tilescope/base/text.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Removes the last character if it has several bytes, since a cut may have taken some of them. */
static void drop_cut_character(char *text) {
    size_t end = strlen(text);
    while (end > 0 && byte_continues_character(text[end - 1]))
        end--;
    if (end > 0 && (unsigned char)text[end - 1] >= 0xc0U)
        end--;
    text[end] = '\0';
}

PRINTF_LIKE(3, 0)
static void write_into(char *buffer, size_t capacity, const char *format, va_list arguments) {
    const int wanted = vsnprintf(buffer, capacity, format, arguments);
    if (wanted < 0)
        buffer[0] = '\0';
    else if ((size_t)wanted >= capacity)
        drop_cut_character(buffer);
}

Text text_of(const char *format, ...) {
    Text text;
    va_list arguments;
    va_start(arguments, format);
    write_into(text.text, sizeof text.text, format, arguments);
    va_end(arguments);
    return text;
}

void text_append(Text *text, const char *format, ...) {
    const size_t used = strlen(text->text);
    va_list arguments;
    va_start(arguments, format);
    write_into(text->text + used, sizeof text->text - used, format, arguments);
    va_end(arguments);
}

bool text_fail(Text *error, const char *format, ...) {
    Text worded; /* apart from `error`, which may be one of the arguments */
    va_list arguments;
    va_start(arguments, format);
    write_into(worded.text, sizeof worded.text, format, arguments);
    va_end(arguments);
    *error = worded;
    return false;
}

Text text_capitalised(const char *words) {
    Text text = text_of("%s", words);
    text.text[0] = (char)toupper((unsigned char)text.text[0]);
    return text;
}

Text text_in_capitals(const char *words) {
    Text text = text_of("%s", words);
    for (char *letter = text.text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return text;
}

Text text_counted(uint64_t count, const char *noun) {
    return text_of("%s %s%s", figure_count(count).text, noun, count == 1 ? "" : "s");
}

PRINTF_LIKE(1, 2)
static Figure figure_of(const char *format, ...) {
    Figure figure;
    va_list arguments;
    va_start(arguments, format);
    write_into(figure.text, sizeof figure.text, format, arguments);
    va_end(arguments);
    return figure;
}

Figure figure_count(uint64_t count) {
    const Figure digits = figure_of("%llu", (unsigned long long)count);
    const size_t length = strlen(digits.text);
    Figure grouped = {{0}};
    size_t used = 0;
    for (size_t i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            grouped.text[used++] = ',';
        grouped.text[used++] = digits.text[i];
    }
    return grouped;
}

/* Divides by `step` until three digits remain, and keeps a decimal only beside a single digit. */
static Figure figure_scaled(double value, double step, const char *const *units, int unit_count) {
    int unit = 0;
    for (; value >= 999.5 && unit + 1 < unit_count; unit++)
        value /= step;
    const bool has_tenths = value < 9.95 && fmod(round(value * 10), 10) != 0;
    return figure_of("%.*f%s", has_tenths ? 1 : 0, value, units[unit]);
}

Figure figure_compact(double count) {
    static const char *const units[] = {"", "k", "M", "G", "T"};
    return figure_scaled(count, 1000, units, COUNT_OF(units));
}

Figure figure_bytes(uint64_t bytes) {
    static const char *const units[] = {" B", " KB", " MB", " GB", " TB"};
    return figure_scaled((double)bytes, 1024, units, COUNT_OF(units));
}

Figure figure_seconds(double seconds) {
    const bool in_milliseconds = seconds < 0.9995;
    const double value = in_milliseconds ? seconds * 1000 : seconds;
    int decimals = 0;
    if (value > 0 && value < 0.00095)
        decimals = 4;
    else if (value > 0 && value < 0.0995)
        decimals = 3;
    else if (value > 0 && value < 99.95)
        decimals = value < 9.995 ? 2 : 1;
    return figure_of("%.*f %s", decimals, value, in_milliseconds ? "ms" : "s");
}

Figure figure_cost(double cost) {
    if (cost >= 0 && cost < 1e15 && cost == floor(cost))
        return figure_count((uint64_t)cost);
    return isinf(cost) ? figure_of("∞") : figure_of("%.2f", cost);
}

Figure figure_temperature(double temperature) {
    return temperature < 1000 ? figure_of("%.4g", temperature)
                              : figure_count((uint64_t)round(temperature));
}
