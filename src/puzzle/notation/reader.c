/* The reader: boards, the size lines and numbers before them, and the words around them.
 *
 * Where a line has two meanings, such as "4x3" or "A,B,C", the one that gives a sound board wins.
 * That is no guess: a board has each tile once, so a line too many or too few always spoils it. */
#include "tilescope/puzzle/notation.h"

#include "puzzle/notation/raw_board.h"
#include "tilescope/base/text_input.h"

#include <string.h>

enum { MAX_LINES_OF_WORDS = 10000 };

/* One way to read on from a line. */
typedef struct {
    ParsedBoard parsed;
    Scanner end;
    bool is_numbered;
    bool is_words; /* its cells were letters that are not meant as a board */
    bool has_lines;
    bool blames_a_line; /* its mistake lies in one cell or row */
} BoardAttempt;

/* ---- Sizes ---- */

static SizeClaim claim_of_option(const BoardReader *reader) {
    if (!size_is_chosen(reader->size))
        return (SizeClaim){.source = NULL};
    const Text wording = text_of("%dx%d", reader->size.columns, reader->size.rows);
    return (SizeClaim){reader->size, notation_excerpt(wording.text, strlen(wording.text)),
                       reader->size_source};
}

static bool read_claim(SizeClaim *claim, Figure wording, const char *source, Text *error) {
    BoardSize size;
    if (!notation_read_size(wording.text, strlen(wording.text), &size, error))
        return false;
    *claim = (SizeClaim){size, wording, source};
    return true;
}

/* A spreadsheet may have saved the size 3 as 3.0. */
static Figure wording_of_size(const Word *word) {
    return word->cell > 0 ? figure_count(word->cell) : word->spelling;
}

/* ---- Numbered lines ---- */

static bool next_is_numbered(Scanner rest, const SizeClaim *claim) {
    TextLine next;
    line_read_next(&next, &rest, claim);
    return next.kind == LINE_CELLS && !raw_board_is_complete(&next.raw, claim) &&
           line_may_be_numbered(&next.raw, claim);
}

/* "9 4 1 3 7 0 5 8 2 6" may be a board of ten cells, so only its neighbours can make it the ninth
 * of a list. In such a list, a line with a mistake has a number too. */
static bool begins_with_number(const BoardReader *reader, const RawBoard *raw, Scanner rest,
                               const SizeClaim *claim) {
    if (reader->is_numbered && raw->begins_with_word && raw->row_count == 1 &&
        raw->cell_count > MIN_CELLS)
        return claim_shapes_list(claim, raw->cell_count - 1);
    return line_may_be_numbered(raw, claim) &&
           (!raw_board_is_complete(raw, claim) || claim->source || next_is_numbered(rest, claim));
}

/* ---- One board ---- */

static bool is_only_words(const RawBoard *raw) {
    for (int i = 0; i < raw->cell_count; i++) {
        if (raw->cells[i] >= 0)
            return false;
    }
    return true;
}

static BoardAttempt read_cells(const BoardReader *reader, const TextLine *first, Scanner rest,
                               SizeClaim claim) {
    BoardAttempt attempt = {.parsed = {.line = first->number}, .end = rest};
    ParsedBoard *parsed = &attempt.parsed;
    const SizeClaim outer = claim;
    if (first->stated_size.text[0] &&
        !read_claim(&claim, first->stated_size, "the text", &parsed->error))
        return attempt;
    RawBoard raw;
    raw_board_gather(&raw, first, &attempt.end, &claim);
    attempt.has_lines = attempt.end.at != rest.at;
    attempt.is_numbered =
        !first->is_numbered && begins_with_number(reader, &raw, attempt.end, &claim);
    if (attempt.is_numbered)
        raw_board_drop_number(&raw);
    attempt.is_numbered |= first->is_numbered;
    int blamed = 0;
    parsed->ok = raw_board_to_board(&raw, &claim, &parsed->board, &parsed->error, &blamed) &&
                 claim_allows(&outer, parsed->board.size, &parsed->error);
    attempt.blames_a_line = blamed > 0;
    if (attempt.blames_a_line)
        parsed->line = blamed;
    attempt.is_words = !parsed->ok && is_only_words(&raw);
    return attempt;
}

static BoardAttempt read_below_size(const BoardReader *reader, const TextLine *size_line,
                                    Scanner rest, const SizeClaim *option) {
    SizeClaim claim = *option;
    Text complaint;
    const bool is_size =
        read_claim(&claim, wording_of_size(&size_line->first), "the size line", &complaint);
    const Scanner after_size = rest;
    BoardAttempt attempt = {.end = rest};
    ParsedBoard *parsed = &attempt.parsed;
    TextLine first;
    line_read_below_title(&first, &rest, &claim);
    if (first.kind == LINE_CELLS)
        attempt = read_cells(reader, &first, rest, claim);
    if (first.kind != LINE_CELLS || (!parsed->ok && line_may_be_size(&first, rest))) {
        attempt = (BoardAttempt){.end = after_size};
        parsed->error = text_of("no board follows what looks like a size line");
    } else if (!is_size) {
        *parsed = (ParsedBoard){.error = complaint};
        attempt.blames_a_line = false;
    }
    parsed->ok = parsed->ok && claim_allows(option, parsed->board.size, &parsed->error);
    if (!attempt.blames_a_line)
        parsed->line = size_line->number;
    attempt.has_lines = true;
    attempt.is_words = false;
    return attempt;
}

