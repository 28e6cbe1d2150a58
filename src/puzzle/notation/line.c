/* One line: where it ends, which part of it is a label, and whether it holds cells or words. */
#include "puzzle/notation/raw_board.h"

#include <string.h>

enum {
    MAX_NESTING = 6,
    /* Enough for the largest board with each cell and each bracket on a line of its own. */
    MAX_LINE_TOKENS = 5 * MAX_CELLS,
    /* As many as make words a row, or one word a board. */
    ROW_NUMBERS = 3,
    BOARD_DIGITS = 6,
    SCATTERED_BOARD_DIGITS = 9,
    /* Fewer cells after a bare number are more likely a mistake than a numbered board. */
    MIN_NUMBERED_CELLS = 6,
};

typedef struct {
    Word words[MAX_LINE_TOKENS];
    int count;
    const char *fault; /* or NULL */
    bool is_last;
} Tokens;

static TokenKind kind_at(const Tokens *tokens, int index) {
    return index >= 0 && index < tokens->count ? tokens->words[index].token.kind : TOKEN_END;
}

/* ---- Where it ends ---- */

typedef struct {
    int closers[MAX_NESTING]; /* those awaited, the innermost last */
    int depth;
    bool are_sure_to_close;
} Brackets;

static int closer_of(int opener) {
    if (opener == '(')
        return ')';
    return opener == '[' ? ']' : '}';
}

/* A closer that nothing awaits belongs to a list of boards, or to a number such as "1)". */
static void follow_bracket(Brackets *brackets, Token token, Tokens *tokens) {
    if (token.kind == TOKEN_OPEN && brackets->depth == MAX_NESTING)
        tokens->fault = "the brackets are nested too deeply";
    else if (token.kind == TOKEN_OPEN)
        brackets->closers[brackets->depth++] = closer_of(token.symbol);
    else if (token.kind == TOKEN_CLOSE && brackets->depth > 0 &&
             brackets->closers[--brackets->depth] != token.symbol && !tokens->fault)
        tokens->fault = "the brackets do not match";
    brackets->are_sure_to_close &= brackets->depth > 0;
}

/* Brackets that never close must not swallow the boards on the lines below. */
static bool brackets_close(Scanner ahead, int depth) {
    for (int i = 0; i < MAX_LINE_TOKENS && depth > 0 && depth <= MAX_NESTING; i++) {
        const TokenKind kind = scanner_next(&ahead).kind;
        if (kind == TOKEN_END)
            return false;
        depth += (kind == TOKEN_OPEN) - (kind == TOKEN_CLOSE);
    }
    return depth == 0;
}

/* Such a list holds rows or whole boards, and the lines below show which. */
static bool opens_list_of_lists(const Tokens *tokens, Scanner ahead) {
    for (int i = tokens->count - 1; i >= 0 && kind_at(tokens, i) != TOKEN_COLON; i--) {
        if (tokens->words[i].digits > 0)
            return false;
    }
    Token next = scanner_next(&ahead);
    while (next.kind == TOKEN_TAB)
        next = scanner_next(&ahead);
    return kind_at(tokens, tokens->count - 1) == TOKEN_OPEN && next.kind == TOKEN_OPEN;
}

static bool goes_on_below(Tokens *tokens, Brackets *brackets, const Scanner *rest) {
    if (brackets->depth == 0 || brackets->are_sure_to_close)
        return brackets->are_sure_to_close;
    if (opens_list_of_lists(tokens, *rest))
        brackets->depth = 0;
    else
        brackets->are_sure_to_close = brackets_close(*rest, brackets->depth);
    return brackets->are_sure_to_close;
}

static void read_tokens(Tokens *tokens, Scanner *scanner) {
    tokens->count = 0;
    tokens->fault = NULL;
    Brackets brackets = {.depth = 0};
    Token token = scanner_next(scanner);
    tokens->is_last = token.kind == TOKEN_END;
    for (; token.kind != TOKEN_END; token = scanner_next(scanner)) {
        if (token.kind == TOKEN_NEWLINE && !goes_on_below(tokens, &brackets, scanner))
            break;
        follow_bracket(&brackets, token, tokens);
        if (tokens->count < MAX_LINE_TOKENS)
            word_read(&tokens->words[tokens->count++], token);
        else if (token.kind == TOKEN_WORD)
            tokens->fault = "the line is too long; the largest board is 10x10";
    }
    if (brackets.depth > 0 && !tokens->fault)
        tokens->fault = "a bracket is never closed";
}

/* ---- What it holds ---- */

typedef struct {
    int words;
    int numbers;
    int wordy;
    int strangers; /* words that are no single cell */
    bool has_rule;
    bool has_tiles; /* more of them together than a title would have */
} LineCounts;

static bool is_number(const Word *word) {
    return word->digits > 0 && word->cell != NOT_A_TILE;
}

static bool is_mostly_a_board(const Word *word) {
    return word->digits >= SCATTERED_BOARD_DIGITS ||
           (word->digits >= BOARD_DIGITS && word->digits + 1 >= word->length);
}

