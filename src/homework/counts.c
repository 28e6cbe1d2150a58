#include "tilescope/homework/counts.h"

#include "tilescope/puzzle/board_list.h"
#include "tilescope/puzzle/notation/fields.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *columns; /* its own name first */
    const char *before, *after;
} metrics[METRIC_COUNT] = {
    [METRIC_EXPANDED] = {" expanded nodes_expanded expansions ", "", " expanded"},
    [METRIC_GENERATED] = {" generated nodes_generated ", "", " generated"},
    [METRIC_POPPED] = {" popped nodes_popped ", "", " popped"},
    [METRIC_MAX_FRONTIER] = {" max_frontier peak_frontier ", "peak frontier ", ""},
    [METRIC_LENGTH] = {" length path_length solution_length ", "length ", ""},
};

Text metric_text(Metric metric, uint64_t value) {
    return text_of("%s%s%s", metrics[metric].before, figure_count(value).text,
                   metrics[metric].after);
}

Text counts_text(const Counts *counts) {
    Text text = {{0}};
    for (Metric metric = 0; metric <= METRIC_LENGTH; metric++) {
        if (counts_has(counts, metric))
            text_append(&text, "%s%s", text.text[0] ? ", " : "",
                        metric_text(metric, counts->values[metric]).text);
    }
    return text;
}

/* ---- A table ---- */

static size_t length_of(Scanner text) {
    return (size_t)(text.end - text.at);
}

/* A column's name, with underscores for spaces and hyphens, is one of `names`. */
static bool is_named(Scanner name, const char *names) {
    Text plain = text_of("%.*s", (int)length_of(name), name.at);
    for (char *at = plain.text; (at = strpbrk(at, " -"));)
        *at = '_';
    return text_is_among(scanner_of(plain.text, strlen(plain.text)), names);
}

static bool is_board_column(Scanner name) {
    return is_named(name, " board start ");
}

/* Digits, perhaps in groups of three, or with the ".0" that a data frame adds. */
static bool read_count(Scanner cell, uint64_t *count) {
    enum { MOST_CHARACTERS = 19 };
    if (length_of(cell) > 2 && memcmp(cell.end - 2, ".0", 2) == 0)
        cell.end -= 2;
    *count = 0;
    for (const char *at = cell.at; at < cell.end; at++) {
        if (isdigit((unsigned char)*at))
            *count = *count * 10 + (uint64_t)(*at - '0');
        else if (!strchr(", ", *at) || at == cell.at || (cell.end - at) % 4 != 0)
            return false;
    }
    return length_of(cell) <= MOST_CHARACTERS;
}

static bool read_board(Scanner cell, BoardSize size, Board *board, Text *problem) {
    BoardList list;
    if (!board_list_read_text(&list, cell.at, length_of(cell), size, problem))
        return false;
    *board = list.boards[0];
    const bool is_one = list.count == 1 && list.bad_count == 0;
    board_list_free(&list);
    return is_one || text_fail(problem, "a cell holds more than one board");
}

static bool read_field(const Field *field, BoardSize size, CountRow *row, Text *problem) {
    if (length_of(field->value) == 0)
        return true;
    if (is_board_column(field->name))
        return read_board(field->value, size, &row->start, problem);
    for (Metric metric = 0; metric <= METRIC_LENGTH; metric++) {
        if (!is_named(field->name, metrics[metric].columns))
            continue;
        row->counts.given |= 1U << metric;
        if (!read_count(field->value, &row->counts.values[metric]))
            return text_fail(problem, "the column %.*s needs a whole number",
                             (int)length_of(field->name), field->name.at);
    }
    return true;
}

static bool read_row(CountTable *table, Fields fields, BoardSize size, const Goal *goal,
                     Text *problem) {
    CountRow row = {0};
    for (Field field; fields_next(&fields, &field);) {
        if (!read_field(&field, size, &row, problem))
            return false;
    }
    const bool has_board = row.start.size.columns > 0;
    if (!has_board)
        return row.counts.given == 0 || text_fail(problem, "this row has no board");
    if (row.counts.given == 0)
        return text_fail(
            problem, "this row has none of expanded, generated, popped, max_frontier and length");
    if (table->count == MAX_COUNT_ROWS)
        return text_fail(problem, "a table may have %d boards at most", MAX_COUNT_ROWS);
    if (!goal_resolve(goal, &row.start, &row.goal, problem))
        return false;
    table->rows[table->count++] = row;
    return true;
}

bool count_table_read(CountTable *table, const char *text, size_t length, BoardSize size,
                      const Goal *goal, int *line, Text *problem) {
    Table columns = {0};
    table->count = *line = 0;
    for (const char *at = text, *end = text + length; at < end;) {
        const char *stop = at;
        while (stop < end && *stop != '\n' && *stop != '\r')
            stop++;
        const Scanner row = scanner_of(at, (size_t)(stop - at));
        ++*line;
        at = stop + (stop < end) + (end - stop > 1 && stop[0] == '\r' && stop[1] == '\n');
        if (length_of(row) == 0 || *row.at == '#')
            continue;
        if (!columns.delimiter)
            table_read_header(&columns, row, is_board_column);
        else if (!read_row(table, fields_of_row(&columns, row), size, goal, problem))
            return false;
    }
    *line = 0;
    return table->count > 0 ||
           text_fail(problem, "expected a header such as board,expanded and a row for each board");
}