static BoardAttempt read_board(const BoardReader *reader, const TextLine *first, Scanner rest,
                               const SizeClaim *option) {
    if (!line_may_be_size(first, rest))
        return read_cells(reader, first, rest, *option);
    const BoardAttempt below_size = read_below_size(reader, first, rest, option);
    if (below_size.parsed.ok)
        return below_size;
    const BoardAttempt as_row = read_cells(reader, first, rest, *option);
    return as_row.parsed.ok ? as_row : below_size;
}

static bool board_follows(const BoardReader *reader, Scanner rest, const SizeClaim *option) {
    TextLine next;
    line_read_next(&next, &rest, option);
    return next.kind == LINE_CELLS && read_board(reader, &next, rest, option).parsed.ok;
}

/* ---- The words around boards ---- */

/* Lines of words, one after another. They make one complaint however many they are. */
typedef struct {
    int count;
    int stray_line; /* of the first that is no heading, or 0 */
    Figure stray_word;
    bool may_be_title; /* by how they begin or end */
} Words;

static void add_words(Words *words, const TextLine *line, bool after_gap) {
    words->may_be_title |= line->kind == LINE_HEADING || after_gap;
    words->count++;
    if (line->kind == LINE_HEADING || words->stray_line > 0)
        return;
    words->stray_line = line->number;
    words->stray_word = notation_excerpt(line->first.token.text, line->first.token.length);
}

static ParsedBoard complaint_about(const Words *words) {
    if (words->stray_line == 0)
        return (ParsedBoard){.error = text_of("no board found")};
    return (ParsedBoard){
        .line = words->stray_line,
        .error = text_of("no board found, only words that begin \"%s\"", words->stray_word.text)};
}

/* Words above a board are its title, except where they interrupt a list of one board a line. */
static bool are_stray(const BoardReader *reader, const Words *words, const BoardAttempt *below) {
    return words->stray_line > 0 && reader->has_read && !words->may_be_title && !below->has_lines;
}

static ParsedBoard give_up(BoardReader *reader, int line) {
    reader->scanner.at = reader->scanner.end;
    reader->scanner.in_line = false;
    return (ParsedBoard){
        .line = line,
        .error =
            text_of("no board found in the %s lines of words up to here, so the rest is not read",
                    figure_count(MAX_LINES_OF_WORDS).text)};
}

/* Returns false if the line turns out to be words. Either way `attempt->end` is what it used. */
static bool try_line(const BoardReader *reader, TextLine *line, const SizeClaim *option,
                     BoardAttempt *attempt) {
    const Scanner rest = attempt->end;
    if (line->kind != LINE_CELLS)
        return false;
    *attempt = read_board(reader, line, rest, option);
    if (attempt->parsed.ok || !line->may_be_title)
        return true;
    if (!attempt->is_words && !board_follows(reader, rest, option))
        return true;
    if (line->first.digits > 0)
        line->kind = LINE_HEADING;
    attempt->end = rest;
    return false;
}

static bool read_next(BoardReader *reader, ParsedBoard *parsed) {
    const SizeClaim option = claim_of_option(reader);
    Words words = {.count = 0};
    TextLine line;
    for (;;) {
        BoardAttempt attempt;
        attempt.end = reader->scanner;
        const bool after_gap = line_read_next(&line, &attempt.end, &option);
        if (line.kind == LINE_END) {
            reader->scanner = attempt.end;
            *parsed = complaint_about(&words);
            return words.stray_line > 0 || !reader->has_read;
        }
        if (try_line(reader, &line, &option, &attempt)) {
            const bool is_stray = are_stray(reader, &words, &attempt);
            *parsed = is_stray ? complaint_about(&words) : attempt.parsed;
            reader->scanner = is_stray ? reader->scanner : attempt.end;
            reader->is_numbered = parsed->ok ? attempt.is_numbered : reader->is_numbered;
            return true;
        }
        add_words(&words, &line, after_gap && words.count == 0);
        reader->scanner = attempt.end;
        if (words.count == MAX_LINES_OF_WORDS) {
            *parsed = give_up(reader, line.number);
            return true;
        }
    }
}

/* ---- The reader ---- */

static const char *refusal_of(const char *text, size_t length) {
    if (length > TEXT_INPUT_MAX_BYTES)
        return "the input is larger than the limit of 64 MB";
    return memchr(text, '\0', length) ? "the input is not plain text" : NULL;
}

BoardReader notation_reader(const char *text, size_t length, BoardSize size) {
    const char *refusal = refusal_of(text, length);
    return (BoardReader){.scanner = scanner_of(text, refusal ? 0 : length),
                         .size = size,
                         .size_source = "--size",
                         .refusal = refusal};
}

bool notation_next(BoardReader *reader, ParsedBoard *parsed) {
    bool has_reading = true;
    if (reader->refusal)
        *parsed = (ParsedBoard){.error = text_of("%s", reader->refusal)};
    else
        has_reading = read_next(reader, parsed);
    reader->refusal = NULL;
    reader->has_read = true;
    return has_reading;
}

bool notation_has_lines(const char *text, size_t length) {
    return memchr(text, '\n', length) || memchr(text, '\r', length);
}