static LineCounts counts_of(const Word *words, int count) {
    LineCounts counts = {0};
    int together = 0;
    for (const Word *word = words; word < words + count; word++) {
        const bool is_word = word->token.kind == TOKEN_WORD;
        const bool is_stranger = is_word && word->cell == NOT_A_TILE;
        counts.words += is_word;
        counts.numbers += is_number(word);
        counts.wordy += word->is_wordy || word->digits > 0;
        counts.strangers += is_stranger;
        counts.has_rule |= is_word || word->token.kind == TOKEN_COLON;
        together = is_stranger || word->token.kind == TOKEN_COLON ? 0 : together + is_number(word);
        counts.has_tiles |= together >= ROW_NUMBERS || is_mostly_a_board(word);
    }
    return counts;
}

/* A label ends at a colon, an equals sign or a bracket, and has too few numbers to be a row. */
static int end_of_label(const Tokens *tokens) {
    int end = 0;
    for (int i = 0; i < tokens->count; i++) {
        if (kind_at(tokens, i) != TOKEN_COLON)
            continue;
        if (counts_of(tokens->words + end, i - end).has_tiles)
            break;
        end = i + 1;
    }
    int bracket = end;
    while (kind_at(tokens, bracket) == TOKEN_WORD || kind_at(tokens, bracket) == TOKEN_CLOSE)
        bracket++;
    if (kind_at(tokens, bracket) != TOKEN_OPEN)
        return end;
    const LineCounts before = counts_of(tokens->words + end, bracket - end);
    return before.numbers <= 1 && !before.has_tiles ? bracket : end;
}

static bool is_spelt(const Tokens *tokens, int index, const char *spelling) {
    return kind_at(tokens, index) == TOKEN_WORD &&
           strcmp(tokens->words[index].spelling.text, spelling) == 0;
}

/* NumPy puts two things after the cells: their type, and the rows and columns of a flat list. */
static void take_numpy_tail(TextLine *line, Tokens *tokens) {
    const Word *words = tokens->words;
    const int count = tokens->count;
    for (int i = 1; i < count; i++) {
        const bool is_type = is_spelt(tokens, i, "dtype") && kind_at(tokens, i + 3) == TOKEN_CLOSE;
        if (is_type) {
            for (int dropped = i; dropped < i + 3; dropped++)
                word_read(&tokens->words[dropped], words[i + 3].token);
        }
        if (!is_spelt(tokens, i, ".reshape"))
            continue;
        const int at = i + 2 + (kind_at(tokens, i + 2) == TOKEN_OPEN);
        if (at + 2 < count && words[at].cell > 0 && words[at + 2].cell > 0 &&
            counts_of(words + i, count - i).words == 3) {
            const Text size = text_of("%dx%d", words[at + 2].cell, words[at].cell);
            line->stated_size = notation_excerpt(size.text, strlen(size.text));
            tokens->count = i;
            return;
        }
    }
}

static void read_body(TextLine *line, const Tokens *tokens, int start, int end) {
    line->raw = (RawBoard){.cell_count = 0};
    raw_board_take_words(&line->raw, tokens->words + start, end - start);
    raw_board_note_fault(&line->raw, tokens->fault ? tokens->fault : "", 0, 0);
    while (start + 1 < end && kind_at(tokens, start) != TOKEN_WORD)
        start++;
    if (start < end)
        line->first = tokens->words[start];
}

static void note_stated_size(TextLine *line, const Tokens *tokens, int label_end) {
    for (int i = 0; i < label_end; i++) {
        if (word_is_size(&tokens->words[i]))
            line->stated_size = tokens->words[i].spelling;
    }
}

/* ---- Numbered boards ---- */

static bool could_be_a_row(const RawBoard *raw) {
    for (int i = 0; i < raw->cell_count; i++) {
        if (raw->cells[i] == NOT_A_TILE || raw->cells[i] >= MAX_CELLS)
            return false;
    }
    return raw->row_count == 1 && raw->cell_count <= MAX_SIDE;
}

bool line_may_be_numbered(const RawBoard *raw, const SizeClaim *claim) {
    if (raw->row_count != 1 || !raw->begins_with_word || raw->cells[0] < 0 ||
        raw->cell_count <= MIN_NUMBERED_CELLS || !claim_shapes_list(claim, raw->cell_count - 1))
        return false;
    RawBoard rest = *raw;
    raw_board_drop_number(&rest);
    return raw_board_is_complete(&rest, claim);
}

static bool is_separator(TokenKind kind) {
    return kind >= TOKEN_COMMA && kind <= TOKEN_TAB;
}

/* Where the board would begin in "12 ...", "12) ...", "4x4 ..." or "Puzzle 12 ...". */
static int after_prefix(const Tokens *tokens, int start, bool takes_number) {
    int at = start;
    while (kind_at(tokens, at) == TOKEN_WORD && tokens->words[at].cell == NOT_A_TILE &&
           (tokens->words[at].digits == 0 || word_is_size(&tokens->words[at]) ||
            symbol_is_letter(tokens->words[at].spelling.text[0])) &&
           !is_mostly_a_board(&tokens->words[at]))
        at++;
    at += takes_number && at < tokens->count && is_number(&tokens->words[at]) &&
          !is_mostly_a_board(&tokens->words[at]);
    const TokenKind next = kind_at(tokens, at);
    return at + (at > start && (next == TOKEN_CLOSE || is_separator(next)));
}

