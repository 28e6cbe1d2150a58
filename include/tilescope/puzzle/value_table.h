/* Tables with the columns `board` and `h`, as programs write them and spreadsheets save them. */
#ifndef TILESCOPE_PUZZLE_VALUE_TABLE_H
#define TILESCOPE_PUZZLE_VALUE_TABLE_H

#include "tilescope/puzzle/notation.h"

typedef struct {
    ParsedBoard parsed;
    double h;       /* NAN if the cell holds no number */
    Figure written; /* the cell, for a message */
} ValueRow;

/* Returns false to stop the reading. */
typedef bool (*ValueRowHandler)(void *context, const ValueRow *row);

/* Whether the text begins with such a header. That of a trace, which has g and f too, is none. */
bool value_table_is_meant(const char *text, size_t length);

/* Hands over each row that is not empty. Returns false if there is no such header. */
bool value_table_read(const BoardText *text, ValueRowHandler handle, void *context);

#endif
