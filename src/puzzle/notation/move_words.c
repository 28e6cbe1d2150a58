#include "puzzle/notation/move_words.h"

#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/notation/fields.h"

#include <string.h>

enum { LARGEST_NUMBER = 1000000000 };

/* In the order of Move. */
static const char *const names[MOVE_COUNT] = {"up", "down", "left", "right"};
static const char *const compass_names[MOVE_COUNT] = {"north", "south", "west", "east"};
static const char ascii_arrows[] = "^v<>";

static const char fillers[] = " move moves moved moving slide then and the to step blank tile "
                              "direction action dir go ";

static inline int take(Span *span) {
    if (span->at == span->end)
        return '\0';
    return symbol_lower((unsigned char)*span->at < 0x80U ? *span->at++
                                                         : symbol_take(&span->at, span->end));
}

static int peek(Span span) {
    return take(&span);
}

static bool take_spelling(Span *span, const char *spelling) {
    Span ahead = *span;
    for (; *spelling; spelling++) {
        if (take(&ahead) != *spelling)
            return false;
    }
    *span = ahead;
    return true;
}

Move span_take_direction(Span *word, Alphabet alphabet) {
    Span ahead = *word;
    const int symbol = take(&ahead);
    for (Move move = 0; move < MOVE_NONE && alphabet != IN_TILES; move++) {
        const bool is_arrow = symbol == SYMBOL_ARROW_UP + (int)move || symbol == ascii_arrows[move];
        if (alphabet == IN_ARROWS ? is_arrow : symbol == names[move][0]) {
            take_spelling(&ahead, alphabet == IN_ARROWS ? "" : names[move] + 1);
            *word = ahead;
            return move;
        }
    }
    for (Move move = 0; move < MOVE_NONE && alphabet == IN_LETTERS; move++) {
        if (take_spelling(word, compass_names[move]))
            return move;
    }
    return MOVE_NONE;
}

/* One that is too large stays too large. */
int span_take_number(Span *word) {
    int number = ABSENT;
    while (symbol_is_digit(peek(*word)))
        number = min_int(max_int(number, 0), LARGEST_NUMBER / 10) * 10 + (take(word) - '0');
    return number;
}

bool span_is_among(Span word, const char *list) {
    return text_is_among(scanner_of(word.at, (size_t)(word.end - word.at)), list);
}

/* Among arrows a dash joins nothing, since "^ -> <" has two meanings. */
static bool is_separator(int symbol, Alphabet alphabet) {
    if (symbol_is_letter(symbol) || symbol_is_digit(symbol))
        return false;
    if (symbol == '-' || symbol == '>' || symbol == '<' || symbol == SYMBOL_ARROW_RIGHT)
        return alphabet != IN_ARROWS;
    return symbol <= ' ' ||
           (symbol < SYMBOL_ARROW_UP && strchr(",;|&/\\:=[](){}\"'`.*_!#", symbol));
}

static bool is_move_letter(char byte) {
    const int letter = symbol_lower(byte);
    return letter == 'u' || letter == 'd' || letter == 'l' || letter == 'r';
}

bool span_take_word(Span *line, Alphabet alphabet, MoveWord *word) {
    Span rest = *line;
    while (rest.at < rest.end && is_separator(peek(rest), alphabet))
        take(&rest);
    *word = (MoveWord){.text.at = rest.at, .number = span_take_number(&rest)};
    /* No name has one of these as its second letter. The limit on moves is soon reached this way.
     */
    for (; alphabet == IN_LETTERS && rest.end - rest.at > 1 && is_move_letter(rest.at[0]) &&
           is_move_letter(rest.at[1]);
         rest.at++)
        word->moves++;
    for (; span_take_direction(&rest, alphabet) != MOVE_NONE; span_take_number(&rest))
        word->moves++;
    const char *moves_end = rest.at;
    if (word->moves == 0 && word->number != ABSENT && rest.end - rest.at > 1 && rest.at[0] == '.' &&
        symbol_is_digit(rest.at[1]))
        rest.at++; /* a fraction is one word */
    while (!is_separator(peek(rest), alphabet))
        take(&rest);
    line->at = word->text.end = rest.at;
    if (rest.at == moves_end)
        word->kind = word->moves > 0 ? WORD_MOVES : WORD_NUMBER;
    else
        word->kind = span_is_among(word->text, fillers) ? WORD_FILLER : WORD_OTHER;
    return word->text.end > word->text.at;
}

static bool is_near_name(Span word, const char *name) {
    const int length = (int)strlen(name);
    int shared = 0;
    int others = 0;
    for (Span rest = word; rest.at < rest.end && others < length;) {
        const bool is_shared = strchr(name, take(&rest));
        shared += is_shared;
        others += !is_shared;
    }
    return peek(word) == name[0] && shared + 1 >= length && shared + others <= length + 1 &&
           others <= 1;
}

bool span_is_mistyped_move(Span word) {
    if (span_is_among(word, " done "))
        return false;
    size_t length = 0;
    size_t moves = 0;
    for (Span rest = word; rest.at < rest.end; length++) {
        const int symbol = take(&rest);
        moves += symbol >= SYMBOL_ARROW_UP ? symbol < SYMBOL_OTHER : strchr("udlr", symbol) != NULL;
    }
    bool is_near = length > 1 && peek(word) == 'x' && symbol_is_digit(word.end[-1]);
    for (Move move = 0; move < MOVE_NONE; move++)
        is_near |= length > 1 && is_near_name(word, names[move]);
    return is_near || (length > 0 && 3 * moves >= 2 * length);
}
