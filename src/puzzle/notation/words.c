/* What one word can be: a number, a letter, a blank, or a cell in each character. */
#include "puzzle/notation/line.h"

#include <string.h>

enum {
    MAX_NUMBER_DIGITS = 9, /* so that it fits an int */
    MAX_SIDE_DIGITS = 2,
    LAST_HEX_LETTER = 'f',
};

static const char blank_marks[] = "_*.-?";
static const char decimal_digits[] = "0123456789";

static bool is_blank_mark(int symbol) {
    return symbol != '\0' && strchr(blank_marks, symbol);
}

static bool names_blank(const char *spelling) {
    if (symbol_is_digit(spelling[0]))
        return false;
    return word_is_among(spelling, " -1 xx none null nil blank empty nan ") ||
           spelling[strspn(spelling, blank_marks)] == '\0';
}

/* Takes "e+01" from the end of a number, and gives 1. No tile needs more. */
static int take_exponent(const char **at) {
    const char *text = *at;
    if (text[0] != 'e' || text[1] != '+' || !symbol_is_digit(text[2]))
        return 0;
    text += 2 + strspn(text + 2, "0");
    const int exponent = *text == '1';
    *at = text + exponent;
    return exponent;
}

/* A whole number, also as programs print one that they hold as a float: 12., 12.0, 1.2e+01. */
static int number_of(const char *spelling) {
    const size_t whole = strspn(spelling, decimal_digits);
    if (whole == 0 || whole > MAX_NUMBER_DIGITS)
        return NOT_A_TILE;
    const char *fraction = spelling + whole + (spelling[whole] == '.');
    const char *fraction_end = fraction + strspn(fraction, decimal_digits);
    const char *rest = fraction_end;
    const int exponent = whole == 1 ? take_exponent(&rest) : 0;
    int number = 0;
    for (size_t i = 0; i < whole; i++)
        number = number * 10 + (spelling[i] - '0');
    if (exponent > 0)
        number = number * 10 + (fraction < fraction_end ? *fraction++ - '0' : 0);
    return *rest == '\0' && fraction + strspn(fraction, "0") >= fraction_end ? number : NOT_A_TILE;
}

static int cell_of_symbol(int symbol) {
    if (symbol_is_digit(symbol))
        return symbol - '0';
    if (symbol_is_letter(symbol))
        return cell_of_letter(symbol);
    return is_blank_mark(symbol) ? BLANK : NOT_A_TILE;
}

int word_cell_at(const Word *word, int index) {
    return cell_of_symbol((unsigned char)word->spelling.text[index]);
}

static int cell_of(const Word *word) {
    if (word->length >= FIGURE_CAPACITY)
        return NOT_A_TILE;
    if (word->length == 1)
        return word_cell_at(word, 0);
    return names_blank(word->spelling.text) ? BLANK : number_of(word->spelling.text);
}

typedef struct {
    int capitals;
    int small_letters;
    int beyond_hex; /* letters that are neither hexadecimal digits nor x */
    int marks;
    int foreign; /* beyond ASCII */
} SymbolCounts;

static void count_symbol(Word *word, SymbolCounts *counts, int symbol) {
    const int lower = symbol_lower(symbol);
    if (word->length < FIGURE_CAPACITY - 1)
        word->spelling.text[word->length] = (char)lower;
    word->length++;
    word->digits += symbol_is_digit(symbol);
    counts->capitals += lower != symbol;
    counts->small_letters += symbol_is_letter(symbol) && lower == symbol;
    counts->beyond_hex += symbol_is_letter(symbol) && lower > LAST_HEX_LETTER && lower != 'x';
    counts->marks += !symbol_is_digit(symbol) && is_blank_mark(symbol);
    counts->foreign += symbol == SYMBOL_OTHER;
}

/* "Start", "8-puzzle" and "2016-09-02" are none. One stray letter among digits is a mistake in it.
 */
static bool may_be_digits(const Word *word, const SymbolCounts *counts) {
    const int letters = counts->capitals + counts->small_letters;
    if (word->length >= FIGURE_CAPACITY || word->digits + letters + counts->marks < word->length ||
        counts->marks > 1)
        return false;
    if (word->digits > 0)
        return letters == 1 || counts->beyond_hex == 0;
    return counts->capitals == 0 || counts->small_letters == 0;
}

/* Where the digits of a board end, before the ".0" of a spreadsheet or a full stop. */
static const char *end_of_digits(const char *at, const char *end) {
    const char *stop = at;
    while (stop < end && symbol_is_digit(*stop))
        stop++;
    const bool is_float = end - stop == 2 && stop[1] == '0';
    const bool is_sentence = end - stop == 1 && memchr(at, '0', (size_t)(stop - at));
    return stop - at >= BOARD_DIGITS && (is_float || is_sentence) && *stop == '.' ? stop : end;
}

/* It leaves out the 0x of hexadecimal, which as two cells would be two blanks. */
void word_read(Word *word, Token token, const char *text_end) {
    *word = (Word){.token = token, .cell = token.kind == TOKEN_EMPTY ? BLANK : NOT_A_TILE};
    if (token.kind != TOKEN_WORD)
        return;
    const char *at = token.text;
    const char *end = end_of_digits(at, at + token.length);
    if (token.length > MAX_SIDE && at[0] == '0' && symbol_lower(at[1]) == 'x')
        at += 2;
    SymbolCounts counts = {0};
    while (at < end)
        count_symbol(word, &counts, symbol_take(&at, end));
    word->has_room_after = end < text_end && *end == ' ';
    word->cell = cell_of(word);
    word->may_be_digits = may_be_digits(word, &counts);
    word->is_wordy = counts.capitals + counts.small_letters + counts.foreign > 0;
}

bool word_is_size(const Word *word) {
    const size_t columns = strspn(word->spelling.text, decimal_digits);
    const int rows = word->digits - (int)columns;
    return word->digits + 1 == word->length && word->spelling.text[columns] == 'x' &&
           columns >= 1 && columns <= MAX_SIDE_DIGITS && rows >= 1 && rows <= MAX_SIDE_DIGITS;
}

bool word_is_number(const Word *word) {
    return word->digits > 0 && word->cell != NOT_A_TILE;
}

bool word_is_long(const Word *word) {
    return word->digits >= BOARD_DIGITS || (word->may_be_digits && word->length > BOARD_DIGITS);
}
