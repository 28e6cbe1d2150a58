/* Boards in records: JSON objects, the rows of a table, and Tilescope's own reports for people.
 *
 * The names of a record's fields say which is the start and which the goal, and its other fields
 * are passed over. A record that does not plainly hold one task is read as text instead. */
#include "puzzle/notation/finder.h"
#include "tilescope/base/text_input.h"
#include "tilescope/puzzle/goal.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_JSON_DEPTH = 8, MAX_BOARD_BYTES = 4096, MIN_BOARD_BYTES = 4 };

static const char report_start[] = "  Start        ";
static const char report_goal[] = "  Goal         ";

/* ---- One record ---- */

/* Whether the value is one board, good or bad. If it is, or is only a part of one, sets `parsed`.
 */
static bool read_value(const Finder *outer, Scanner value, ParsedBoard *parsed) {
    const ptrdiff_t length = value.end - value.at;
    if (length < MIN_BOARD_BYTES || length > MAX_BOARD_BYTES)
        return false;
    Finder finder = {.scanner = value, .claim = outer->claim, .may_lack_zero = true};
    Group group;
    if (!finder_next_in_text(&finder, &group, NULL) || group.boards[0].is_no_board)
        return false;
    *parsed = group.boards[0];
    int digits = 0;
    for (const char *at = value.at; at < value.end; at++)
        digits += symbol_is_digit(*at);
    return group.count == 1 &&
           (parsed->ok || digits >= (outer->table.has_rows ? ROW_NUMBERS : BOARD_DIGITS - 2)) &&
           !finder_next_in_text(&finder, &group, NULL);
}

/* A flat list takes its shape from fields such as "rows" and "columns". */
static SizeClaim claim_of_fields(Fields fields, const SizeClaim *outer) {
    BoardSize size = {0, 0};
    for (Field field; !outer->source && fields_next(&fields, &field);) {
        BoardSize side;
        Text unused;
        if (!notation_read_size(field.value.at, (size_t)(field.value.end - field.value.at), &side,
                                &unused))
            continue;
        if (text_is_among(field.name, " size columns cols width "))
            size.columns = side.columns;
        if (text_is_among(field.name, " size rows height "))
            size.rows = side.rows;
    }
    return size.columns && size.rows ? claim_of(size, "the record") : *outer;
}

/* A goal may also be given by its name, as after --goal. */
static bool read_goal(const Finder *finder, const Field *field, BoardSize size, ParsedBoard *goal) {
    for (GoalKind kind = 0; kind < GOAL_AUTO && size_is_chosen(size); kind++) {
        if (text_is_among(field->value, text_of(" %s ", goal_name(kind)).text)) {
            *goal = (ParsedBoard){true, goal_pattern(kind, size), .line = field->value.line};
            return true;
        }
    }
    const Figure value =
        notation_excerpt(field->value.at, (size_t)(field->value.end - field->value.at));
    *goal = (ParsedBoard){.line = field->value.line};
    text_fail(&goal->error, "the goal \"%s\" is no board", value.text);
    return read_value(finder, field->value, goal) ||
           (value.text[0] && text_is_among(field->name, " goal "));
}

/* How well a name suits the start: "start" is better than "board", and any other will not do. */
static int rank_of(Label name) {
    return label_role(name) == ROLE_START ? 2 : name.count == 0 && name.names_board;
}

/* Moves `fields` to the end of the record. */
static bool read_start(const Finder *finder, Fields *fields, ParsedBoard *start) {
    int best = 0;
    for (Field field; fields_next(fields, &field);) {
        const int rank = rank_of(label_read(field.name, LABEL_NAME));
        ParsedBoard parsed;
        if (rank > best && read_value(finder, field.value, &parsed)) {
            *start = parsed;
            best = rank;
            fields->most_bytes = TEXT_INPUT_MAX_BYTES;
        }
    }
    return best > 0 && !fields->is_broken;
}

static bool read_fields(Finder *finder, Fields fields, Group *group) {
    ParsedBoard *start = &group->boards[0];
    Fields rest = fields;
    if (!read_start(finder, &rest, start) && !rest.lacks_memory)
        return false;
    if (rest.lacks_memory)
        *start = (ParsedBoard){.error = text_of("there is not enough memory for the JSON")};
    Finder shaped = *finder;
    if (!start->ok) {
        shaped.claim = claim_of_fields(fields, &finder->claim);
        Fields again = fields;
        read_start(&shaped, &again, start);
    }
    group->count = 1;
    group->fields = fields;
    int boards = 0;
    for (Field field; group->count == 1 && !finder->is_log && fields_next(&fields, &field);) {
        ParsedBoard *other = &group->boards[1];
        if (label_role(label_read(field.name, LABEL_NAME)) == ROLE_GOAL)
            group->count += read_goal(&shaped, &field, start->board.size, other);
        else
            boards += read_value(&shaped, field.value, other) && other->ok;
    }
    if (group->count == 1 && boards > 1)
        return false;
    start->role =
        group->count == 1 && finder->heading.count == 1 ? finder->heading.roles[0] : ROLE_NONE;
    group->boards[1].role = ROLE_GOAL;
    group->is_record = true;
    finder->heading.count = 0;
    finder->scanner = group->end = rest.rest;
    return true;
}

static bool names_board(Scanner name) {
    return rank_of(label_read(name, LABEL_NAME)) > 0;
}

