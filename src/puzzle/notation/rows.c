/* The tokens of a run become rows of cells.
 *
 * Of the separators that stand between its cells, the weakest divides cells and any stronger
 * one divides rows. So the semicolons of "4;1;3" and of "4,1,3;7,0,5" need no rule each. */
#include "puzzle/notation/line.h"
#include "tilescope/base/numbers.h"

enum { MAX_DIGIT_CELLS = 10, MAX_ROWS_OF_DIGITS = 5 /* the alphabet fills a 5x5 */ };

typedef struct {
    RawBoard *raw;
    TokenKind divider; /* of cells; TOKEN_WORD if only spaces divide them */
    int depth;         /* of brackets */
} RowReader;

/* ---- Separators ---- */

/* A comma never divides rows, since people mix it with spaces. With one cell only, any separator
 * beside it is the divider. */
static TokenKind divider_of(const Word *words, int count) {
    static const TokenKind weakest_first[] = {TOKEN_COMMA, TOKEN_WORD, TOKEN_TAB, TOKEN_SEMICOLON,
                                              TOKEN_BAR};
    const unsigned row_breaks = 1U << TOKEN_SLASH | 1U << TOKEN_OPEN | 1U << TOKEN_CLOSE;
    const unsigned tab = 1U << TOKEN_TAB; /* beside another separator it only lines things up */
    unsigned all = 0;
    unsigned between_cells = 0; /* here TOKEN_WORD stands for spaces alone */
    unsigned gap = row_breaks;
    for (const Word *word = words; word < words + count; word++) {
        const TokenKind kind = word->token.kind;
        if (!holds_cell(kind)) {
            gap |= kind <= TOKEN_CLOSE ? 1U << kind : 0;
            all |= 1U << kind;
            continue;
        }
        if (!(gap & row_breaks))
            between_cells |= gap & ~tab ? gap & ~tab : gap | (gap ? 0 : 1U << TOKEN_WORD);
        gap = 0;
    }
    for (int i = 0; i < 2 * COUNT_OF(weakest_first); i++) {
        const TokenKind kind = weakest_first[i % COUNT_OF(weakest_first)];
        if ((i < COUNT_OF(weakest_first) ? between_cells : all) & 1U << kind)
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
static bool is_made_of_digits(const RowReader *reader, const Word *words, int count) {
    int rows = 0;
    int too_long = 0;
    bool has_pairs = false; /* two digits among other words are a tile */
    for (const Word *word = words; word < words + count; word++) {
        if (!is_cell(reader, word))
            continue;
        if (!word->may_be_digits || word->length < MIN_SIDE)
            return false;
        rows++;
        has_pairs |= word->length == 2 && could_be_a_tile(word);
        too_long += !could_be_a_tile(word);
    }
    const bool is_bare = reader->depth == 0 && (count == 1 || reader->divider == TOKEN_WORD);
    const bool are_rows = has_pairs ? 2 * too_long > rows : too_long > 0;
    return (are_rows && rows <= MAX_ROWS_OF_DIGITS) || (rows == 1 && is_bare);
}

static RawCell cell_at_column(const Word *word, int tile, int offset, int width) {
    const int column = min_int(word->token.column + offset, FIRST_FIELD_PLACE - 1);
    return (RawCell){tile, word->token.line, (int16_t)column, (int16_t)min_int(width, MAX_SIDE)};
}

static void take_digits(RawBoard *raw, const Word *word) {
    raw->is_digits = true;
    if (word->digits == word->length && word->length > MAX_DIGIT_CELLS) {
        raw_board_note_fault(raw, "a board of more than 10 cells needs spaces or commas", 0,
                             word->token.line);
    }
    for (int i = 0; i < word->length; i++)
        raw_board_add_cell(raw, cell_at_column(word, word_cell_at(word, i), i, 1), i == 0);
    raw->rows[raw->row_count - 1].end = word->has_room_after ? ROW_OPEN : ROW_CLOSED;
}

static void take_cell(RawBoard *raw, const Word *word, RawCell cell, bool begins_row) {
    raw_board_add_cell(raw, cell, begins_row);
    if (word->cell == NOT_A_TILE && raw->fault.text[0] == '\0') {
        const Figure excerpt = notation_excerpt(word->token.text, word->token.length);
        raw_board_note_fault(raw, text_of("\"%s\" is no tile", excerpt.text).text, raw->row_count,
                             word->token.line);
    }
}

/* A cell's place is its column if spaces divide the cells, and otherwise the number of its field.
 */
static void take_cells(const RowReader *reader, const Word *words, int count) {
    RawBoard *raw = reader->raw;
    const bool has_fields = reader->divider != TOKEN_WORD;
    const Word *last = NULL;
    int dividers = 0; /* since the last cell */
    int field = FIRST_FIELD_PLACE;
    for (const Word *word = words; word < words + count; word++) {
        if (!is_cell(reader, word)) {
            dividers += word->token.kind == reader->divider;
            continue;
        }
        field = min_int(field + max_int(dividers, last != NULL), PLACE_COUNT - 1);
        take_cell(raw, word,
                  has_fields ? (RawCell){word->cell, word->token.line, (int16_t)field, 1}
                             : cell_at_column(word, word->cell, 0, max_int(word->length, 1)),
                  !last);
        last = word;
        dividers = 0;
    }
    if (!last)
        return;
    dividers -= reader->depth > 0 && reader->divider == TOKEN_COMMA; /* code may end a list so */
    if (has_fields ? dividers > 0 : last->has_room_after)
        raw->rows[raw->row_count - 1].end = ROW_OPEN;
    else if (!has_fields && reader->depth == 0)
        raw->rows[raw->row_count - 1].end = ROW_TRIMMED;
}

static void take_row(const RowReader *reader, const Word *words, int count) {
    const bool are_digits = is_made_of_digits(reader, words, count);
    if (reader->raw->cell_count == 0)
        reader->raw->begins_with_word = !are_digits && reader->depth == 0;
    if (!are_digits)
        take_cells(reader, words, count);
    for (const Word *word = words; are_digits && word < words + count; word++) {
        if (word->token.kind == TOKEN_WORD)
            take_digits(reader->raw, word);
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

void raw_board_of_words(RawBoard *raw, const Word *words, int count) {
    raw_board_clear(raw);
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
