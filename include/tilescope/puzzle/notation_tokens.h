/* The first stage of reading a board: text becomes tokens, and spaces and comments vanish. */
#ifndef TILESCOPE_PUZZLE_NOTATION_TOKENS_H
#define TILESCOPE_PUZZLE_NOTATION_TOKENS_H

#include "tilescope/puzzle/board.h"

typedef enum {
    TOKEN_WORD, /* any run of characters that mean nothing else */
    TOKEN_COMMA,
    TOKEN_SLASH,
    TOKEN_OPEN, /* any kind of bracket */
    TOKEN_CLOSE,
    TOKEN_NEWLINE, /* a line that holds only a comment gives none */
    TOKEN_END,
} TokenKind;

typedef struct {
    TokenKind kind;
    const char *text;
    size_t length;
} Token;

/* A place in a text. Copy it to look ahead. */
typedef struct {
    const char *at;
    const char *end;
    int line;
    bool in_line; /* the line has given a token */
} Scanner;

Scanner scanner_of(const char *text, size_t length);
Token scanner_next(Scanner *scanner);
TokenKind scanner_peek(Scanner scanner);

/* Moves to the next token that ends no line, and says whether there was an empty line before it. */
bool scanner_skip_empty_lines(Scanner *scanner);

/* The start of any bytes, as one short line of UTF-8 that is safe to put in a message. */
Figure notation_excerpt(const char *text, size_t length);

#endif
