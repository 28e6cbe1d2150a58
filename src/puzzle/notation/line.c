/* One line: where it ends, and whether it holds cells, words or neither. */
#include "puzzle/notation/line_reader.h"
#include "tilescope/base/numbers.h"

#include <string.h>

enum { MAX_KEY_BYTES = 64 };

/* ---- Where it ends ---- */

bool is_at_json_object(const char *at, const char *end) {
    if (at == end || *at++ != '{')
        return false;
    while (at < end && (unsigned char)*at <= ' ')
        at++;
    if (at == end || *at++ != '"')
        return false;
    const char *quote = memchr(at, '"', min_u64((size_t)(end - at), MAX_KEY_BYTES));
    return quote && end - quote > 2 && (quote[1] == ':' || (quote[1] == ' ' && quote[2] == ':'));
}

/* Brackets that never close must not swallow the boards on the lines below. */
static bool closer_comes_next(Scanner ahead) {
    for (int i = 0; i < MAX_LINE_TOKENS && ahead.brackets.depth > 0; i++) {
        const TokenKind kind = scanner_next(&ahead).kind;
        if (kind == TOKEN_CLOSE || kind == TOKEN_OPEN || kind == TOKEN_END)
            return kind == TOKEN_CLOSE;
    }
    return false;
}

static bool brackets_match(int opener, int closer) {
    const char *pair = strchr("()[]{}", opener);
    return !pair || pair[1] == closer;
}

/* A line goes on below only within the innermost brackets, where the cells are. */
static void read_tokens(LineReader *reader, Scanner *scanner) {
    int opener = 0; /* of the last bracket, if that is still open */
    int numbers = 0;
    bool is_sure_to_close = false;
    while (!(reader->is_too_long = reader->count == MAX_LINE_TOKENS)) {
        const Scanner before = *scanner;
        const Token token = scanner_next(scanner);
        if (token.kind == TOKEN_OPEN && reader->count > 0 &&
            is_at_json_object(token.text, scanner->end)) {
            *scanner = before;
            return;
        }
        if (token.kind == TOKEN_NEWLINE && opener && !is_sure_to_close)
            is_sure_to_close = closer_comes_next(*scanner);
        if (token.kind == TOKEN_END || (token.kind == TOKEN_NEWLINE && !is_sure_to_close))
            break;
        if (token.kind == TOKEN_CLOSE && opener && !brackets_match(opener, token.symbol))
            reader->fault = "the brackets do not match";
        if (token.kind == TOKEN_OPEN || token.kind == TOKEN_CLOSE) {
            opener = token.kind == TOKEN_OPEN ? token.symbol : 0;
            numbers = 0;
            is_sure_to_close = false;
        }
        word_read(&reader->words[reader->count], token, scanner->end);
        numbers += word_is_number(&reader->words[reader->count++]);
    }
    if (opener && numbers >= ROW_NUMBERS && !reader->is_too_long)
        reader->fault = "a bracket is never closed";
}

/* NumPy can change the cells' shape after they are written. */
static void take_numpy_tail(LineReader *reader) {
    const Word *words = reader->words;
    for (int i = 1; i < reader->count; i++) {
        const char *spelling = words[i].spelling.text;
        if (spelling[0] != '.')
            continue;
        if (word_is_among(spelling, " .t .transpose "))
            reader->fault = "the rows are transposed; write the board as it is meant";
        const int at = i + 2 + (kind_at(reader, i + 2) == TOKEN_OPEN);
        if (strcmp(spelling, ".reshape") == 0 && at + 2 < reader->count && words[at].cell > 0 &&
            words[at + 2].cell > 0) {
            const Text size = text_of("%dx%d", words[at + 2].cell, words[at].cell);
            reader->reshaped = notation_excerpt(size.text, strlen(size.text));
            reader->count = i;
        }
    }
}

/* ---- What it holds ---- */

static void read_one(LineReader *reader, Scanner from) {
    TextLine *line = reader->line;
    reader->count = reader->taken = reader->last_board_end = 0;
    reader->fault = NULL;
    reader->reshaped.text[0] = '\0';
    line->start = line->end = from;
    line->run_count = line->word_count = 0;
    line->has_words = line->is_heading = false;
    line->caption = ROLE_NONE;
    word_read(&line->first, (Token){TOKEN_END, .text = from.at, .line = from.line}, from.end);
    read_tokens(reader, &line->end);
    line->heading = line_label_in(reader, (Range){0, reader->count}, LABEL_HEADING);
    line->kind = line->end.at == from.at ? LINE_END : LINE_EMPTY;
    bool has_text = false;
    for (const Word *word = reader->words; word < reader->words + reader->count; word++) {
        const TokenKind kind = word->token.kind;
        if (kind == TOKEN_WORD && line->word_count++ == 0)
            line->first = *word;
        if (kind == TOKEN_WORD || kind == TOKEN_COLON || kind >= TOKEN_ARROW)
            line->kind = LINE_RULE;
        has_text |= word->is_wordy || word->digits > 0 ||
                    (reader->count == 1 && is_lone_underscore(word)) ||
                    (kind == TOKEN_OPEN && is_at_json_object(word->token.text, from.end));
        line->is_heading |= kind == TOKEN_COLON || (line->word_count == 2 && word_is_number(word));
    }
    if (has_text) {
        take_numpy_tail(reader);
        line_mark_noise(reader);
        line_find_runs(reader);
        line->kind = line->run_count > 0 ? LINE_CELLS : LINE_WORDS;
    }
}

void line_read(TextLine *line, Scanner from, const SizeClaim *claim) {
    LineReader reader;
    reader.line = line;
    reader.claim = claim;
    line->is_after_gap = false;
    line->above = (Label){.count = 0};
    for (read_one(&reader, from); line->kind == LINE_EMPTY || line->kind == LINE_RULE;
         read_one(&reader, line->end)) {
        line->is_after_gap |= line->kind == LINE_EMPTY;
        if (line->heading.count > 0)
            line->above = line->heading;
    }
}
