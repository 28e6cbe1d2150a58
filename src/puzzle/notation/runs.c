/* The cells between a line's other words are its runs. A run that is more than one board is cut
 * into boards. In the end a line keeps its whole boards, or else one run that may be a row. */
#include "puzzle/notation/line_reader.h"
#include "tilescope/base/numbers.h"

#include <string.h>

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

Label line_label_in(const LineReader *reader, Range range, LabelPlace place) {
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
    run->label = line_label_in(reader, lead, LABEL_BEFORE_BOARD);
}

/* Whether one word among others is a figure, such as a time or a count of bytes, and no board. */
static bool is_figure(const Word *word, const Run *run, const SizeClaim *claim) {
    const RawBoard *raw = &run->raw;
    const int claimed = claim->source ? size_cells(claim->size) : MAX_CELLS;
    if (run->label.count > 0 || run->label.names_board || run->stated_size.text[0])
        return raw->cell_count < min_int(claimed, MIN_CUT_CELLS);
    if (raw_board_is_complete(raw, claim))
        return !word_is_long(word) && raw->cell_count != claimed;
    return !word_is_long(word) || strchr(word->spelling.text, '.') ||
           raw_board_tiles(raw).count < raw->cell_count - 2;
}

/* "A,B,C", "h1" and "4x3" could be cells, but are more often titles. "x 5" is not. */
static bool may_be_title(const Word *first, Counts counts) {
    if (counts.numbers > 1 || word_is_size(first))
        return counts.numbers <= 1;
    const bool is_blank = first->cell == BLANK || word_is_among(first->spelling.text, " x b ");
    return first->is_wordy && first->digits <= 2 && !symbol_is_digit(first->spelling.text[0]) &&
           !(is_blank && counts.numbers == 1);
}

/* As "[[5, 9]," is, however few its cells are. */
static bool is_first_of_nested_rows(const LineReader *reader, Range range, int first) {
    return reader->line->end.brackets.depth > reader->line->start.brackets.depth &&
           range.to == reader->count && kind_at(reader, first - 1) == TOKEN_OPEN &&
           kind_at(reader, first - 2) == TOKEN_OPEN;
}

/* Fills the line's next run, and says whether it is worth keeping. */
static bool read_run(LineReader *reader, Range range, bool is_cut_out) {
    const TextLine *line = reader->line;
    const Counts counts = counts_in(reader, range);
    const bool is_label =
        kind_at(reader, range.to) == TOKEN_COLON && !counts.has_tiles && !is_cut_out;
    if ((counts.numbers == 0 && !counts.has_letters) || is_label || line->run_count == MAX_RUNS)
        return false;
    Run *run = &reader->line->runs[line->run_count];
    raw_board_of_words(&run->raw, reader->words + range.from, range.to - range.from);
    int first = range.from;
    while (!holds_cell(kind_at(reader, first)))
        first++;
    const Word *word = &reader->words[first];
    read_lead(reader, run, first);
    run->is_cut_out = is_cut_out;
    run->is_weak = !counts.has_tiles && !is_first_of_nested_rows(reader, range, first) &&
                   (line->has_words || may_be_title(word, counts));
    if (line->odd_word.text[0] && run->raw.row_count == 1)
        run->raw.rows[0].end = ROW_CLOSED; /* that word may be the missing cell */
    const bool is_alone = counts.words == 1 && line->has_words && !is_cut_out;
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
    for (Range board; !is_one && reader->line->run_count < MAX_RUNS &&
                      run_find_board(reader->words, range, from, reader->claim, &board);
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

/* Beside a board of that many cells, other numbers are mostly its length, its costs and the like.
 */
static bool is_meant_as_board(const Run *run, int cells) {
    const RawBoard *raw = &run->raw;
    if (run->is_cut_out || raw_board_resembles(raw, cells) ||
        raw_board_is_whole(raw, &NO_CLAIM, false))
        return true;
    const bool has_form = (raw->row_count > 1 || run->is_item) && raw->cell_count >= cells / 2;
    return !run->is_weak && (run->label.count > 0 || has_form);
}

static void keep_boards(TextLine *line, int cells) {
    int kept = 0;
    for (int i = 0; i < line->run_count; i++) {
        if (is_meant_as_board(&line->runs[i], cells) && kept++ < i)
            line->runs[kept - 1] = line->runs[i];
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

void line_find_runs(LineReader *reader) {
    TextLine *line = reader->line;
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
            label_role(line_label_in(reader, (Range){reader->taken, reader->count}, LABEL_CAPTION));
}
