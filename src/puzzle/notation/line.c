/* One line: where it ends, which of its words are cells, and the runs that those make. */
#include "puzzle/notation/line.h"
#include "tilescope/base/numbers.h"

#include <string.h>

/* Enough for the largest board with each cell and each bracket on a line of its own. */
enum { MAX_LINE_TOKENS = 5 * MAX_CELLS, MAX_KEY_BYTES = 64, HEX_ROW = 4 };

typedef struct {
    TextLine *line;
    const SizeClaim *claim;
    Word words[MAX_LINE_TOKENS];
    int count;
    bool is_too_long;
    const char *fault; /* or NULL */
    Figure reshaped;   /* the size that NumPy's reshape gives, or empty */
    int taken;         /* the tokens up to here belong to runs already */
    int last_board_end;
} LineReader;

static TokenKind kind_at(const LineReader *reader, int index) {
    return index >= 0 && index < reader->count ? reader->words[index].token.kind : TOKEN_END;
}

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

/* ---- Which words are cells ---- */

/* "DAC" is a row only where there are no numbers, and no word that could not be one. */
static bool may_be_in_letters(const LineReader *reader) {
    for (int i = reader->count - 1; i >= 0 && kind_at(reader, i) != TOKEN_COLON; i--) {
        const Word *word = &reader->words[i];
        if (word->token.kind == TOKEN_WORD && (word->digits > 0 || !word->may_be_digits))
            return false;
    }
    return true;
}

static bool is_whole_word(const Word *word) {
    RawBoard raw;
    raw_board_of_words(&raw, word, 1);
    return raw_board_is_complete(&raw, &NO_CLAIM);
}

/* A word that begins with a digit, such as "6q", is a cell with a mistake. */
static bool could_be_cells(const Word *word, bool in_letters) {
    const char *spelling = word->spelling.text;
    if (word->cell != NOT_A_TILE)
        return word->is_wordy || word->digits > 0 || word->length <= 2 || spelling[0] == '_';
    if (word->digits > 0 && word->may_be_digits)
        return word->digits > 1 || !symbol_is_letter(spelling[0]) || strchr("abcdefx", spelling[0]);
    if (word->digits > 0)
        return !word->is_wordy || 2 * word->digits > word->length;
    if (!word->may_be_digits)
        return word->token.symbol < ' ' || (spelling[0] == '#' && word->length > 1);
    return in_letters || (word->length == HEX_ROW && strspn(spelling, "abcdef_") == HEX_ROW) ||
           (word_is_long(word) && is_whole_word(word));
}

/* The "g" of "g = 3" and the "blank" of "blank at 4" could be cells, but for what follows them. */
static bool is_name(const LineReader *reader, int at) {
    const Word *word = &reader->words[at];
    int next = at + 1;
    while (kind_at(reader, next) == TOKEN_CLOSE)
        next++;
    if (!word->is_wordy)
        return word->token.symbol == '.' && word->length == 1 &&
               kind_at(reader, at - 1) == TOKEN_CLOSE;
    if (kind_at(reader, next) == TOKEN_COLON)
        return word->digits < BOARD_DIGITS;
    return next < reader->count && reader->words[next].is_noise && word->digits == 0 &&
           word->cell != NOT_A_TILE && !word_is_among(word->spelling.text, " x b ");
}

/* One word among numbers, as in "4 five 6" and "five/413", is a cell with a mistake. */
static bool stands_among_numbers(const LineReader *reader, int at) {
    int sides = 0;
    for (int step = -1; step <= 1; step += 2) {
        int next = at + step;
        while ((kind_at(reader, next) > TOKEN_EMPTY && kind_at(reader, next) < TOKEN_COLON) ||
               kind_at(reader, next) == TOKEN_NEWLINE)
            next += step;
        if (kind_at(reader, next) == TOKEN_WORD && word_is_number(&reader->words[next]))
            sides += kind_at(reader, at + step) == TOKEN_SLASH ? 2 : 1;
        sides += next == at + step &&
                 kind_at(reader, next) == (step < 0 ? TOKEN_OPEN : TOKEN_CLOSE) &&
                 reader->words[at].digits > 0;
    }
    const Token *token = &reader->words[at].token;
    const bool is_set_apart =
        kind_at(reader, at - 1) == TOKEN_WORD &&
        token->column > reader->words[at - 1].token.column + reader->words[at - 1].length + 2;
    return sides >= 2 && !is_set_apart;
}

