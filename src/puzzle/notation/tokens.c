/* Splits text into tokens: words, separators, brackets, comments and line ends. Spaces and quotes
 * are skipped, and so is the markup of TeX, of HTML and of a terminal's colours. */
#include "tilescope/puzzle/notation/tokens.h"

#include <string.h>

enum { END_OF_TEXT = -1, DOS_END_OF_FILE = 0x1a, ESCAPE = 0x1b, TAB_COLUMNS = 8 };

static int peek(const Scanner *scanner) {
    const char *at = scanner->at;
    return at < scanner->end ? symbol_take(&at, scanner->end) : END_OF_TEXT;
}

static int take(Scanner *scanner) {
    scanner->column++;
    return scanner->at < scanner->end ? symbol_take(&scanner->at, scanner->end) : END_OF_TEXT;
}

bool scanner_goes_on_with(const Scanner *scanner, const char *prefix) {
    const size_t length = strlen(prefix);
    return (size_t)(scanner->end - scanner->at) >= length &&
           memcmp(scanner->at, prefix, length) == 0;
}

/* Passes any symbols of `set`, and says whether there were some. */
static bool take_all(Scanner *scanner, const char *set) {
    const char *start = scanner->at;
    while (peek(scanner) > 0 && strchr(set, symbol_lower(peek(scanner))))
        take(scanner);
    return scanner->at > start;
}

bool word_is_among(const char *word, const char *list) {
    const size_t length = strlen(word);
    for (const char *at = list; length > 0 && (at = strstr(at + 1, word));) {
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    }
    return false;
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
    case '<':
    case '>':
    case SYMBOL_ARROW_RIGHT:
    case SYMBOL_ARROW_DOWN:
    case SYMBOL_ARROW_LEFT:
        return TOKEN_ARROW;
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
    if (!scanner->in_line)
        scanner->brackets = (Brackets){0};
    scanner->line++;
    scanner->column = 0;
    scanner->in_line = false;
    scanner->in_quotes = false;
}

/* ---- What vanishes ---- */

/* These begin as a comment does, and to drop their row as one could leave a smaller board. */
static size_t length_of_spreadsheet_error(const Scanner *scanner) {
    static const char *const errors[] = {"#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!"};
    for (int i = 0; i < COUNT_OF(errors); i++) {
        if (scanner_goes_on_with(scanner, errors[i]))
            return strlen(errors[i]);
    }
    return 0;
}

/* "Case #1" and Lisp's "#2A(" begin no comment, and "//" must stand apart to begin one, or a
 * doubled slash would silently drop rows. */
static bool is_at_comment(const Scanner *scanner, int symbol) {
    const char *at = scanner->at;
    if (symbol == '#') {
        /* Only without a tab before it does the column tell that there are three bytes to look at.
         */
        const bool numbers_a_name = scanner->column > 2 && at[-1] != '\t' &&
                                    at + 1 < scanner->end && symbol_is_digit(at[1]) &&
                                    symbol_is_letter(at[-2]) && symbol_is_letter(at[-3]);
        return !numbers_a_name && !scanner_goes_on_with(scanner, "#2A(") &&
               length_of_spreadsheet_error(scanner) == 0;
    }
    if (symbol == '/' && scanner_goes_on_with(scanner, "//"))
        return !scanner->in_line || at[-1] == '\t' || is_space(at[-1]) || is_quote(at[-1]);
    return !scanner->in_line &&
           (symbol == '%' || (symbol == '`' && scanner_goes_on_with(scanner, "```")));
}

/* Passes "\hline", and gives its name. "\begin" and "\phantom" take their braces along. */
static Figure take_tex_command(Scanner *scanner) {
    Figure name = {{0}};
    take(scanner);
    const int first = peek(scanner);
    if (first > 0 && strchr("[](),;_", first))
        name.text[0] = (char)take(scanner);
    for (int i = 0; first != 'n' && symbol_is_letter(first) && symbol_is_letter(peek(scanner)) &&
                    i < FIGURE_CAPACITY - 1;
         i++)
        name.text[i] = (char)symbol_lower(take(scanner));
    while (word_is_among(name.text, " begin end phantom cline ") && peek(scanner) == '{') {
        while (peek(scanner) >= ' ' && take(scanner) != '}') {
        }
    }
    return name;
}

/* TOKEN_END for a command that means nothing here, and TOKEN_SLASH for what is no command. */
static TokenKind kind_of_tex_command(const char *name) {
    if (word_is_among(name, " begin end "))
        return name[0] == 'b' ? TOKEN_OPEN : TOKEN_CLOSE;
    if (word_is_among(name, " _ square blacksquare box phantom cdot ast star times "))
        return TOKEN_EMPTY;
    if (word_is_among(name, " to mapsto implies ") || strstr(name, "arrow"))
        return TOKEN_ARROW;
    return name[0] ? TOKEN_END : TOKEN_SLASH;
}

