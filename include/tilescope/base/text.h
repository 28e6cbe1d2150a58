/* Short strings by value, so that wording a label needs no buffer and no allocation. */
#ifndef TILESCOPE_BASE_TEXT_H
#define TILESCOPE_BASE_TEXT_H

#include "tilescope/base/macros.h"

#include <stdbool.h>
#include <stdint.h>

enum { TEXT_CAPACITY = 512, FIGURE_CAPACITY = 32 };

/* A sentence or two of UTF-8. What does not fit is cut between characters. */
typedef struct {
    char text[TEXT_CAPACITY];
} Text;

/* A number as people read it. */
typedef struct {
    char text[FIGURE_CAPACITY];
} Figure;

Text text_of(const char *format, ...) PRINTF_LIKE(1, 2);
void text_append(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* Words a failure and returns false, so that a check can end `return text_fail(error, ...)`. */
bool text_fail(Text *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether a byte of UTF-8 is one of those after a character's first. */
static inline bool byte_continues_character(char byte) {
    return ((unsigned char)byte & 0xc0U) == 0x80U;
}

/* With its first letter as a capital. */
Text text_capitalised(const char *words);
Text text_in_capitals(const char *words);

/* "1 move", "45,002 moves": `noun` takes an s in the plural. */
Text text_counted(uint64_t count, const char *noun);

Figure figure_count(uint64_t count);           /* 140,720 */
Figure figure_compact(double count);           /* 141k, 2.5M */
Figure figure_bytes(uint64_t bytes);           /* 12 KB, 3.9 GB, in powers of 1024 */
Figure figure_seconds(double seconds);         /* 0.03 ms, 12.5 s */
Figure figure_cost(double cost);               /* 20, 7.65: decimals only where there are any */
Figure figure_temperature(double temperature); /* 2, 0.05312, 1,500 */

#endif