static void mark_noise(LineReader *reader) {
    TextLine *line = reader->line;
    const bool in_letters = may_be_in_letters(reader);
    int noise = 0;
    line->numbers = (TileSet){.count = 0};
    for (int i = reader->count - 1; i >= 0; i--) {
        Word *word = &reader->words[i];
        const TokenKind kind = word->token.kind;
        word->is_noise =
            kind == TOKEN_COLON ||
            (kind == TOKEN_WORD && (!could_be_cells(word, in_letters) || is_name(reader, i)) &&
             !stands_among_numbers(reader, i));
        noise += word->is_noise * (kind == TOKEN_COLON ? 2 : 1);
        if (word->is_noise && noise == 1)
            line->odd_word = notation_excerpt(word->token.text, word->token.length);
        if (word_is_number(word))
            tile_set_add(&line->numbers, word->cell);
    }
    line->has_words = noise > 0;
    if (noise != 1)
        line->odd_word.text[0] = '\0';
}

/* ---- Runs ---- */

/* It is the blank, where a board has a cell on each line. Other punctuation alone is a rule. */
static bool is_lone_underscore(const Word *word) {
    return word->length == 1 && word->token.symbol == '_' && word->token.column == 0;
}

typedef struct {
    int words;
    int numbers;
    bool has_tiles; /* more of them together than a sentence would have */
    bool has_letters;
    bool has_long_word;
} Counts;

static Counts counts_in(const LineReader *reader, Range range) {
    Counts counts = {0};
    int together = 0;
    for (const Word *word = reader->words + range.from; word < reader->words + range.to; word++) {
        if (!holds_cell(word->token.kind))
            continue;
        counts.words++;
        counts.has_long_word |= word->length > MIN_SIDE;
        counts.numbers += word->digits > 0;
        counts.has_letters |= word->is_wordy || is_lone_underscore(word);
        together = word->cell == NOT_A_TILE ? 0 : together + word_is_number(word);
        counts.has_tiles |= together >= ROW_NUMBERS || word->digits >= BOARD_DIGITS;
    }
    return counts;
}

static Label label_in(const LineReader *reader, Range range, LabelPlace place) {
    bool has_letters = false;
    for (int i = range.from; i < range.to; i++) {
        const Token *token = &reader->words[i].token;
        has_letters |=
            reader->words[i].is_wordy || (token->kind != TOKEN_WORD && token->length > 1);
    }
    if (!has_letters)
        return (Label){.count = 0};
    const char *text = reader->words[range.from].token.text;
    const Token *last = &reader->words[range.to - 1].token;
    return label_read(scanner_of(text, (size_t)(last->text - text) + last->length), place);
}

/* Reads what stands between the last run and this one. */
static void read_lead(const LineReader *reader, Run *run, int first_cell) {
    const Range lead = {reader->taken, first_cell};
    Brackets lowest =
        lead.from > 0 ? reader->words[lead.from - 1].token.brackets : reader->line->start.brackets;
    bool has_arrow = false;
    run->stated_size = reader->reshaped;
    for (const Word *word = reader->words + lead.from; word < reader->words + lead.to; word++) {
        lowest = word->token.brackets.depth < lowest.depth ? word->token.brackets : lowest;
        has_arrow |= word->token.kind == TOKEN_ARROW;
        if (word_is_size(word))
            run->stated_size = word->spelling;
    }
    run->is_item = (lowest.lists & 1U) && !has_arrow;
    run->label = label_in(reader, lead, LABEL_BEFORE_BOARD);
}

/* A figure among words, such as a time or a count of bytes, is seldom near to a board. */
static bool is_figure(const Word *word, const Run *run, const SizeClaim *claim) {
    const RawBoard *raw = &run->raw;
    const bool is_named =
        run->label.count > 0 || run->label.names_board || run->stated_size.text[0];
    if (is_named || (claim->source && raw->cell_count == size_cells(claim->size) &&
                     raw_board_is_complete(raw, claim)))
        return raw->cell_count <
               (claim->source ? min_int(size_cells(claim->size), MIN_CUT_CELLS) : MIN_CUT_CELLS);
    if (!word_is_long(word) || raw_board_is_complete(raw, claim))
        return !word_is_long(word);
    return strchr(word->spelling.text, '.') || raw_board_tiles(raw).count < raw->cell_count - 2;
}