/* Passes a colour such as ESC[1;31m, a tag such as <br>, or a TeX command, if one begins here. */
static bool skip_markup(Scanner *scanner, int symbol) {
    if (symbol != '\\' && symbol != '<' && symbol != ESCAPE)
        return false;
    Scanner ahead = *scanner;
    bool is_markup = false;
    if (symbol == '\\') {
        is_markup = kind_of_tex_command(take_tex_command(&ahead).text) == TOKEN_END;
    } else if (take(&ahead) == ESCAPE) {
        is_markup = take_all(&ahead, "[0123456789;") && take(&ahead) == 'm';
        ahead.column = scanner->column;
    } else {
        is_markup = take_all(&ahead, "/bdehiprt") && take(&ahead) == '>';
    }
    if (is_markup)
        *scanner = ahead;
    return is_markup;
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
    for (;;) {
        const int symbol = peek(scanner);
        const bool is_lone_quote =
            is_quote(symbol) && !end_of_empty(scanner, symbol) && !is_at_comment(scanner, symbol);
        if (is_space(symbol) || is_lone_quote || symbol == '$') {
            scanner->in_quotes ^= is_lone_quote;
            take(scanner);
        } else if (!skip_markup(scanner, symbol)) {
            return symbol;
        }
    }
}

/* ---- Tokens ---- */

/* Passes "->" or "==>", if that begins here. */
static bool take_arrow(Scanner *scanner, int symbol) {
    if (symbol != '-' && symbol != '=')
        return false;
    Scanner ahead = *scanner;
    if (!take_all(&ahead, "-=") || take(&ahead) != '>')
        return false;
    *scanner = ahead;
    return true;
}

static bool continues_word(const Scanner *scanner) {
    const int symbol = peek(scanner);
    if (symbol == '-')
        return !scanner_goes_on_with(scanner, "->") && !scanner_goes_on_with(scanner, "-->");
    return kind_of(symbol) == TOKEN_WORD && !is_space(symbol) && !is_quote(symbol) &&
           symbol != '#' && symbol != '$' && symbol != ESCAPE;
}

/* A name that touches a bracket, as in "np.array(", is part of that bracket. */
static void finish_word(Scanner *scanner, Token *token) {
    const bool is_name = symbol_is_letter(token->symbol);
    const size_t error_length = token->symbol == '#' ? length_of_spreadsheet_error(scanner) : 0;
    take(scanner);
    scanner_move_to(scanner, token->text + error_length);
    while (continues_word(scanner))
        token->symbol = take(scanner);
    if (is_name && kind_of(peek(scanner)) == TOKEN_OPEN) {
        token->kind = TOKEN_OPEN;
        token->symbol = take(scanner);
    } else if (scanner->at - token->text == 2 && memcmp(token->text, "to", 2) == 0) {
        token->kind = TOKEN_ARROW;
    }
}

static void finish_token(Scanner *scanner, Token *token) {
    const char *empty_end = end_of_empty(scanner, token->symbol);
    if (is_at_comment(scanner, token->symbol)) {
        token->kind = TOKEN_COMMENT;
        scanner->at = scanner_line_end(scanner);
    } else if (empty_end) {
        token->kind = TOKEN_EMPTY;
        scanner_move_to(scanner, empty_end);
    } else if (take_arrow(scanner, token->symbol)) {
        token->kind = TOKEN_ARROW;
    } else if (token->kind == TOKEN_WORD) {
        finish_word(scanner, token);
    } else if (token->symbol == '\\') {
        token->kind = kind_of_tex_command(take_tex_command(scanner).text);
        if (token->kind == TOKEN_SLASH && (peek(scanner) == '\\' || peek(scanner) == 'n'))
            take(scanner);
    } else if (take(scanner) == '\t') {
        scanner->column += (TAB_COLUMNS - scanner->column % TAB_COLUMNS) % TAB_COLUMNS;
    } else if (token->symbol == '=' || token->symbol == '<') {
        take_all(scanner, token->symbol == '=' ? "=" : "-=");
    }
    scanner->in_line = true;
}

/* A closer that nothing awaits belongs to a number such as "1)". */
static void follow_bracket(Brackets *open, const Token *token) {
    const bool is_list = token->length == 1 || token->symbol == '[';
    if (token->kind == TOKEN_OPEN)
        *open = (Brackets){open->depth + 1, (open->lists & UINT32_MAX >> 1) << 1 | is_list};
    else if (token->kind == TOKEN_CLOSE && open->depth > 0)
        *open = (Brackets){open->depth - 1, open->lists >> 1};
}

Scanner scanner_of(const char *text, size_t length) {
    return (Scanner){.at = text, .end = text + length, .line = 1};
}

Token scanner_next(Scanner *scanner) {
    const int symbol = skip_to_token(scanner);
    Token token = {.kind = kind_of(symbol),
                   .symbol = symbol,
                   .text = scanner->at,
                   .line = scanner->line,
                   .column = scanner->column};
    if (token.kind == TOKEN_NEWLINE)
        pass_newline(scanner);
    else if (token.kind != TOKEN_END)
        finish_token(scanner, &token);
    token.length = (size_t)(scanner->at - token.text);
    follow_bracket(&scanner->brackets, &token);
    token.brackets = scanner->brackets;
    return token;
}

void scanner_move_to(Scanner *scanner, const char *at) {
    while (scanner->at < at) {
        scanner->in_line = true;
        if (kind_of(peek(scanner)) == TOKEN_NEWLINE)
            pass_newline(scanner);
        else
            take(scanner);
    }
}

const char *scanner_line_end(const Scanner *scanner) {
    Scanner ahead = *scanner;
    while (ahead.at < ahead.end && kind_of(peek(&ahead)) != TOKEN_NEWLINE)
        take(&ahead);
    return ahead.at;
}
