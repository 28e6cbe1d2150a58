/* Lists of moves: letters, names or arrows, run together or set apart by any punctuation. */
#include "tilescope/puzzle/notation.h"

#include "puzzle/notation/raw_board.h"

#include <string.h>

enum { MAX_REPEATS = 99 };

/* In the order of Move. */
static const char *const direction_names[][MOVE_COUNT] = {
    {"up", "down", "left", "right"},
    {"north", "south", "west", "east"},
    {"u", "d", "l", "r"},
};
static const char *const enum_names[] = {"move.", "direction.", "action."};
static const char ascii_arrows[MOVE_COUNT] = {'^', 'v', '<', '>'};

/* A list is written in arrows or in letters, so that "U -> L" is two moves and not three. */
typedef enum { IN_ARROWS, IN_LETTERS } Alphabet;

typedef struct {
    const char *at;
    const char *end;
} Cursor;

typedef struct {
    Alphabet alphabet;
    MovesOf of;
    uint8_t *moves; /* NULL while they are only counted */
    size_t length;
    Cursor place; /* of the first thing that is no move */
    const char *cause;
} MoveList;

/* ---- Within a word ---- */

static int take(Cursor *cursor) {
    return cursor->at < cursor->end ? symbol_lower(symbol_take(&cursor->at, cursor->end)) : '\0';
}

static int peek(Cursor cursor) {
    return take(&cursor);
}

static bool take_spelling(Cursor *cursor, const char *spelling) {
    Cursor ahead = *cursor;
    for (; *spelling; spelling++) {
        if (take(&ahead) != *spelling)
            return false;
    }
    *cursor = ahead;
    return true;
}

static Move take_arrow(Cursor *cursor) {
    const int symbol = peek(*cursor);
    for (int move = 0; move < MOVE_COUNT; move++) {
        if (symbol == SYMBOL_ARROW_UP + move || symbol == ascii_arrows[move]) {
            take(cursor);
            return (Move)move;
        }
    }
    return MOVE_NONE;
}

static Move take_name(Cursor *cursor) {
    for (int names = 0; names < COUNT_OF(direction_names); names++) {
        for (int move = 0; move < MOVE_COUNT; move++) {
            if (take_spelling(cursor, direction_names[names][move]))
                return (Move)move;
        }
    }
    return MOVE_NONE;
}

/* Among arrows a dash is refused, since "^ -> <" has two meanings. */
static void skip_joiners(Cursor *cursor, Alphabet alphabet) {
    for (;; take(cursor)) {
        const int symbol = peek(*cursor);
        const bool leads_on = symbol == '-' || symbol == '>' || symbol == SYMBOL_ARROW_RIGHT;
        if (symbol != '.' && symbol != '*' && !(alphabet == IN_LETTERS && leads_on))
            return;
    }
}

/* 1 if there is no count. One that is too large stays too large. */
static int take_count(Cursor *cursor) {
    if (!symbol_is_digit(peek(*cursor)))
        return 1;
    int count = 0;
    while (symbol_is_digit(peek(*cursor))) {
        const int digit = take(cursor) - '0';
        count = count > MAX_REPEATS ? count : count * 10 + digit;
    }
    return count;
}

static bool refuse(MoveList *list, Cursor place, const char *cause) {
    list->place = place;
    list->cause = cause;
    return false;
}

/* Counts follow their letters, as in "r2dl", unless the word begins with one, as "2rdl" does. */
static bool add_word(MoveList *list, Token word) {
    Cursor cursor = {word.text, word.text + word.length};
    for (int i = 0; i < COUNT_OF(enum_names); i++)
        take_spelling(&cursor, enum_names[i]);
    const bool counts_lead = symbol_is_digit(peek(cursor));
    for (skip_joiners(&cursor, list->alphabet); cursor.at < cursor.end;
         skip_joiners(&cursor, list->alphabet)) {
        const Cursor place = cursor;
        int count = counts_lead ? take_count(&cursor) : 1;
        const Move move = list->alphabet == IN_ARROWS ? take_arrow(&cursor) : take_name(&cursor);
        if (move == MOVE_NONE && symbol_is_digit(peek(place)))
            return refuse(list, place, "is a number without a direction; write R2 for R twice");
        if (move == MOVE_NONE)
            return refuse(list, place, "is not U, D, L or R");
        count = counts_lead ? count : take_count(&cursor);
        if (count < 1 || count > MAX_REPEATS)
            return refuse(list, place, "has a count outside 1 to 99");
        if (list->length + count > NOTATION_MAX_MOVES)
            return refuse(list, place, "is beyond the limit on moves");
        if (list->moves)
            memset(list->moves + list->length,
                   (int)(list->of == MOVES_OF_TILE ? move_opposite(move) : move), count);
        list->length += count;
    }
    return true;
}