/* Fills the line's next run, and says whether it is worth keeping. */
static bool read_run(LineReader *reader, Range range, bool is_cut_out) {
    const Counts counts = counts_in(reader, range);
    if ((counts.numbers == 0 && !counts.has_letters) || reader->line->run_count == MAX_RUNS ||
        (kind_at(reader, range.to) == TOKEN_COLON && !counts.has_tiles && !is_cut_out))
        return false;
    Run *run = &reader->line->runs[reader->line->run_count];
    raw_board_of_words(&run->raw, reader->words + range.from, range.to - range.from);
    int first = range.from;
    while (!holds_cell(kind_at(reader, first)))
        first++;
    read_lead(reader, run, first);
    run->is_cut_out = is_cut_out;
    const Word *word = &reader->words[first];
    const bool is_title = (word_is_size(word) || (word->is_wordy && word->digits <= 2 &&
                                                  !symbol_is_digit(word->spelling.text[0]))) &&
                          counts.numbers <= 1 &&
                          !(counts.words > 1 && counts.numbers == 1 &&
                            (word->cell == BLANK || word_is_among(word->spelling.text, " x b ")));
    const bool is_first_row =
        reader->line->end.brackets.depth > reader->line->start.brackets.depth &&
        range.to == reader->count && kind_at(reader, first - 1) == TOKEN_OPEN &&
        kind_at(reader, first - 2) == TOKEN_OPEN;
    run->is_weak = !counts.has_tiles && !is_first_row && (reader->line->has_words || is_title);
    if (reader->line->odd_word.text[0] && run->raw.row_count == 1)
        run->raw.rows[0].end = ROW_CLOSED; /* that word may be the missing cell */
    const bool is_alone = counts.words == 1 && reader->line->has_words && !is_cut_out;
    return run->raw.cell_count > 0 && !(is_alone && is_figure(word, run, reader->claim));
}

static void keep_run(LineReader *reader, Range range) {
    const Run *run = &reader->line->runs[reader->line->run_count++];
    const bool is_whole = run->is_cut_out || (reader->is_too_long && range.to < reader->count);
    while (!holds_cell(kind_at(reader, range.to - 1)))
        range.to--;
    reader->taken = range.to;
    if (is_whole || reader->line->run_count == MAX_RUNS)
        reader->last_board_end = range.to;
}

/* Where the cells begin in "7) ...", "- [...]" and "Row 1 [...]". */
static int after_bullet(const LineReader *reader, Range run) {
    int at = run.from;
    while (at < run.to && kind_at(reader, at) != TOKEN_OPEN && kind_at(reader, at) != TOKEN_CLOSE)
        at++;
    const Counts before = counts_in(reader, (Range){run.from, at});
    if (before.words != 1 || before.has_tiles || counts_in(reader, (Range){at, run.to}).words == 0)
        return run.from;
    return at + (kind_at(reader, at) == TOKEN_CLOSE);
}

/* A size or a number may stand before a board, as in "3x3 413705826". A short flat list is left
 * with its number, since that may be a row. */
static bool keep_without_prefix(LineReader *reader, Range range) {
    const Word *prefix = &reader->words[range.from];
    const Range rest = {range.from + 1, range.to};
    const Run *run = &reader->line->runs[reader->line->run_count];
    const bool is_size = word_is_size(prefix) && run->raw.fault.text[0];
    if ((!is_size && (!word_is_number(prefix) || word_is_long(prefix))) ||
        prefix->token.brackets.depth > 0)
        return false;
    const bool is_kept =
        read_run(reader, rest, !is_size) &&
        (is_size || (run->raw.row_count > 1 && run->raw.cell_count >= MIN_CUT_CELLS &&
                     raw_board_is_whole(&run->raw, reader->claim, false)));
    if (is_kept)
        keep_run(reader, rest);
    else
        read_run(reader, range, false);
    return is_kept;
}

