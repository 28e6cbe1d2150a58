/* The tokens of a line become rows of cells.
 *
 * Of the separators that stand between a line's cells, the weakest divides cells and any stronger
 * one divides rows. So the semicolons of "4;1;3" and of "4,1,3;7,0,5" need no rule each. */
#include "puzzle/notation/raw_board.h"

enum { MAX_DIGIT_CELLS = 10, MAX_RUNS_IN_A_LINE = 5 /* the alphabet fills a 5x5 */ };

typedef struct {
    RawBoard *raw;
    TokenKind divider; /* of cells; TOKEN_WORD if only spaces divide them */
    int depth;         /* of brackets */
} RowReader;

static bool holds_cell(TokenKind kind) {
    return kind == TOKEN_WORD || kind == TOKEN_EMPTY;
}

/* ---- Separators ---- */

typedef struct {
    int all[TOKEN_END];           /* by kind */
    int between_cells[TOKEN_END]; /* the same, where TOKEN_WORD stands for spaces alone */
    int tab_gaps;                 /* of those between cells, the gaps with more than one tab */
} SeparatorCounts;

static SeparatorCounts count_separators(const Word *words, int count) {
    SeparatorCounts counts = {{0}, {0}, 0};
    int last_cell = -1;
    for (int i = 0; i < count; i++) {
        counts.all[words[i].token.kind]++;
        if (!holds_cell(words[i].token.kind))
            continue;
        TokenKind strongest = TOKEN_WORD;
        for (int gap = last_cell + 1; gap < i; gap++) {
            if (strongest == TOKEN_WORD || strongest == TOKEN_TAB)
                strongest = words[gap].token.kind;
        }
        counts.between_cells[strongest] += last_cell >= 0;
        counts.tab_gaps += last_cell >= 0 && strongest == TOKEN_TAB && i - last_cell > 2;
        last_cell = i;
    }
    return counts;
}

/* A comma never divides rows, since people mix it with spaces. Tabs that leave more than one cell
 * empty are only there to line things up. */
static TokenKind divider_of(const Word *words, int count) {
    static const TokenKind weakest_first[] = {TOKEN_COMMA, TOKEN_WORD, TOKEN_TAB, TOKEN_SEMICOLON,
                                              TOKEN_BAR};
    const SeparatorCounts counts = count_separators(words, count);
    for (int i = 0; i < COUNT_OF(weakest_first); i++) {
        const TokenKind kind = weakest_first[i];
        if (counts.between_cells[kind] > 0)
            return kind == TOKEN_TAB && counts.tab_gaps > 1 ? TOKEN_WORD : kind;
    }
    for (TokenKind kind = TOKEN_COMMA; kind <= TOKEN_TAB; kind++) {
        if (counts.all[kind] > 0)
            return kind;
    }
    return TOKEN_WORD;
}

/* ---- One row ---- */

/* A spreadsheet that quotes every field quotes its margins too, so there the dividers decide. */
static bool is_cell(const RowReader *reader, const Word *word) {
    const bool dividers_decide = reader->depth == 0 && reader->divider != TOKEN_WORD;
    return word->token.kind == TOKEN_WORD || (word->token.kind == TOKEN_EMPTY && !dividers_decide);
}

static bool could_be_a_tile(const Word *word) {
    return word->cell != NOT_A_TILE && word->cell < MAX_CELLS;
}

/* No board has one column, so a word alone in its row has a cell in each character. And where most
 * words are too long for tiles, as in "413 705 826", each is a row. */
static bool is_made_of_runs(const RowReader *reader, const Word *words, int count) {
    int runs = 0;
    int too_long = 0;
    bool has_pairs = false; /* two digits among other words are a tile */
    for (const Word *word = words; word < words + count; word++) {
        if (!is_cell(reader, word))
            continue;
        if (!word->is_run || word->length < MIN_SIDE)
            return false;
        runs++;
        has_pairs |= word->length == 2 && could_be_a_tile(word);
        too_long += !could_be_a_tile(word);
    }
    const bool is_bare = reader->depth == 0 && (count == 1 || reader->divider == TOKEN_WORD);
    const bool are_rows = has_pairs ? 2 * too_long > runs : too_long > 0;
    return (are_rows && runs <= MAX_RUNS_IN_A_LINE) || (runs == 1 && is_bare);
}

