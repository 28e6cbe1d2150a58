/* Reads a list of moves as it is written, line by line.
 * Numbers without directions are tiles if the text has no direction at all, and otherwise counts,
 * statistics or boards. */
#include "tilescope/puzzle/move_list.h"

#include "puzzle/notation/line.h"
#include "puzzle/notation/move_line.h"
#include "tilescope/base/numbers.h"
#include "tilescope/base/text_input.h"
#include "tilescope/puzzle/notation/fields.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256, BOARD_NUMBERS = 4 /* as many beside one move are its board */ };

typedef struct {
    Alphabet alphabet;
    MoveList list;
    size_t capacity;
    size_t total; /* of the moves, if numbers are counts */
    int first_number;
    int last_number;
    size_t lines;    /* that have moves */
    Span first_word; /* that is in no label */
    Span place;      /* of the first thing that is no move */
    const char *cause;
} MoveReader;

static const char no_direction[] = "is not U, D, L or R";
static const char lone_number[] = "is a number without a direction; write R2 for R twice";
static const char too_many[] = "the list is longer than the limit of 50 million moves";

static bool refuse(MoveReader *reader, Span place, const char *cause) {
    reader->place = place;
    reader->cause = cause;
    return false;
}

void move_list_free(MoveList *list) {
    free(list->moves);
    *list = (MoveList){0};
}

/* ---- Moves ---- */

/* Rules out the readings that the number does not suit, and says whether any is left. */
static bool take_meaning(MoveReader *reader, int number, bool touches) {
    MoveList *list = &reader->list;
    const bool may_be_length = list->length == 0 && reader->alphabet == IN_TILES;
    const bool is_count = number >= 1 && number <= MOVE_LIST_MAX_COUNT;
    list->may_be_counts &= number == ABSENT || (touches && is_count);
    list->may_be_tiles &= is_count || may_be_length;
    list->may_be_steps &=
        reader->alphabet != IN_TILES && (list->length > 0 ? number == reader->last_number + 1
                                                          : number == 1 || (!number && !touches));
    reader->first_number = list->length == 0 ? number : reader->first_number;
    reader->last_number = number;
    if (!list->may_be_counts && !list->may_be_tiles && !list->may_be_steps)
        return false;
    reader->total += list->may_be_counts && is_count ? number : 1;
    return true;
}

static bool add_move(MoveReader *reader, Move direction, int number, bool touches, Span place) {
    MoveList *list = &reader->list;
    if (!take_meaning(reader, number, touches)) {
        if (reader->alphabet == IN_TILES)
            return refuse(reader, place, "is no tile");
        if (touches && (number < 1 || number > MOVE_LIST_MAX_COUNT))
            return refuse(reader, place, "has a count outside 1 to 99");
        return refuse(reader, place,
                      "is not numbered as the moves before it; write R2 for R twice");
    }
    if (reader->total > MOVE_LIST_MAX_MOVES)
        return refuse(reader, place, too_many);
    if (list->length == reader->capacity) {
        const size_t capacity = max_u64(FIRST_CAPACITY, 2 * reader->capacity);
        WrittenMove *moves = realloc(list->moves, capacity * sizeof *moves);
        if (!moves)
            return refuse(reader, place, "is more than there is memory for");
        list->moves = moves;
        reader->capacity = capacity;
    }
    list->moves[list->length++] = (WrittenMove){
        (uint8_t)direction, (uint8_t)(number == ABSENT ? NO_NUMBER : min_int(number, NO_NUMBER))};
    return true;
}

/* Numbers follow their letters, as in "r2dl", unless the word begins with one, as "2rdl" does.
 * `beside` is a number that stands apart from the word. */