/* ---- Words that are no moves ---- */

static bool is_moves(Token word) {
    MoveList arrows = {.alphabet = IN_ARROWS};
    MoveList letters = {.alphabet = IN_LETTERS};
    return (add_word(&letters, word) && letters.length > 0) ||
           (add_word(&arrows, word) && arrows.length > 0);
}

/* Moves past "Solution (3 moves):" or "path =", which begin a line and hold no move. */
static void skip_label(Scanner *scanner) {
    Scanner ahead = *scanner;
    for (Token token = scanner_next(&ahead); token.kind != TOKEN_NEWLINE && token.kind != TOKEN_END;
         token = scanner_next(&ahead)) {
        if (token.kind == TOKEN_WORD && is_moves(token))
            return;
        if (token.kind == TOKEN_COLON)
            *scanner = ahead;
    }
}

/* The number of a step, as in "1. Up" and "2) Left", or a word that only joins moves. */
static bool is_filler(Token token, Scanner rest) {
    static const char *const fillers[] = {"move", "then", "and"};
    Word word;
    word_read(&word, token);
    for (int i = 0; i < COUNT_OF(fillers); i++) {
        if (strcmp(word.spelling.text, fillers[i]) == 0)
            return true;
    }
    if (word.digits == 0 || word.cell == NOT_A_TILE)
        return false;
    const Token next = scanner_next(&rest);
    if (token.symbol == '.')
        return next.kind == TOKEN_WORD || next.kind == TOKEN_TAB;
    const bool is_marked = next.kind == TOKEN_COLON || next.symbol == ')';
    return is_marked && scanner_next(&rest).kind == TOKEN_WORD;
}

/* ---- The list ---- */

static bool add_text(MoveList *list, Scanner scanner) {
    list->length = 0;
    skip_label(&scanner);
    for (Token token = scanner_next(&scanner); token.kind != TOKEN_END;
         token = scanner_next(&scanner)) {
        if (token.kind == TOKEN_NEWLINE)
            skip_label(&scanner);
        /* A name before a bracket is dropped with it, which must not happen to a move. */
        const bool is_named = token.kind == TOKEN_OPEN && token.length > 1;
        token.length -= is_named;
        const bool counts =
            is_named ? is_moves(token) : token.kind == TOKEN_WORD && !is_filler(token, scanner);
        if (counts && !add_word(list, token))
            return false;
    }
    return true;
}

/* Of two failures, the one that came further has understood more. */
static bool count_moves(MoveList *list, Scanner scanner) {
    MoveList arrows = {.alphabet = IN_ARROWS, .of = list->of};
    const bool is_arrows = add_text(&arrows, scanner);
    const bool is_letters = !is_arrows && add_text(list, scanner);
    if (is_arrows || (!is_letters && arrows.length > list->length))
        *list = arrows;
    return is_arrows || is_letters;
}

bool notation_read_moves(const char *text, size_t length, MovesOf of, Path *path, Text *error) {
    const Scanner scanner = scanner_of(text, length);
    MoveList list = {.alphabet = IN_LETTERS, .of = of};
    if (!count_moves(&list, scanner)) {
        const Figure excerpt =
            notation_excerpt(list.place.at, (size_t)(list.place.end - list.place.at));
        return text_fail(error, "move %zu, at \"%s\", %s", list.length + 1, excerpt.text,
                         list.cause);
    }
    if (!path_allocate(path, list.length))
        return text_fail(error, "there is not enough memory for the moves");
    list.moves = path->moves;
    return add_text(&list, scanner);
}
