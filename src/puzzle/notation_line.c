/* The second stage of reading a board: the tokens of one line become rows of cells. */
#include "tilescope/puzzle/notation_draft.h"

enum {
    MAX_NESTING = 2,
    /* Enough for the largest board with each cell and each bracket on a line of its own. */
    MAX_BRACKETED_LINES = 2 * MAX_CELLS,
    MAX_DIGIT_CELLS = 10,
    MAX_NUMBER_LENGTH = 9, /* so that it fits an int */
};

typedef struct {
    Draft *draft;
    TokenKind previous; /* the last token that ended no line */
    bool row_is_open;
    char closers[MAX_NESTING]; /* the brackets awaited, the innermost last */
    int depth;
} LineParser;

static void note_fault(Draft *draft, const char *fault) {
    if (draft->fault.text[0] == '\0')
        draft->fault = text_of("%s", fault);
}

static void add_cell(Draft *draft, int cell, bool begins_row) {
    if (draft->cell_count == MAX_CELLS) {
        note_fault(draft, "there are too many cells; the largest board is 10x10");
        return;
    }
    if (begins_row)
        draft->row_lengths[draft->row_count++] = 0;
    draft->row_lengths[draft->row_count - 1]++;
    draft->cells[draft->cell_count++] = cell;
}

void draft_append(Draft *draft, const Draft *more) {
    note_fault(draft, more->fault.text);
    draft->has_digits |= more->has_digits;
    const int *cell = more->cells;
    for (int row = 0; row < more->row_count; row++) {
        for (int column = 0; column < more->row_lengths[row]; column++)
            add_cell(draft, *cell++, column == 0);
    }
}

/* ---- Words ---- */

static int cell_of(const char *text, size_t length) {
    if (length == 1 && text[0] == '_')
        return BLANK;
    if (length > MAX_NUMBER_LENGTH)
        return NOT_A_TILE;
    int number = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] < '0' || text[i] > '9')
            return NOT_A_TILE;
        number = number * 10 + (text[i] - '0');
    }
    return number;
}

static bool is_run_of_cells(Token word) {
    for (size_t i = 0; i < word.length; i++) {
        if (cell_of(word.text + i, 1) == NOT_A_TILE)
            return false;
    }
    return true;
}

static bool has_cell_character(Token word) {
    for (size_t i = 0; i < word.length; i++) {
        if (cell_of(word.text + i, 1) != NOT_A_TILE)
            return true;
    }
    return false;
}

static void take_digits(LineParser *parser, Token word) {
    if (word.length > MAX_DIGIT_CELLS) {
        note_fault(parser->draft, "a board of more than 10 cells needs spaces or commas");
        add_cell(parser->draft, NOT_A_TILE, true);
        return;
    }
    for (size_t i = 0; i < word.length; i++)
        add_cell(parser->draft, cell_of(word.text + i, 1), i == 0);
}

/* No board has only one column, so a word that is alone in its row has a cell in each digit. */
static void take_word(LineParser *parser, Token word, const Scanner *rest) {
    parser->draft->has_digits |= has_cell_character(word);
    if (!parser->row_is_open && parser->depth == 0 && is_run_of_cells(word)) {
        const TokenKind next = scanner_peek(*rest);
        if (next != TOKEN_WORD && next != TOKEN_COMMA) {
            take_digits(parser, word);
            return;
        }
    }
    const int cell = cell_of(word.text, word.length);
    if (cell == NOT_A_TILE) {
        note_fault(
            parser->draft,
            text_of("\"%s\" is no tile", notation_excerpt(word.text, word.length).text).text);
    }
    add_cell(parser->draft, cell, !parser->row_is_open);
    parser->row_is_open = true;
}

/* ---- Punctuation ---- */

static char closer_of(char opener) {
    if (opener == '(')
        return ')';
    return opener == '[' ? ']' : '}';
}

static void open_bracket(LineParser *parser, char opener) {
    if (parser->depth == MAX_NESTING)
        note_fault(parser->draft, "the brackets are nested deeper than a list of rows");
    else
        parser->closers[parser->depth++] = closer_of(opener);
}

static void close_bracket(LineParser *parser, char closer) {
    if (parser->depth == 0 || parser->closers[--parser->depth] != closer)
        note_fault(parser->draft, "the brackets do not match");
    else if (parser->previous == TOKEN_OPEN)
        note_fault(parser->draft, "a pair of brackets is empty");
}

static void take_punctuation(LineParser *parser, Token token) {
    const bool follows_cells = parser->previous == TOKEN_WORD || parser->previous == TOKEN_CLOSE;
    if (token.kind == TOKEN_OPEN)
        open_bracket(parser, token.text[0]);
    else if (token.kind == TOKEN_CLOSE)
        close_bracket(parser, token.text[0]);
    else if (token.kind == TOKEN_COMMA && !follows_cells)
        note_fault(parser->draft, "a cell is empty; write the blank as 0");
    else if (token.kind == TOKEN_SLASH && !follows_cells)
        note_fault(parser->draft, "a row is empty");
    if (token.kind != TOKEN_COMMA)
        parser->row_is_open = false;
}

/* ---- Lines ---- */

/* Brackets that never close must not swallow the boards on the lines below. */
static bool brackets_close(Scanner ahead, int depth) {
    const int last_line = ahead.line + MAX_BRACKETED_LINES;
    while (depth > 0 && depth <= MAX_NESTING && ahead.line < last_line) {
        const TokenKind kind = scanner_next(&ahead).kind;
        if (kind == TOKEN_END)
            return false;
        depth += (kind == TOKEN_OPEN) - (kind == TOKEN_CLOSE);
    }
    return depth == 0;
}

/* In a single pair of brackets, each line is a row. An inner pair is a row however it is broken. */
static bool goes_on_below(LineParser *parser, const Scanner *rest) {
    if (parser->depth < MAX_NESTING)
        parser->row_is_open = false;
    return parser->depth > 0 && brackets_close(*rest, parser->depth);
}

/* A list printed with one cell on each line is still a flat list. */
static void flatten_single_column(Draft *draft) {
    if (draft->row_count > 1 && draft->row_count == draft->cell_count) {
        draft->row_count = 1;
        draft->row_lengths[0] = draft->cell_count;
    }
}

void draft_read_line(Draft *draft, Scanner *scanner) {
    *draft = (Draft){0};
    LineParser parser = {.draft = draft, .previous = TOKEN_NEWLINE};
    for (;;) {
        const Token token = scanner_next(scanner);
        if (token.kind == TOKEN_NEWLINE && goes_on_below(&parser, scanner))
            continue;
        if (token.kind == TOKEN_NEWLINE || token.kind == TOKEN_END)
            break;
        if (token.kind == TOKEN_WORD)
            take_word(&parser, token, scanner);
        else
            take_punctuation(&parser, token);
        parser.previous = token.kind;
    }
    if (parser.depth > 0)
        note_fault(draft, "a bracket is never closed");
    flatten_single_column(draft);
}