/* The rest of a line is dropped only if the part that stays is a whole board. */
static bool keep_only(TextLine *line, const Tokens *tokens, int start, int end,
                      const SizeClaim *claim) {
    TextLine part = *line;
    read_body(&part, tokens, start, end);
    note_stated_size(&part, tokens, start);
    const RawBoard *raw = &part.raw;
    const bool has_shape =
        raw->row_count > 1 || part.stated_size.text[0] || claim_shapes_list(claim, raw->cell_count);
    if (!has_shape || raw->cell_count < MIN_NUMBERED_CELLS || !raw_board_is_complete(raw, claim))
        return false;
    *line = part;
    line->is_numbered = true;
    return true;
}

static bool drop_prefix(TextLine *line, const Tokens *tokens, int start, const SizeClaim *claim) {
    const int after_words = after_prefix(tokens, start, false);
    const int after_number = after_prefix(tokens, start, true);
    return (after_words > start && keep_only(line, tokens, after_words, tokens->count, claim)) ||
           (after_number > after_words &&
            keep_only(line, tokens, after_number, tokens->count, claim));
}

/* In a table of boards, one field of a line has the tiles. If two have, neither is taken. */
static bool drop_other_fields(TextLine *line, const Tokens *tokens, const SizeClaim *claim) {
    int fields_with_tiles = 0;
    int start = 0;
    int end = 0;
    for (int from = 0, to = 0; to <= tokens->count; to++) {
        if (to < tokens->count && !is_separator(kind_at(tokens, to)))
            continue;
        if (counts_of(tokens->words + from, to - from).has_tiles) {
            fields_with_tiles++;
            start = from;
            end = to;
        }
        from = to + 1;
    }
    return fields_with_tiles == 1 && end - start < tokens->count &&
           !counts_of(tokens->words, start).has_tiles &&
           !counts_of(tokens->words + end, tokens->count - end).has_tiles &&
           keep_only(line, tokens, start, end, claim);
}

/* ---- Its kind ---- */

static bool is_all_blanks(const RawBoard *raw) {
    return raw_board_count_of(raw, BLANK) == raw->cell_count;
}

static LineKind kind_of_words(const TextLine *line, const LineCounts *body, bool has_label) {
    if (body->has_tiles)
        return LINE_CELLS;
    const bool has_strangers = raw_board_count_of(&line->raw, NOT_A_TILE) > 0;
    const bool is_prose = has_strangers ? body->numbers <= body->strangers
                                        : is_all_blanks(&line->raw) && body->numbers == 0;
    if (has_label) {
        const bool is_a_figure = body->words == 1 && line->raw.cell_count < BOARD_DIGITS;
        return is_prose || is_a_figure ? LINE_HEADING : LINE_CELLS;
    }
    if (!is_prose)
        return LINE_CELLS;
    return body->words == 2 && body->numbers == 1 && line->first.digits == 0 ? LINE_HEADING
                                                                             : LINE_PROSE;
}

static bool may_be_title(const TextLine *line, const LineCounts *body) {
    const Word *first = &line->first;
    if (line->is_lone_word && is_number(first) && first->token.symbol == '.')
        return true;
    int numbers = 0;
    for (int i = 0; i < line->raw.cell_count; i++)
        numbers += line->raw.cells[i] > 0;
    return symbol_is_letter(first->spelling.text[0]) && numbers <= 1 && !body->has_tiles &&
           raw_board_count_of(&line->raw, BLANK) == (first->token.symbol == '.');
}

void line_read(TextLine *line, Scanner *scanner, const SizeClaim *claim) {
    Tokens tokens;
    scanner_skip_comments(scanner);
    const int number = scanner->line;
    read_tokens(&tokens, scanner);
    const LineCounts all = counts_of(tokens.words, tokens.count);
    if (all.wordy == 0) {
        line->kind = all.has_rule ? LINE_RULE : LINE_EMPTY;
        line->kind = tokens.is_last ? LINE_END : line->kind;
        return;
    }
    *line = (TextLine){.number = number};
    take_numpy_tail(line, &tokens);
    const int start = end_of_label(&tokens);
    read_body(line, &tokens, start, tokens.count);
    note_stated_size(line, &tokens, start);
    line->kind = LINE_CELLS;
    if (!could_be_a_row(&line->raw) && !raw_board_is_complete(&line->raw, claim) &&
        (drop_prefix(line, &tokens, start, claim) || drop_other_fields(line, &tokens, claim)))
        return;
    const LineCounts body = counts_of(tokens.words + start, tokens.count - start);
    line->is_lone_word = all.words == 1 && start == 0;
    line->kind = kind_of_words(line, &body, start > 0);
    line->may_be_title = may_be_title(line, &body);
}
