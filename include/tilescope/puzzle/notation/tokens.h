/* The first stage of reading: text becomes tokens, and spaces, quotes and markup vanish. */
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
    TOKEN_OPEN,  /* any kind of bracket, with the name of a function before it; TeX's \begin */
    TOKEN_CLOSE,
    TOKEN_ARROW,   /* also an angle bracket, and the word "to" */
    TOKEN_COMMENT, /* up to the end of its line */
    TOKEN_NEWLINE,
    TOKEN_END,
} TokenKind;

/* The brackets that are open at some place. An empty line closes them all. */
typedef struct {
    int depth;
    uint32_t lists; /* a bit for each, the innermost lowest: it holds a list, not arguments */
} Brackets;

typedef struct {
    TokenKind kind;
    int symbol; /* the last one, which for a bracket is the bracket */
    const char *text;
    size_t length;
    int line;          /* from 1 */
    int column;        /* from 0, as the line looks in a font of fixed width */
    Brackets brackets; /* those open after it */
} Token;

/* A place in a text. Copy it to look ahead. */
typedef struct {
    const char *at;
    const char *end;
    int line;
    int column;
    Brackets brackets;
    bool in_line; /* the line has given a token */
    bool in_quotes;
} Scanner;

Scanner scanner_of(const char *text, size_t length);
Token scanner_next(Scanner *scanner);

/* Moves on to `at`, counting the lines on the way. */
void scanner_move_to(Scanner *scanner, const char *at);

/* Where the scanner's line ends, before any line feed or carriage return. */
const char *scanner_line_end(const Scanner *scanner);

bool scanner_goes_on_with(const Scanner *scanner, const char *prefix);

/* Whether `list`, which has a space before and after each of its words, holds this one. */
bool word_is_among(const char *word, const char *list);

/* The start of any bytes, as one short line of UTF-8 that is safe to put in a message. */
Figure notation_excerpt(const char *text, size_t length);

#endif
