#include "tilescope/puzzle/value_table.h"

#include "puzzle/notation/finder.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Empty lines, a comment or a spreadsheet's "sep=;" may come before the header. */
enum { MOST_LINES_BEFORE_HEADER = 8 };

static bool names_board(Scanner name) {
    return text_is_among(name, " board state start ");
}

static bool names_h(Scanner name) {
    return text_is_among(name, " h h(n) heuristic ");
}

static bool names_f(Scanner name) {
    return text_is_among(name, " f ");
}

/* Leaves `rest` at the line after the header. */
static bool read_header(Table *table, Scanner *rest) {
    for (int i = 0; i <= MOST_LINES_BEFORE_HEADER && rest->at < rest->end; i++) {
        const Scanner line = *rest;
        scanner_move_to(rest, scanner_line_end(rest));
        scanner_next(rest);
        if (table_read_header(table, line, names_board) && table_read_header(table, line, names_h))
            return true;
    }
    return false;
}

bool value_table_is_meant(const char *text, size_t length) {
    Scanner rest = scanner_of(text, length);
    Table table;
    return read_header(&table, &rest) && !table_read_header(&table, table.header, names_f);
}

/* A comma within the cell is a decimal comma. */
static double number_in(Scanner cell) {
    char digits[64] = {0};
    const size_t length = (size_t)(cell.end - cell.at);
    if (length == 0 || length >= sizeof digits)
        return NAN;
    memcpy(digits, cell.at, length);
    char *comma = strchr(digits, ',');
    if (comma)
        *comma = '.';
    char *end = NULL;
    const double number = strtod(digits, &end);
    return end == digits + length && strspn(digits, "0123456789.eE+-") == length ? number
                                                                                 : (double)NAN;
}

static ParsedBoard board_in(const BoardText *text, Scanner cell) {
    Finder finder = {
        .scanner = cell, .claim = claim_of(text->size, text->size_source), .may_lack_zero = true};
    Group group;
    if (!finder_next_in_text(&finder, &group, NULL) || group.count != 1)
        return (ParsedBoard){.error = text_of("the row has no board")};
    return group.boards[0];
}

/* Returns false if the row is empty. A filled cell beyond the header's last may be the other half
 * of a number with a decimal comma, so it is not passed over. */
static bool read_row(const BoardText *text, Fields *fields, ValueRow *row) {
    const int line = fields->rest.line;
    Scanner board = {0};
    Scanner h = {0};
    bool is_filled = false;
    bool is_too_long = false;
    bool has_name = true;
    for (Field field; fields_next(fields, &field);) {
        const bool has_value = field.value.at < field.value.end;
        is_filled |= has_value;
        is_too_long |= has_value && !has_name;
        has_name = fields->table.header.at < fields->table.header.end;
        if (!board.at && names_board(field.name))
            board = field.value;
        else if (!h.at && names_h(field.name))
            h = field.value;
    }
    if (is_too_long || !board.at || !h.at) {
        row->parsed = (ParsedBoard){.error = text_of("the row has %s cells than the header",
                                                     is_too_long ? "more" : "fewer")};
    } else {
        row->parsed = board_in(text, board);
        row->h = number_in(h);
        row->written = notation_excerpt(h.at, (size_t)(h.end - h.at));
    }
    row->parsed.line = line;
    return is_filled;
}

bool value_table_read(const BoardText *text, ValueRowHandler handle, void *context) {
    Scanner rest = scanner_of(text->text, text->length);
    Table table;
    if (!read_header(&table, &rest))
        return false;
    for (bool goes_on = true; goes_on && rest.at < rest.end;) {
        Fields fields = fields_of_row(&table, rest);
        ValueRow row = {.h = NAN};
        goes_on = !read_row(text, &fields, &row) || handle(context, &row);
        rest = fields.rest;
    }
    return true;
}
