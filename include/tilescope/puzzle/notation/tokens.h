/* The first stage of reading: text becomes tokens, and spaces, quotes and comments vanish. */
#ifndef TILESCOPE_PUZZLE_NOTATION_TOKENS_H
#define TILESCOPE_PUZZLE_NOTATION_TOKENS_H

#include "tilescope/puzzle/board.h"

/* Symbols beyond ASCII. The arrows are in the order of Move. */
enum {
    SYMBOL_ARROW_UP = 0x80,
    SYMBOL_ARROW_DOWN,
    SYMBOL_ARROW_LEFT,
    SYMBOL_ARROW_RIGHT,
    SYMBOL_OTHER,
};

/* Takes one character, and gives the ASCII that it stands for: a space for a no-break space, a bar
 * for the side of a box. `*at` must be before `end`. */
int symbol_take(const char **at, const char *end);

static inline bool symbol_is_digit(int symbol) {
    return symbol >= '0' && symbol <= '9';
}

static inline int symbol_lower(int symbol) {
    return symbol >= 'A' && symbol <= 'Z' ? symbol - 'A' + 'a' : symbol;
}

static inline bool symbol_is_letter(int symbol) {
    return symbol_lower(symbol) >= 'a' && symbol_lower(symbol) <= 'z';
}

typedef enum {
    TOKEN_WORD,  /* any run of characters that mean nothing else */
    TOKEN_EMPTY, /* quotes around nothing, or square brackets around a space */
    TOKEN_COMMA,
    TOKEN_SEMICOLON,
    TOKEN_BAR, /* also TeX's ampersand */
    TOKEN_TAB,
    TOKEN_SLASH, /* also \\ and \n, as they are typed */
    TOKEN_COLON, /* also an equals sign */
    TOKEN_OPEN,  /* any kind of bracket, with the name of a function before it */
    TOKEN_CLOSE,
    TOKEN_NEWLINE, /* a line that holds only a comment gives none */
    TOKEN_END,
} TokenKind;

typedef struct {
    TokenKind kind;
    int symbol; /* the last one, which for a bracket is the bracket */
    const char *text;
    size_t length;
    int line; /* from 1 */
} Token;

/* A place in a text. Copy it to look ahead. */
typedef struct {
    const char *at;
    const char *end;
    int line;
    bool in_line; /* the line has given a token */
    bool in_quotes;
} Scanner;

Scanner scanner_of(const char *text, size_t length);
Token scanner_next(Scanner *scanner);

/* Moves up to the next token, so that `line` is the one it stands on. */
void scanner_skip_comments(Scanner *scanner);

/* The start of any bytes, as one short line of UTF-8 that is safe to put in a message. */
Figure notation_excerpt(const char *text, size_t length);

#endif
