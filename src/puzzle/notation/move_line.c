#include "puzzle/notation/move_line.h"

#include "puzzle/notation/raw_board.h"
#include "tilescope/base/numbers.h"

#include <string.h>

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
static bool is_about_steps(const MoveLine *line, const MoveWord *number, Span rest) {
    MoveWord next;
    const char mark = rest.at < rest.end ? *rest.at : '\0';
    if (number->text.end - number->text.at >= BOARD_DIGITS)
        return true;
    if (!span_take_word(&rest, line->alphabet, &next))
        return false;
    if (next.kind == WORD_FILLER && !line->names_mover && span_is_among(next.text, " moves "))
        return true;
    return mark == '.' || mark == ':' || (mark == ')' && !line->has_bracket) ||
           (next.kind == WORD_OTHER && span_is_among(next.text, " steps "));
}

bool move_line_take_word(MoveLine *line, Span *rest, MoveWord *word) {
    while (span_take_word(rest, line->alphabet, word)) {
        if (word->kind == WORD_FILLER)
            line->names_mover |= span_is_among(word->text, " blank tile step ");
        else if (word->kind != WORD_NUMBER || !is_about_steps(line, word, *rest))
            return true;
    }
    return false;
}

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

MoveLine move_line_take(Span *lines, Alphabet alphabet) {
    const Span text = take_line(lines);
    Span rest = {end_of_label(text, alphabet), text.end};
    MoveLine line = {.alphabet = alphabet,
                     .text = text,
                     .label = {text.at, rest.at},
                     .run = rest,
                     .has_bracket = memchr(rest.at, '(', (size_t)(rest.end - rest.at))};
    for (MoveWord word; !line.goes_on && move_line_take_word(&line, &rest, &word);) {
        line.first_word = line.first_word.at ? line.first_word : word.text;
        const bool is_move = word.kind == (alphabet == IN_TILES ? WORD_NUMBER : WORD_MOVES);
        line.other_words += !is_move;
        if (word_is_present(&line.after)) {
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
bool move_line_has_moves(const MoveLine *line) {
    const Alphabet alphabet = line->alphabet;
    const bool is_in_sentence = word_is_present(&line->before);
    if (line->moves == 0 || label_has(line->label, " order ") ||
        (is_in_sentence && (line->goes_on || span_is_among(line->before.text, " order "))))
        return false;
    if (line->moves > 1)
        return true;
    if (alphabet == IN_TILES) {
        return !is_in_sentence && !word_is_present(&line->after) && !label_has(line->label, NULL) &&
               !label_has(line->label, " moves ");
    }
    Span run = line->run;
    MoveWord first;
    span_take_word(&run, alphabet, &first);
    return !is_in_sentence ||
           (!word_is_present(&line->after) && (line->names_mover || *first.text.at < 'a'));
}

/* A capital alone is a mistyped move too, unless it is a name, as in "A*" and "G = 3". */
bool move_line_is_mistyped(const MoveLine *line, const MoveWord *word) {
    const bool is_alone = line->other_words == 1 && !label_has(line->label, NULL);
    if (!word_is_present(word) || (line->moves == 0 && !is_alone))
        return false;
    const char *after = word->text.end;
    after += after < line->text.end && *after == ' ';
    const bool is_name = after < line->text.end && strchr("*=:(", *after);
    const bool is_capital =
        word->text.end - word->text.at == 1 && *word->text.at >= 'A' && *word->text.at <= 'Z';
    return !is_name && (is_capital || span_is_mistyped_move(word->text));
}
