#include "tilescope/homework/transcript.h"

#include "tilescope/puzzle/notation.h"

#include <stdlib.h>
#include <strings.h>

enum { FIRST_CAPACITY = 256, NO_COLUMN = -1 };

typedef struct {
    const char *at;
    const char *end;
} Span;

static size_t span_length(Span span) {
    return (size_t)(span.end - span.at);
}

static BoardReader reader_of(Span text, BoardSize size) {
    BoardReader reader = notation_reader(text.at, span_length(text), size);
    reader.size_source = "the start board";
    return reader;
}

/* ---- The list ---- */

static bool grow(Transcript *transcript) {
    const size_t capacity = max_u64(FIRST_CAPACITY, 2 * transcript->capacity);
    uint64_t *states =
        realloc(transcript->states, capacity * transcript->shape.words * sizeof *states);
    if (!states)
        return false;
    transcript->states = states;
    int *lines = realloc(transcript->lines, capacity * sizeof *lines);
    if (!lines)
        return false;
    transcript->lines = lines;
    transcript->capacity = capacity;
    return true;
}

static bool add_reading(Transcript *transcript, const ParsedBoard *parsed, TranscriptError *error) {
    error->line = parsed->line;
    if (!parsed->ok)
        return text_fail(&error->problem, "%s", parsed->error.text);
    if (transcript->count == transcript->capacity && !grow(transcript))
        return text_fail(&error->problem, "there is not enough memory for so many boards");
    const StateShape shape = transcript->shape;
    const State state = state_from_board(shape, &parsed->board);
    state_copy(shape, transcript->states + transcript->count * shape.words, state.words);
    transcript->lines[transcript->count++] = parsed->line;
    return true;
}

void transcript_free(Transcript *transcript) {
    free(transcript->states);
    free(transcript->lines);
    *transcript = (Transcript){0};
}

Board transcript_board(const Transcript *transcript, size_t index) {
    uint8_t tiles[MAX_CELLS];
    state_to_tiles(transcript->shape, transcript_state(transcript, index), tiles);
    return board_from_tiles(transcript->size, tiles);
}

/* ---- A table ---- */

/* Takes all up to the next `separator` outside quotes, or the next line end, from `rest`. */
static Span cut_at(Span *rest, char separator) {
    Span part = {rest->at, rest->at};
    bool is_quoted = false;
    for (; part.end < rest->end && *part.end != '\n' && (is_quoted || *part.end != separator);
         part.end++)
        is_quoted ^= *part.end == '"';
    rest->at = part.end + (part.end < rest->end);
    return part;
}

static bool is_padding(char character) {
    return character == ' ' || character == '"' || character == '\r';
}

static Span trimmed(Span span) {
    while (span.at < span.end && is_padding(span.at[0]))
        span.at++;
    while (span.at < span.end && is_padding(span.end[-1]))
        span.end--;
    return span;
}

/* Spreadsheets begin a file with a byte order mark. */
static int board_column(Span header) {
    static const char name[] = "board";
    static const char mark[] = "\xef\xbb\xbf";
    if (span_length(header) >= strlen(mark) && memcmp(header.at, mark, strlen(mark)) == 0)
        header.at += strlen(mark);
    for (int column = 0; header.at < header.end; column++) {
        const Span cell = trimmed(cut_at(&header, ','));
        if (span_length(cell) == strlen(name) && strncasecmp(cell.at, name, strlen(name)) == 0)
            return column;
    }
    return NO_COLUMN;
}

static ParsedBoard read_cell(Span row, int column, BoardSize size) {
    for (int skipped = 0; skipped < column; skipped++)
        cut_at(&row, ',');
    const Span cell = trimmed(cut_at(&row, ','));
    BoardReader reader = reader_of(cell, size);
    ParsedBoard parsed = {.ok = false};
    notation_next(&reader, &parsed);
    return parsed;
}

static bool read_rows(Transcript *transcript, Span rows, int column, TranscriptError *error) {
    for (int line = 2; rows.at < rows.end; line++) {
        const Span row = cut_at(&rows, '\n');
        if (span_length(trimmed(row)) == 0)
            continue;
        ParsedBoard parsed = read_cell(row, column, transcript->size);
        parsed.line = line;
        if (!add_reading(transcript, &parsed, error))
            return false;
    }
    return transcript->count > 0 || text_fail(&error->problem, "the table has no rows");
}

/* ---- Any text ---- */

static bool read_boards(Transcript *transcript, Span text, TranscriptError *error) {
    BoardReader reader = reader_of(text, transcript->size);
    ParsedBoard parsed;
    while (notation_next(&reader, &parsed)) {
        if (!add_reading(transcript, &parsed, error))
            return false;
    }
    return true;
}

bool transcript_read(Transcript *transcript, const char *text, size_t length, BoardSize size,
                     TranscriptError *error) {
    *transcript = (Transcript){.size = size, .shape = state_shape(size)};
    *error = (TranscriptError){.line = 0};
    const Span whole = {text, text + length};
    Span rows = whole;
    const int column = board_column(cut_at(&rows, '\n'));
    /* A text that is too long or not plain is left to the reader of boards, which says so. */
    const bool is_table = column != NO_COLUMN && !reader_of(whole, size).refusal;
    const bool is_read = is_table ? read_rows(transcript, rows, column, error)
                                  : read_boards(transcript, whole, error);
    if (!is_read)
        transcript_free(transcript);
    return is_read;
}