/* A row without a board is reported if it stands between rows that have one. */
static bool read_row(Finder *finder, const TextLine *line, Group *group) {
    Table *table = &finder->table;
    const bool is_read = read_fields(finder, fields_of_row(table, line->start), group);
    Fields next = fields_of_row(table, line->end);
    const bool is_gap = !is_read && table->has_rows && !line->is_after_gap && !finder->is_log &&
                        (line->kind == LINE_WORDS || line->runs[0].raw.cell_count < BOARD_DIGITS) &&
                        read_start(finder, &next, group->boards);
    table->has_rows = is_read || is_gap;
    if (is_gap) {
        group->count = 1;
        group->boards[0] =
            (ParsedBoard){.line = line->start.line, .error = text_of("the row has no board")};
        finder->scanner = group->end = line->end;
    }
    return table->has_rows;
}

static bool read_record(Finder *finder, const TextLine *line, Group *group) {
    Scanner object = line->start;
    const Token first = scanner_next(&object);
    if (is_at_json_object(first.text, object.end) && first.brackets.depth <= MAX_JSON_DEPTH) {
        object = line->start;
        scanner_move_to(&object, first.text);
        return read_fields(finder, fields_of_json(object), group);
    }
    if (line->start.in_line)
        return false;
    if ((line->kind == LINE_WORDS || line->runs[0].is_weak) &&
        table_read_header(&finder->table, line->start, names_board))
        return false;
    return finder->table.delimiter && read_row(finder, line, group);
}

/* ---- Reports ---- */

/* Moves to the next line that is a report's start, with its goal on the line below. */
static bool find_report(Scanner *scanner, Scanner *goal) {
    for (const char *at = scanner->at; at; at = memchr(at, '\n', (size_t)(scanner->end - at))) {
        at += at < scanner->end && *at == '\n';
        if (!scanner_goes_on_with(&(Scanner){at, scanner->end, .line = 0}, report_start))
            continue;
        scanner_move_to(scanner, at);
        *goal = *scanner;
        scanner_move_to(goal, scanner_line_end(goal));
        scanner_next(goal);
        if (scanner_goes_on_with(goal, report_goal))
            return true;
    }
    return false;
}

/* A report also has other boards and tables of numbers, which are no tasks. */
static bool read_report(Finder *finder, Group *group) {
    Scanner lines[2] = {finder->scanner};
    if (!find_report(&lines[0], &lines[1]))
        return false;
    finder->scanner = lines[1];
    *group = (Group){.count = 2};
    for (int i = 0; i < 2; i++) {
        lines[i].end = scanner_line_end(&lines[i]);
        group->boards[i] = (ParsedBoard){.line = lines[i].line, .error = text_of("no board found")};
        read_value(finder, lines[i], &group->boards[i]);
    }
    return true;
}

/* ---- The whole text ---- */

bool finder_next(Finder *finder, Group *group) {
    if (finder->is_report)
        return read_report(finder, group);
    const bool is_found = finder_next_in_text(finder, group, read_record);
    if (is_found && finder->has_wrong_count)
        text_append(&group->boards[0].error, "; nor is the first line the count of the boards");
    group->boards[0].may_begin_pairs = is_found && finder->counts_pairs;
    finder->has_wrong_count = finder->counts_pairs = false;
    return is_found;
}

/* A judge's file begins with the count of its cases, each a board or a pair of them. That is taken
 * to be the meaning of a first number that does not suit the board below it. */
static void skip_count_of_cases(Finder *finder) {
    TextLine line;
    line_read(&line, finder->scanner, &finder->claim);
    if (!line_may_be_size(&line) || line.first.cell <= 0 || line.first.digits >= BOARD_DIGITS)
        return;
    Finder ahead = *finder;
    Group group;
    if (!finder_next(&ahead, &group) || group.boards[0].ok)
        return;
    const int cases = line.first.cell;
    ahead = *finder;
    ahead.scanner = line.end;
    int boards = 0;
    int sound = 0;
    while (sound <= 2 * cases && boards <= 4 * cases && finder_next(&ahead, &group)) {
        for (int i = 0; i < group.count; i++) {
            boards += !group.boards[i].is_no_board;
            sound += group.boards[i].ok;
        }
    }
    const bool counts_boards = boards == cases || sound == cases;
    if (sound > 0 && (counts_boards || boards == 2 * cases || sound == 2 * cases)) {
        finder->scanner = line.end;
        finder->counts_pairs = !counts_boards;
    } else {
        finder->has_wrong_count = sound > 1 && !word_is_size(&line.first);
    }
}

static const char *refusal_of(const BoardText *text) {
    if (text->length > TEXT_INPUT_MAX_BYTES)
        return "the input is larger than the limit of 64 MB";
    return memchr(text->text, '\0', text->length) ? "the input is not plain text" : NULL;
}

Finder finder_of(const BoardText *text, bool is_log) {
    const char *refusal = refusal_of(text);
    Finder finder = {.scanner = scanner_of(text->text, refusal ? 0 : text->length),
                     .claim =
                         claim_of(text->size, text->size_source ? text->size_source : "--size"),
                     .cancel = text->cancel,
                     .refusal = refusal,
                     .is_log = is_log,
                     .may_lack_zero = !refusal && notation_has_lines(text->text, text->length)};
    Scanner start = finder.scanner;
    Scanner goal;
    finder.is_report = !is_log && find_report(&start, &goal);
    if (!is_log && !finder.is_report)
        skip_count_of_cases(&finder);
    return finder;
}

bool notation_has_lines(const char *text, size_t length) {
    return memchr(text, '\n', length) || memchr(text, '\r', length);
}
