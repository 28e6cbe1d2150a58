/* Reads a list of moves as it is written, line by line.
 *
 * A line's moves are its run of directions and numbers. The words before and after that run are a
 * label, a sentence or statistics, unless one of them looks like a mistyped move. Numbers without
 * directions are tiles if the text has no direction at all, and otherwise counts or boards. */
#include "tilescope/puzzle/move_list.h"

#include "puzzle/notation/fields.h"
#include "puzzle/notation/line.h"
#include "puzzle/notation/move_words.h"
#include "tilescope/base/numbers.h"
#include "tilescope/base/text_input.h"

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

/* ---- One line ---- */

typedef struct {
    Span label;
    Span run;     /* its moves, with the numbers and fillers next to them */
    size_t moves; /* as they are written */
    size_t words; /* that hold them */
    size_t numbers;
    bool numbers_lead;
    bool names_mover; /* it has a word such as "blank" */
    bool has_bracket;
    MoveWord before; /* the nearest other word on each side of the run, or an empty one */
    MoveWord after;
    bool goes_on; /* there are more moves after that */
} MoveLine;

static bool is_present(const MoveWord *word) {
    return word->text.at != NULL;
}

/* "Solution (3 moves):" and "path =" hold no move, except in an aside such as "(U/D/L/R):". */
static const char *end_of_label(Span line, Alphabet alphabet) {
    const char *end = line.at;
    const char *limit = line.at + min_u64((size_t)(line.end - line.at), TEXT_CAPACITY);
    for (const char *at = line.at; at < limit; at++) {
        if (*at != ':' && *at != '=')
            continue;
        MoveWord word;
        size_t numbers = 0;
        const bool is_aside = at > end && at[-1] == ')';
        for (Span part = {end, at}; span_take_word(&part, alphabet, &word);) {
            numbers += word.kind == WORD_NUMBER && alphabet == IN_TILES;
            if (numbers > 1 || (word.kind == WORD_MOVES && (!is_aside || word.text.at == end)))
                return end;
        }
        end = at + 1;
    }
    return end;
}

/* "1." and "2)" number the steps, and "3 moves" counts them. */
static bool is_about_steps(const MoveLine *line, const MoveWord *number, Span rest,
                           Alphabet alphabet) {
    MoveWord next;
    const char mark = rest.at < rest.end ? *rest.at : '\0';
    if (number->text.end - number->text.at >= BOARD_DIGITS)
        return true;
    if (!span_take_word(&rest, alphabet, &next))
        return false;
    if (next.kind == WORD_FILLER && !line->names_mover && span_is_among(next.text, " moves "))
        return true;
    return mark == '.' || mark == ':' || (mark == ')' && !line->has_bracket) ||
           (next.kind == WORD_OTHER && span_is_among(next.text, " steps "));
}

/* Takes the next word that is a direction, a tile or another word. */
static bool take_word(MoveLine *line, Span *rest, Alphabet alphabet, MoveWord *word) {
    while (span_take_word(rest, alphabet, word)) {
        if (word->kind == WORD_FILLER)
            line->names_mover |= span_is_among(word->text, " blank tile step ");
        else if (word->kind != WORD_NUMBER || !is_about_steps(line, word, *rest, alphabet))
            return true;
    }
    return false;
}

static MoveLine line_of(Span text, Alphabet alphabet) {
    Span rest = {end_of_label(text, alphabet), text.end};
    MoveLine line = {.label = {text.at, rest.at},
                     .run = rest,
                     .has_bracket = memchr(rest.at, '(', (size_t)(rest.end - rest.at))};
    for (MoveWord word; !line.goes_on && take_word(&line, &rest, alphabet, &word);) {
        const bool is_move = word.kind == (alphabet == IN_TILES ? WORD_NUMBER : WORD_MOVES);
        if (is_present(&line.after)) {
            line.goes_on = is_move && alphabet != IN_TILES;
        } else if (is_move) {
            line.moves += max_u64(word.moves, 1);
            line.words++;
        } else if (word.kind == WORD_NUMBER) {
            line.numbers++;
            line.numbers_lead |= line.moves == 0;
        } else if (line.moves > 0) {
            line.after = word;
            line.run.end = word.text.at;
        } else {
            line.before = word;
            line.run.at = word.text.end;
            line.numbers = line.numbers_lead = 0;
        }
    }
    return line;
}

/* Whether a word of the label is in `list`; or, without a list, is neither filler nor number. */
static bool label_has(Span label, const char *list) {
    for (MoveWord word; span_take_word(&label, IN_TILES, &word);) {
        if (list ? span_is_among(word.text, list) : word.kind == WORD_OTHER)
            return true;
    }
    return false;
}

/* One "left" in a sentence is no move, and one number after "length:" is no tile. */
static bool has_moves(const MoveLine *line, Alphabet alphabet) {
    const bool is_in_sentence = is_present(&line->before);
    if (line->moves == 0 || label_has(line->label, " order ") ||
        (is_in_sentence && (line->goes_on || span_is_among(line->before.text, " order "))))
        return false;
    if (line->moves > 1)
        return true;
    if (alphabet == IN_TILES) {
        return !is_in_sentence && !is_present(&line->after) && !label_has(line->label, NULL) &&
               !label_has(line->label, " moves ");
    }
    Span run = line->run;
    MoveWord first;
    span_take_word(&run, alphabet, &first);
    return !is_in_sentence ||
           (!is_present(&line->after) && (line->names_mover || *first.text.at < 'a'));
}

