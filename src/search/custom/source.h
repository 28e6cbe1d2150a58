/* What a custom heuristic is made from. */
#ifndef TILESCOPE_SEARCH_CUSTOM_SOURCE_H
#define TILESCOPE_SEARCH_CUSTOM_SOURCE_H

#include "tilescope/search/custom.h"

typedef enum {
    PROMISES_NOTHING,
    PROMISES_ADMISSIBLE,
    PROMISES_CONSISTENT,
    PROMISES_COUNT
} Promises;

struct CustomSource {
    CustomKind kind;
    const char *text; /* the formula, or what the file held; with a terminator */
    size_t length;
    const char *path; /* NULL for a formula */
    Text file_name;   /* as the user gave it */
    Text title;
    Figure short_title;
    Text summary;
    /* By what it promises, and by whether its values are whole. The first promises nothing. */
    Heuristic variants[PROMISES_COUNT][2];

    Text first_failure; /* this and the next are guarded by the lock in source.c */
    CustomSource *next;
};

/* "mine.lua, line 3, on the board 1 2/3 0: cause". `line` may be 0 and `board` NULL. Returns false.
 */
bool source_fail(const CustomSource *source, int line, const Board *board, const char *cause,
                 Text *error);

/* NULL if h may have that value; otherwise what is wrong with it. */
const char *value_why_not(double h);

/* For heuristic_has_failed. */
void source_note_failure(CustomSource *source, const Text *failure);

#endif
