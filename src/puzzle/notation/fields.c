/* The one reader of tables, and the walk through a JSON object. A value is handed on as the text
 * that it was written as, so that a board in it is read like any other and keeps its lines. */
#include "tilescope/puzzle/notation/fields.h"

#include "tilescope/base/numbers.h"

#include <cJSON.h>
#include <errno.h>
#include <string.h>

enum {
    MAX_CELL_BYTES = 512 /* of a quoted cell with line ends in it */,
    USUAL_JSON_BYTES = 1 << 16
};

static bool is_padding(char character) {
    return character == ' ' || character == '"';
}

/* The part of `text` from its place up to `end`, without the spaces and quotes around it. */
static Scanner trimmed(Scanner text, const char *end) {
    while (text.at < end && is_padding(text.at[0]))
        text.at++;
    while (text.at < end && is_padding(end[-1]))
        end--;
    return (Scanner){.at = text.at, .end = end, .line = text.line};
}

bool text_is_among(Scanner text, const char *list) {
    Figure word = {{0}};
    for (int i = 0; text.at < text.end && i < FIGURE_CAPACITY - 1;) {
        const int symbol = symbol_lower(symbol_take(&text.at, text.end));
        if (symbol != ' ')
            word.text[i++] = (char)symbol;
    }
    return word_is_among(word.text, list);
}

/* ---- Tables ---- */

/* Takes the next cell, and says whether another follows. A delimiter within quotes or brackets
 * belongs to the cell, and so does a line end within quotes. */
static bool take_cell(Scanner *row, char delimiter, Scanner *cell) {
    const char *at = row->at;
    const bool may_be_quoted = at < row->end && is_padding(*at);
    bool is_quoted = false;
    for (int depth = 0; at < row->end && (is_quoted || depth > 0 || *at != delimiter); at++) {
        if ((*at == '\n' || *at == '\r') && (!is_quoted || at - row->at > MAX_CELL_BYTES))
            break;
        is_quoted ^= may_be_quoted && *at == '"';
        depth += !is_quoted * ((*at == '[' || *at == '(') - (*at == ']' || *at == ')'));
    }
    *cell = trimmed(*row, at);
    const bool has_more = at < row->end && *at == delimiter;
    scanner_move_to(row, at + (at < row->end));
    return has_more;
}

bool table_read_header(Table *table, Scanner line, bool (*is_wanted)(Scanner name)) {
    line.end = scanner_line_end(&line);
    for (const char *delimiter = "\t;,|"; *delimiter; delimiter++) {
        Scanner rest = line;
        Scanner name;
        for (bool has_more = memchr(line.at, *delimiter, (size_t)(line.end - line.at)); has_more;) {
            has_more = take_cell(&rest, *delimiter, &name);
            if (is_wanted(name)) {
                *table = (Table){*delimiter, line, false};
                return true;
            }
        }
    }
    return false;
}

Fields fields_of_row(const Table *table, Scanner row) {
    return (Fields){.table = *table, .rest = row};
}

/* ---- JSON ---- */

Fields fields_of_json(Scanner object) {
    return (Fields){.rest = object, .most_bytes = USUAL_JSON_BYTES};
}

/* Passes white space and the character after it, and returns that. */
static char take_mark(Scanner *rest) {
    const char *at = rest->at;
    while (at < rest->end && (unsigned char)*at <= ' ')
        at++;
    scanner_move_to(rest, at + (at < rest->end));
    return at < rest->end ? *at : '\0';
}

static bool take_json_value(Fields *fields, Scanner *text, Text *unescaped) {
    Scanner *rest = &fields->rest;
    const bool is_string = take_mark(rest) == '"';
    const char *start = --rest->at;
    const size_t length = (size_t)(rest->end - start);
    const char *end = NULL;
    errno = 0;
    cJSON *value = cJSON_ParseWithLengthOpts(
        start, is_string ? length : min_u64(length, fields->most_bytes), &end, false);
    fields->lacks_memory = !value && errno == ENOMEM;
    if (!value)
        return false;
    *text = trimmed(*rest, cJSON_IsNull(value) ? start : end);
    if (is_string && unescaped && memchr(start, '\\', (size_t)(end - start)) &&
        strlen(value->valuestring) < TEXT_CAPACITY) {
        *unescaped = text_of("%s", value->valuestring);
        text->at = unescaped->text;
        text->end = text->at + strlen(text->at);
    }
    cJSON_Delete(value);
    scanner_move_to(rest, end);
    return true;
}

bool fields_next(Fields *fields, Field *field) {
    if (fields->is_over)
        return false;
    const char delimiter = fields->table.delimiter;
    if (delimiter) {
        take_cell(&fields->table.header, delimiter, &field->name);
        fields->is_over = !take_cell(&fields->rest, delimiter, &field->value);
        return true;
    }
    const char mark = take_mark(&fields->rest);
    const bool is_read = (mark == '{' || mark == ',') &&
                         take_json_value(fields, &field->name, NULL) &&
                         take_mark(&fields->rest) == ':' &&
                         take_json_value(fields, &field->value, &field->unescaped);
    fields->is_over = !is_read;
    fields->is_broken = !is_read && mark != '}';
    return is_read;
}