/* A capital alone is a mistyped move too, unless it is a name, as in "A*" and "G = 3". */
static bool is_mistyped(const MoveWord *word, Span line) {
    if (!is_present(word))
        return false;
    const char *after = word->text.end;
    after += after < line.end && *after == ' ';
    const bool is_name = after < line.end && strchr("*=:(", *after);
    const bool is_capital =
        word->text.end - word->text.at == 1 && *word->text.at >= 'A' && *word->text.at <= 'Z';
    return !is_name && (is_capital || span_is_mistyped_move(word->text));
}

/* A number belongs to the move next to it. One at either end of a list may be its length. */
static bool add_run(MoveReader *reader, MoveLine line) {
    const bool are_paired =
        line.words == line.moves && line.numbers > 0 &&
        (line.moves == 1 ? line.numbers < BOARD_NUMBERS : line.numbers == line.moves);
    int beside = ABSENT;
    Span rest = line.run;
    for (MoveWord word; take_word(&line, &rest, reader->alphabet, &word);) {
        MoveWord next = {.number = beside};
        Span ahead = rest;
        if (word.kind == WORD_MOVES && are_paired && !line.numbers_lead)
            take_word(&line, &ahead, reader->alphabet, &next);
        const bool is_length = line.numbers == 1 && (size_t)word.number == line.moves &&
                               (word.text.at == line.run.at || !strchr(")*", word.text.at[-1]));
        const bool is_spare =
            are_paired || line.moves == 1 || is_length ||
            (is_present(&line.after) && !take_word(&line, &ahead, reader->alphabet, &next));
        beside = word.kind == WORD_NUMBER && are_paired ? word.number : ABSENT;
        if (word.kind == WORD_MOVES ? !add_word(reader, word, are_paired ? next.number : ABSENT)
            : reader->alphabet == IN_TILES
                ? !add_move(reader, MOVE_NONE, word.number, false, word.text)
                : !is_spare && !refuse(reader, word.text, lone_number))
            return false;
    }
    return true;
}

static bool add_line(MoveReader *reader, Span text) {
    MoveLine line = line_of(text, reader->alphabet);
    MoveWord first;
    Span rest = {line.label.end, text.end};
    const bool has_word = reader->first_word.at == NULL || line.moves == 0;
    const bool is_one_word = has_word && take_word(&line, &rest, reader->alphabet, &first);
    if (is_one_word && !reader->first_word.at)
        reader->first_word = first.text;
    if (line.moves > MOVE_LIST_MAX_MOVES) {
        reader->total = MOVE_LIST_MAX_MOVES + 1;
        return refuse(reader, line.run, too_many);
    }
    const bool is_taken = has_moves(&line, reader->alphabet);
    const bool is_alone = is_one_word && line.moves == 0 &&
                          !take_word(&line, &rest, reader->alphabet, &first) &&
                          !label_has(line.label, NULL);
    if ((is_alone || line.moves > 0) && is_mistyped(&line.before, text))
        return add_word(reader, line.before, ABSENT);
    const bool is_length = reader->alphabet == IN_TILES && line.moves == 1 && reader->lines == 1 &&
                           reader->list.length > 1;
    if (!is_taken || is_length)
        return true;
    reader->lines++;
    if (!add_run(reader, line))
        return false;
    return !(line.goes_on || is_mistyped(&line.after, text)) ||
           add_word(reader, line.after, ABSENT);
}

/* ---- The text ---- */

/* "#" begins a comment, except in "Move #1". */
static Span take_line(Span *text) {
    Span line = {text->at, NULL};
    const char *at = text->at;
    for (; at < text->end && *at != '\n' && *at != '\r'; at++) {
        const char next = at + 1 < text->end ? at[1] : '\0';
        const bool is_comment = (*at == '#' && (at == line.at || !symbol_is_digit(next))) ||
                                (*at == '/' && next == '/' && (at == line.at || at[-1] == ' '));
        line.end = is_comment && !line.end ? at : line.end;
    }
    line.end = line.end ? line.end : at;
    text->at = at + (at < text->end);
    return line;
}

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
    while (text.at < text.end && add_line(&reader, take_line(&text))) {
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

/* Narrows a JSON object or a table, such as `solve` prints, to the field that has the moves. Fails
 * if there are several records. */
static bool find_field(Span *text, Field *field) {
    Scanner rest = scanner_of(text->at, (size_t)(text->end - text->at));
    Fields fields = fields_of_json(rest);
    fields.most_bytes = TEXT_INPUT_MAX_BYTES;
    Table table;
    if (!is_at_json_object(text->at, text->end)) {
        if (!table_read_header(&table, rest, names_moves))
            return true;
        scanner_move_to(&rest, table.header.end);
        scanner_next(&rest);
        fields = fields_of_row(&table, rest);
    }
    while (fields_next(&fields, field)) {
        const Span value = {field->value.at, field->value.end};
        if (!names_moves(field->name) ||
            (value.at < value.end && symbol_is_digit(value.end[-1]) && symbol_is_digit(*value.at) &&
             value.end - value.at <= ROW_NUMBERS))
            continue;
        for (Field other; fields_next(&fields, &other);) {
        }
        Token next = scanner_next(&fields.rest);
        while (next.kind != TOKEN_END && next.kind != TOKEN_WORD)
            next = scanner_next(&fields.rest);
        MoveWord word;
        Span words = value;
        const bool is_one_step = fields.table.delimiter &&
                                 span_take_word(&words, IN_LETTERS, &word) && word.moves == 1 &&
                                 words.at == words.end;
        if (next.kind == TOKEN_END)
            *text = value;
        return next.kind == TOKEN_END || is_one_step;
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
    if (!find_field(&moves, &field))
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