static void take_run(RawBoard *raw, const Word *word) {
    if (word->digits == word->length && word->length > MAX_DIGIT_CELLS) {
        raw_board_note_fault(raw, "a board of more than 10 cells needs spaces or commas", 0,
                             word->token.line);
        raw_board_add_cell(raw, NOT_A_TILE, word->token.line, true);
        return;
    }
    for (int i = 0; i < word->length; i++)
        raw_board_add_cell(raw, word_cell_at(word, i), word->token.line, i == 0);
}

static void take_cell(RawBoard *raw, const Word *word, bool begins_row) {
    raw_board_add_cell(raw, word->cell, word->token.line, begins_row);
    if (word->cell == NOT_A_TILE && raw->fault.text[0] == '\0') {
        const Figure excerpt = notation_excerpt(word->token.text, word->token.length);
        raw_board_note_fault(raw, text_of("\"%s\" is no tile", excerpt.text).text, raw->row_count,
                             word->token.line);
    }
}

static void take_cells(const RowReader *reader, const Word *words, int count) {
    RawBoard *raw = reader->raw;
    int dividers = 0; /* since the last cell */
    int empty_before = -1;
    for (const Word *word = words; word < words + count; word++) {
        if (!is_cell(reader, word) && word->token.kind != TOKEN_COLON) {
            dividers += word->token.kind == reader->divider;
            continue;
        }
        const bool begins_row = empty_before < 0;
        if (begins_row)
            empty_before = dividers;
        for (; !begins_row && dividers > 1; dividers--)
            raw_board_add_cell(raw, BLANK, word->token.line, false);
        take_cell(raw, word, begins_row);
        dividers = 0;
    }
    if (empty_before < 0)
        return;
    /* Code may end a list with a comma. */
    raw->rows[raw->row_count - 1].empty_after = dividers - (reader->depth > 0 && dividers > 0);
    raw->rows[raw->row_count - 1].empty_before = empty_before;
}

static void take_row(const RowReader *reader, const Word *words, int count) {
    const bool are_runs = is_made_of_runs(reader, words, count);
    if (reader->raw->cell_count == 0)
        reader->raw->begins_with_word = !are_runs && reader->depth == 0;
    if (!are_runs) {
        take_cells(reader, words, count);
        return;
    }
    for (const Word *word = words; word < words + count; word++) {
        if (word->token.kind == TOKEN_WORD)
            take_run(reader->raw, word);
        else if (word->token.kind == TOKEN_COLON)
            take_cell(reader->raw, word, true);
    }
}

/* ---- All the rows ---- */

static bool is_row_break(const RowReader *reader, TokenKind kind) {
    if (kind == TOKEN_SEMICOLON || kind == TOKEN_BAR)
        return kind != reader->divider;
    return kind == TOKEN_SLASH || kind == TOKEN_OPEN || kind == TOKEN_CLOSE;
}

/* Line ends within brackets divide rows only if nothing else does. */
static bool is_one_list(const RowReader *reader, const Word *words, int count) {
    bool has_cell = false;
    bool is_broken = false;
    for (const Word *word = words; word < words + count; word++) {
        if (is_broken && holds_cell(word->token.kind))
            return false;
        has_cell |= holds_cell(word->token.kind);
        is_broken |= has_cell && is_row_break(reader, word->token.kind);
    }
    return true;
}

void raw_board_take_words(RawBoard *raw, const Word *words, int count) {
    RowReader reader = {.raw = raw, .divider = divider_of(words, count)};
    const bool lines_are_rows = is_one_list(&reader, words, count);
    int start = 0;
    for (int i = 0; i < count; i++) {
        const TokenKind kind = words[i].token.kind;
        if (!is_row_break(&reader, kind) && !(kind == TOKEN_NEWLINE && lines_are_rows))
            continue;
        if (kind == TOKEN_SLASH && (i == 0 || words[i - 1].token.kind == TOKEN_SLASH))
            raw_board_note_fault(raw, "a row is empty", 0, words[i].token.line);
        const int rows_before = raw->row_count;
        take_row(&reader, words + start, i - start);
        raw->is_wrapped |= kind == TOKEN_NEWLINE && raw->row_count == rows_before + 1;
        reader.depth += (kind == TOKEN_OPEN) - (kind == TOKEN_CLOSE && reader.depth > 0);
        start = i + 1;
    }
    take_row(&reader, words + start, count - start);
    if (raw->row_count > 1 && raw->row_count == raw->cell_count)
        raw_board_flatten(raw);
}
