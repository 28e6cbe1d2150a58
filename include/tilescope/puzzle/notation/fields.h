/* The named values of one record: the members of a JSON object, or the cells of a table's row. */
#ifndef TILESCOPE_PUZZLE_NOTATION_FIELDS_H
#define TILESCOPE_PUZZLE_NOTATION_FIELDS_H

#include "tilescope/puzzle/notation/tokens.h"

typedef struct {
    char delimiter; /* 0 if there is no table */
    Scanner header;
    bool has_rows; /* the last line was one of them */
} Table;

typedef struct {
    Table table;  /* with what is left of its header; no table for JSON */
    Scanner rest; /* once the fields are used up, what follows the record */
    bool is_over;
    bool is_broken; /* it is no JSON after all, or has a value that is too large */
    bool lacks_memory;
    size_t most_bytes; /* of a list or an object in JSON, which cJSON holds in memory whole */
} Fields;

/* Both texts are without their quotes. They may point into the field itself. */
typedef struct {
    Scanner name;
    Scanner value;
    Text unescaped;
} Field;

/* Takes the line as the header of a table, if it has several cells and `is_wanted` takes one. */
bool table_read_header(Table *table, Scanner line, bool (*is_wanted)(Scanner name));

Fields fields_of_row(const Table *table, Scanner row);

/* `object` stands at the opening brace. */
Fields fields_of_json(Scanner object);

bool fields_next(Fields *fields, Field *field);

/* In either case. */
bool text_is_among(Scanner text, const char *list);

#endif
