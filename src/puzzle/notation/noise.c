/* Which words of a line are cells, right or wrong, and which are labels or noise. */
#include "puzzle/notation/line_reader.h"

#include <string.h>

enum { HEX_ROW = 4 };

/* "DAC" is a row only where there are no numbers, and no word that could not be one. */
static bool may_be_in_letters(const LineReader *reader) {
    for (int i = reader->count - 1; i >= 0 && kind_at(reader, i) != TOKEN_COLON; i--) {
        const Word *word = &reader->words[i];
        if (word->token.kind == TOKEN_WORD && (word->digits > 0 || !word->may_be_digits))
            return false;
    }
    return true;
}

static bool is_whole_word(const Word *word) {
    RawBoard raw;
    raw_board_of_words(&raw, word, 1);
    return raw_board_is_complete(&raw, &NO_CLAIM);
}

/* A word that begins with a digit, such as "6q", is a cell with a mistake. */
static bool could_be_cells(const Word *word, bool in_letters) {
    const char *spelling = word->spelling.text;
    if (word->cell != NOT_A_TILE)
        return word->is_wordy || word->digits > 0 || word->length <= 2 || spelling[0] == '_';
    if (word->digits > 0 && word->may_be_digits)
        return word->digits > 1 || !symbol_is_letter(spelling[0]) || strchr("abcdefx", spelling[0]);
    if (word->digits > 0)
        return !word->is_wordy || 2 * word->digits > word->length;
    if (!word->may_be_digits)
        return word->token.symbol < ' ' || (spelling[0] == '#' && word->length > 1);
    return in_letters || (word->length == HEX_ROW && strspn(spelling, "abcdef_") == HEX_ROW) ||
           (word_is_long(word) && is_whole_word(word));
}

/* The "g" of "g = 3" and the "blank" of "blank at 4" could be cells, but for what follows them. So
 * could the full stop after a bracket. */
static bool is_name(const LineReader *reader, int at) {
    const Word *word = &reader->words[at];
    if (!word->is_wordy)
        return strcmp(word->spelling.text, ".") == 0 && kind_at(reader, at - 1) == TOKEN_CLOSE;
    int next = at + 1;
    while (kind_at(reader, next) == TOKEN_CLOSE)
        next++;
    if (kind_at(reader, next) == TOKEN_COLON)
        return word->digits < BOARD_DIGITS;
    return next < reader->count && reader->words[next].is_noise && word->digits == 0 &&
           word->cell != NOT_A_TILE && !word_is_among(word->spelling.text, " x b ");
}

/* Whether the next word on the side that `step` points to is a number, with only separators before
 * it. */
static bool has_number_beside(const LineReader *reader, int at, int step) {
    TokenKind kind = TOKEN_END;
    do
        kind = kind_at(reader, at += step);
    while ((kind >= TOKEN_COMMA && kind <= TOKEN_SLASH) || kind == TOKEN_NEWLINE);
    return kind == TOKEN_WORD && word_is_number(&reader->words[at]);
}

/* One word in the midst of cells is a cell with a mistake: "4 five 6", "five/413", "[q6, 7". */
static bool stands_among_numbers(const LineReader *reader, int at) {
    const Word *word = &reader->words[at];
    const TokenKind before = kind_at(reader, at - 1);
    const TokenKind after = kind_at(reader, at + 1);
    if (before == TOKEN_WORD && word->token.column > word[-1].token.column + word[-1].length + 2)
        return false; /* it is set apart, as a remark beside a row is */
    const bool on_left = has_number_beside(reader, at, -1);
    const bool on_right = has_number_beside(reader, at, 1);
    return (on_left &&
            (on_right || before == TOKEN_SLASH || (after == TOKEN_CLOSE && word->digits))) ||
           (on_right && (after == TOKEN_SLASH || (before == TOKEN_OPEN && word->digits)));
}

void line_mark_noise(LineReader *reader) {
    TextLine *line = reader->line;
    const bool in_letters = may_be_in_letters(reader);
    int noise = 0;
    line->numbers = (TileSet){.count = 0};
    for (int i = reader->count - 1; i >= 0; i--) {
        Word *word = &reader->words[i];
        const TokenKind kind = word->token.kind;
        word->is_noise =
            kind == TOKEN_COLON ||
            (kind == TOKEN_WORD && (!could_be_cells(word, in_letters) || is_name(reader, i)) &&
             !stands_among_numbers(reader, i));
        noise += word->is_noise * (kind == TOKEN_COLON ? 2 : 1);
        if (word->is_noise && noise == 1)
            line->odd_word = notation_excerpt(word->token.text, word->token.length);
        if (word_is_number(word))
            tile_set_add(&line->numbers, word->cell);
    }
    line->has_words = noise > 0;
    if (noise != 1)
        line->odd_word.text[0] = '\0';
}