static bool add_word(MoveReader *reader, MoveWord word, int beside) {
    const bool numbers_lead = word.number != ABSENT;
    for (Span rest = word.text; rest.at < rest.end;) {
        const Span place = rest;
        int number = numbers_lead ? span_take_number(&rest) : ABSENT;
        const Move direction = span_take_direction(&rest, reader->alphabet);
        if (direction == MOVE_NONE)
            return refuse(reader, place, number == ABSENT ? no_direction : lone_number);
        number = numbers_lead ? number : span_take_number(&rest);
        if (!add_move(reader, direction, number == ABSENT ? beside : number, number != ABSENT,
                      place))
            return false;
    }
    return true;
}

/* ---- Lines ---- */

/* A number apart from its move belongs to it, if every move of the line has one. */
static bool has_paired_numbers(const MoveLine *line) {
    return line->words == line->moves && line->numbers > 0 &&
           (line->moves == 1 ? line->numbers < BOARD_NUMBERS : line->numbers == line->moves);
}

/* It is the length of the list, or belongs to the words after it. The 2 of "(RD)2" is neither. */
static bool is_spare_number(MoveLine line, const MoveWord *number, Span rest) {
    MoveWord next;
    const bool is_length = line.numbers == 1 && (size_t)number->number == line.moves &&
                           (number->text.at == line.run.at || !strchr(")*", number->text.at[-1]));
    return line.moves == 1 || is_length ||
           (word_is_present(&line.after) && !move_line_take_word(&line, &rest, &next));
}

static bool add_run(MoveReader *reader, MoveLine line) {
    const bool are_paired = has_paired_numbers(&line);
    MoveWord beside = {.number = ABSENT};
    Span rest = line.run;
    bool ok = true;
    for (MoveWord word; ok && move_line_take_word(&line, &rest, &word);) {
        if (word.kind == WORD_MOVES) {
            Span ahead = rest;
            if (are_paired && !line.numbers_lead)
                move_line_take_word(&line, &ahead, &beside);
            ok = add_word(reader, word, beside.number);
            beside.number = ABSENT;
        } else if (reader->alphabet == IN_TILES) {
            ok = add_move(reader, MOVE_NONE, word.number, false, word.text);
        } else if (are_paired) {
            beside = word;
        } else {
            ok = is_spare_number(line, &word, rest) || refuse(reader, word.text, lone_number);
        }
    }
    return ok;
}

/* A mistyped word is added like any other, so that its refusal names the place. */
static bool add_line(MoveReader *reader, MoveLine line) {
    if (!reader->first_word.at)
        reader->first_word = line.first_word;
    if (line.moves > MOVE_LIST_MAX_MOVES) {
        reader->total = line.moves;
        return refuse(reader, line.run, too_many);
    }
    if (move_line_is_mistyped(&line, &line.before))
        return add_word(reader, line.before, ABSENT);
    const bool is_length = reader->alphabet == IN_TILES && line.moves == 1 && reader->lines == 1 &&
                           reader->list.length > 1;
    if (is_length || !move_line_has_moves(&line))
        return true;
    reader->lines++;
    const bool has_fault = line.goes_on || move_line_is_mistyped(&line, &line.after);
    return add_run(reader, line) && (!has_fault || add_word(reader, line.after, ABSENT));
}

/* ---- The text ---- */

/* A program may print its solution as one list, and again with a line for each move. */
static void drop_repetition(MoveReader *reader) {
    MoveList *list = &reader->list;
    const size_t half = list->length / 2;
    if (half > 1 && list->length % 2 == 0 && reader->lines == half + 1 &&
        memcmp(list->moves, list->moves + half, half * sizeof *list->moves) == 0)
        list->length = half;
}

static MoveReader read_in(Span text, Alphabet alphabet) {
    MoveReader reader = {.alphabet = alphabet, .list = {NULL, 0, true, true, true, false}};
    while (text.at < text.end && add_line(&reader, move_line_take(&text, alphabet))) {
    }
    if (!reader.cause)
        drop_repetition(&reader);
    MoveList *list = &reader.list;
    list->may_begin_with_length =
        alphabet == IN_TILES && list->length > 0 && (size_t)reader.first_number == list->length - 1;
    return reader;
}

