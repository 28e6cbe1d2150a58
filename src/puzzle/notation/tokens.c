/* Splits text into tokens: words, separators, brackets and line ends. Spaces, quotes and
 * comments are skipped. */
#include "tilescope/puzzle/notation/tokens.h"

#include <string.h>

enum { END_OF_TEXT = -1, DOS_END_OF_FILE = 0x1a };

static int peek(const Scanner *scanner) {
    const char *at = scanner->at;
    return at < scanner->end ? symbol_take(&at, scanner->end) : END_OF_TEXT;
}

static int take(Scanner *scanner) {
    return scanner->at < scanner->end ? symbol_take(&scanner->at, scanner->end) : END_OF_TEXT;
}

static bool goes_on_with(const Scanner *scanner, const char *prefix) {
    const size_t length = strlen(prefix);
    return (size_t)(scanner->end - scanner->at) >= length &&
           memcmp(scanner->at, prefix, length) == 0;
}

static bool is_space(int symbol) {
    return symbol == ' ' || symbol == '\f' || symbol == '\v' || symbol == DOS_END_OF_FILE;
}

static bool is_quote(int symbol) {
    return symbol == '"' || symbol == '\'' || symbol == '`';
}

static TokenKind kind_of(int symbol) {
    switch (symbol) {
    case END_OF_TEXT:
        return TOKEN_END;
    case ',':
        return TOKEN_COMMA;
    case ';':
        return TOKEN_SEMICOLON;
    case '|':
    case '&':
        return TOKEN_BAR;
    case '\t':
        return TOKEN_TAB;
    case '/':
    case '\\':
        return TOKEN_SLASH;
    case ':':
    case '=':
        return TOKEN_COLON;
    case '[':
    case '(':
    case '{':
        return TOKEN_OPEN;
    case ']':
    case ')':
    case '}':
        return TOKEN_CLOSE;
    case '\r':
    case '\n':
        return TOKEN_NEWLINE;
    default:
        return TOKEN_WORD;
    }
}

static void pass_newline(Scanner *scanner) {
    if (take(scanner) == '\r' && peek(scanner) == '\n')
        take(scanner);
    scanner->line++;
    scanner->in_line = false;
    scanner->in_quotes = false;
}

/* ---- What vanishes ---- */

/* These begin as a comment does, and to drop their row as one could leave a smaller board. */
static size_t length_of_spreadsheet_error(const Scanner *scanner) {
    static const char *const errors[] = {"#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!"};
    for (int i = 0; i < COUNT_OF(errors); i++) {
        if (goes_on_with(scanner, errors[i]))
            return strlen(errors[i]);
    }
    return 0;
}

/* "//" must stand apart to begin a comment, or a doubled slash would silently drop rows. */
static bool is_at_comment(const Scanner *scanner, int symbol, bool stands_apart) {
    if (symbol == '#')
        return length_of_spreadsheet_error(scanner) == 0;
    return (symbol == '/' && stands_apart && goes_on_with(scanner, "//")) ||
           (symbol == '`' && !scanner->in_line && goes_on_with(scanner, "```"));
}

static void skip_comment(Scanner *scanner) {
    while (kind_of(peek(scanner)) != TOKEN_NEWLINE && peek(scanner) != END_OF_TEXT)
        take(scanner);
    if (!scanner->in_line && peek(scanner) != END_OF_TEXT)
        pass_newline(scanner);
}

/* The end of the TOKEN_EMPTY that begins here, or NULL if none does. */
static const char *end_of_empty(const Scanner *scanner, int symbol) {
    if (symbol != '[' && (!is_quote(symbol) || scanner->in_quotes))
        return NULL;
    Scanner ahead = *scanner;
    take(&ahead);
    const bool has_space = is_space(peek(&ahead));
    while (is_space(peek(&ahead)))
        take(&ahead);
    const int closer = take(&ahead);
    return (symbol == '[' ? has_space && closer == ']' : closer == symbol) ? ahead.at : NULL;
}

/* Returns the symbol that it stops at. */
static int skip_to_token(Scanner *scanner) {
    const bool follows_tab = scanner->in_line && scanner->at[-1] == '\t';
    for (bool stands_apart = !scanner->in_line || follows_tab;; stands_apart = true) {
        const int symbol = peek(scanner);
        if (is_at_comment(scanner, symbol, stands_apart)) {
            skip_comment(scanner);
        } else if (is_space(symbol) || (is_quote(symbol) && !end_of_empty(scanner, symbol))) {
            scanner->in_quotes ^= is_quote(symbol);
            take(scanner);
        } else {
            return symbol;
        }
    }
}

/* ---- Tokens ---- */

static bool continues_word(int symbol) {
    return kind_of(symbol) == TOKEN_WORD && !is_space(symbol) && !is_quote(symbol) && symbol != '#';
}

/* A name that touches a bracket, as in "np.array(", is part of that bracket. */
static void finish_word(Scanner *scanner, Token *token) {
    const bool is_name = symbol_is_letter(token->symbol);
    while (continues_word(peek(scanner)))
        token->symbol = take(scanner);
    if (is_name && kind_of(peek(scanner)) == TOKEN_OPEN) {
        token->kind = TOKEN_OPEN;
        token->symbol = take(scanner);
    }
}

static void finish_token(Scanner *scanner, Token *token) {
    const char *empty_end = end_of_empty(scanner, token->symbol);
    scanner->in_line = true;
    if (token->symbol == '#')
        scanner->at += length_of_spreadsheet_error(scanner);
    else
        take(scanner);
    if (empty_end) {
        token->kind = TOKEN_EMPTY;
        scanner->at = empty_end;
    } else if (token->kind == TOKEN_WORD) {
        finish_word(scanner, token);
    } else if (token->symbol == '\\' && (peek(scanner) == '\\' || peek(scanner) == 'n')) {
        take(scanner);
    }
}

Scanner scanner_of(const char *text, size_t length) {
    return (Scanner){.at = text, .end = text + length, .line = 1};
}

Token scanner_next(Scanner *scanner) {
    const int symbol = skip_to_token(scanner);
    Token token = {
        .kind = kind_of(symbol), .symbol = symbol, .text = scanner->at, .line = scanner->line};
    if (token.kind == TOKEN_NEWLINE)
        pass_newline(scanner);
    else if (token.kind != TOKEN_END)
        finish_token(scanner, &token);
    token.length = (size_t)(scanner->at - token.text);
    return token;
}

void scanner_skip_comments(Scanner *scanner) {
    skip_to_token(scanner);
}