static void add_runs(LineReader *reader, Range range) {
    range.from = after_bullet(reader, range);
    if (!read_run(reader, range, false))
        return;
    const Run *run = &reader->line->runs[reader->line->run_count];
    const bool is_one =
        (run->raw.cell_count <= MIN_CELLS + 1 && !counts_in(reader, range).has_long_word) ||
        raw_board_is_whole(&run->raw, reader->claim, run->stated_size.text[0]);
    if (!is_one && keep_without_prefix(reader, range))
        return;
    int from = range.from;
    for (Range board; !is_one && run_find_board(reader->words, range, from, reader->claim, &board);
         from = board.to) {
        if (read_run(reader, (Range){from, board.from}, false))
            keep_run(reader, (Range){from, board.from});
        if (read_run(reader, board, true))
            keep_run(reader, board);
    }
    if (from == range.from || read_run(reader, (Range){from, range.to}, false))
        keep_run(reader, (Range){from, range.to});
}

/* ---- Several runs ---- */

static bool is_large(const Run *run) {
    return run->is_cut_out || run->raw.cell_count >= BOARD_DIGITS ||
           (run->raw.row_count > 1 && run->raw.cell_count >= MIN_CELLS && !run->is_weak);
}

/* Of the rows on a line the longest counts, with any to its right that has a label of its own. */
static void keep_row(TextLine *line) {
    Run *row = line->runs;
    for (const Run *run = row + 1; run < line->runs + line->run_count; run++) {
        if (row->label.count == 1 && run->label.count == 1) {
            raw_board_append(&row->raw, &run->raw);
            raw_board_flatten(&row->raw);
            row->label.roles[row->label.count++] = run->label.roles[0];
        } else if (run->raw.cell_count > row->raw.cell_count) {
            *row = *run;
        }
    }
    line->run_count = min_int(line->run_count, 1);
}

/* Beside a board, a run counts only if it has a label or comes near to being a board too. */
static void keep_boards(TextLine *line, int cells) {
    int kept = 0;
    for (const Run *run = line->runs; run < line->runs + line->run_count; run++) {
        if (run->is_cut_out || raw_board_resembles(&run->raw, cells) ||
            (!run->is_weak && (run->label.count > 0 || run->raw.row_count > 1 || run->is_item) &&
             run->raw.cell_count >= (run->label.count > 0 ? 0 : cells / 2)) ||
            raw_board_is_whole(&run->raw, &NO_CLAIM, false))
            line->runs[kept++] = *run;
    }
    line->run_count = kept;
}

static void choose_runs(TextLine *line) {
    const Run *model = NULL;
    for (const Run *run = line->runs; run < line->runs + line->run_count; run++) {
        if (is_large(run) && (!model || (run->is_cut_out && !model->is_cut_out)))
            model = run;
    }
    if (model && line->run_count > 1)
        keep_boards(line, model->raw.cell_count);
    else
        keep_row(line);
}

/* ---- The line ---- */

/* A long list of boards is read in parts. Any other line that long holds no board. */
static void end_long_line(LineReader *reader) {
    TextLine *line = reader->line;
    if (reader->last_board_end > 0) {
        line->run_count -= reader->taken > reader->last_board_end;
        line->end = line->start;
        for (int i = 0; i < reader->last_board_end; i++)
            scanner_next(&line->end);
        return;
    }
    for (Token token = scanner_next(&line->end); token.kind < TOKEN_NEWLINE;
         token = scanner_next(&line->end)) {
        if (token.kind == TOKEN_WORD)
            reader->fault = "the line is too long; the largest board is 10x10";
    }
}

static void read_runs(LineReader *reader) {
    TextLine *line = reader->line;
    take_numpy_tail(reader);
    mark_noise(reader);
    for (int from = 0, to = 0; to <= reader->count; to++) {
        if (to < reader->count && !reader->words[to].is_noise)
            continue;
        add_runs(reader, (Range){from, to});
        from = to + 1;
    }
    if (reader->is_too_long || line->run_count == MAX_RUNS)
        end_long_line(reader);
    choose_runs(line);
    if (line->run_count == 0)
        return;
    Run *last = &line->runs[line->run_count - 1];
    raw_board_note_fault(&last->raw, reader->fault ? reader->fault : "", 0, 0);
    if (!reader->is_too_long && line->run_count < MAX_RUNS)
        line->caption =
            label_role(label_in(reader, (Range){reader->taken, reader->count}, LABEL_CAPTION));
}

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
    line->heading = label_in(reader, (Range){0, reader->count}, LABEL_HEADING);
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
        read_runs(reader);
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