/* Arrows that all point right are more likely to join tiles, as in "8 > 6 > 3". */
static bool is_surely_arrows(const MoveList *list) {
    for (size_t i = 0; i < list->length; i++) {
        if (list->moves[i].direction != MOVE_RIGHT)
            return true;
    }
    return false;
}

static MoveReader read_in_any(Span text) {
    MoveReader letters = read_in(text, IN_LETTERS);
    if (letters.total > 0 || (letters.cause && letters.cause != no_direction))
        return letters;
    MoveReader arrows = read_in(text, IN_ARROWS);
    if (is_surely_arrows(&arrows.list) || arrows.total > MOVE_LIST_MAX_MOVES)
        return arrows;
    MoveReader tiles = letters.cause ? letters : read_in(text, IN_TILES);
    const bool is_arrows = arrows.list.length > 0 && tiles.list.length <= 1;
    move_list_free(is_arrows ? &tiles.list : &arrows.list);
    return is_arrows ? arrows : tiles;
}

static bool names_moves(Scanner name) {
    return text_is_among(name, " moves path solution actions path_to_goal ");
}

/* The fields of the text's first record, if it is a JSON object or a table with such a column. */
static bool find_record(Span text, Fields *fields) {
    Scanner rest = scanner_of(text.at, (size_t)(text.end - text.at));
    *fields = fields_of_json(rest);
    fields->most_bytes = TEXT_INPUT_MAX_BYTES;
    Table table;
    if (is_at_json_object(text.at, text.end))
        return true;
    if (!table_read_header(&table, rest, names_moves))
        return false;
    scanner_move_to(&rest, table.header.end);
    scanner_next(&rest);
    *fields = fields_of_row(&table, rest);
    return true;
}

static bool is_last_record(Fields fields) {
    for (Field field; fields_next(&fields, &field);) {
    }
    Token next = scanner_next(&fields.rest);
    while (next.kind != TOKEN_END && next.kind != TOKEN_WORD)
        next = scanner_next(&fields.rest);
    return next.kind == TOKEN_END;
}

/* Narrows a record, such as `solve` prints, to the field that has the moves. A table with a row for
 * each move is left whole. Fails if there are several lists. */
static bool narrow_to_field(Span *text, Field *field) {
    Fields fields;
    for (bool is_record = find_record(*text, &fields); is_record && fields_next(&fields, field);) {
        const Span value = {field->value.at, field->value.end};
        Span rest = value;
        MoveWord word;
        if (!names_moves(field->name))
            continue;
        const bool is_one_word = span_take_word(&rest, IN_LETTERS, &word) && rest.at == rest.end;
        if (is_one_word && word.kind == WORD_NUMBER)
            continue;
        if (!is_last_record(fields))
            return fields.table.delimiter && is_one_word && word.moves == 1;
        *text = value;
        break;
    }
    return true;
}

static bool has_empty_list(Span text) {
    for (const char *at = text.at; at + 1 < text.end; at++) {
        if (at[0] == '[' && at[1] == ']')
            return true;
    }
    return false;
}

bool move_list_read(MoveList *list, const char *text, size_t length, Text *error) {
    Span moves = {text, text + length};
    Field field;
    if (!narrow_to_field(&moves, &field))
        return text_fail(error, "there is more than one record with moves");
    MoveReader reader = read_in_any(moves);
    if (!reader.cause && reader.list.length == 0 && reader.first_word.at && !has_empty_list(moves))
        refuse(&reader, reader.first_word, no_direction);
    *list = reader.list;
    if (!reader.cause)
        return true;
    const Figure excerpt =
        notation_excerpt(reader.place.at, (size_t)(reader.place.end - reader.place.at));
    move_list_free(list);
    if (reader.cause == too_many)
        return text_fail(error, too_many);
    return text_fail(error, "move %zu, at \"%s\", %s", reader.total + 1, excerpt.text,
                     reader.cause);
}
