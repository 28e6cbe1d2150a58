#include "tilescope/puzzle/board_list.h"

#include "tilescope/base/numbers.h"
#include "tilescope/base/text_input.h"
#include "tilescope/puzzle/notation.h"

#include <stdlib.h>
#include <string.h>

bool deck_copy(Deck *copy, const Deck *deck) {
    *copy = *deck;
    copy->boards = malloc(deck->count * sizeof *deck->boards);
    copy->lines = malloc(deck->count * sizeof *deck->lines);
    if (!copy->boards || !copy->lines) {
        deck_free(copy);
        return false;
    }
    memcpy(copy->boards, deck->boards, deck->count * sizeof *deck->boards);
    memcpy(copy->lines, deck->lines, deck->count * sizeof *deck->lines);
    return true;
}

void deck_free(Deck *deck) {
    free(deck->boards);
    free(deck->lines);
    *deck = (Deck){0};
}

static bool grow(Deck *deck, size_t *capacity) {
    *capacity = min_u64(max_u64(1, 2 * *capacity), DECK_MAX_BOARDS);
    Board *boards = realloc(deck->boards, *capacity * sizeof *boards);
    if (boards)
        deck->boards = boards;
    int *lines = realloc(deck->lines, *capacity * sizeof *lines);
    if (lines)
        deck->lines = lines;
    return boards && lines;
}

static void note_problem(Deck *deck, const Reading *reading, bool has_lines) {
    if (deck->bad_count++ > 0)
        return;
    deck->first_problem = has_lines && reading->line > 0
                              ? text_of("line %d: %s", reading->line, reading->error.text)
                              : reading->error;
}

static void note_bound(Deck *deck, int line) {
    text_append(&deck->first_problem, "%sline %d: the limit is %s boards, so the rest is left out",
                deck->bad_count > 0 ? "; " : "", line, figure_count(DECK_MAX_BOARDS).text);
}

static bool fill(Deck *deck, const Intake *intake, BoardSize size, Text *error) {
    const bool has_lines = notation_has_lines(intake->text, intake->length);
    BoardReader reader = notation_reader(intake->text, intake->length, size);
    size_t capacity = 0;
    for (Reading reading; notation_next(&reader, &reading);) {
        if (deck->count + deck->bad_count == DECK_MAX_BOARDS) {
            note_bound(deck, reading.line);
            break;
        }
        if (!reading.ok) {
            note_problem(deck, &reading, has_lines);
            continue;
        }
        if (deck->count == capacity && !grow(deck, &capacity))
            return text_fail(error, "there is not enough memory for the boards");
        deck->boards[deck->count] = reading.board;
        deck->lines[deck->count++] = reading.line;
    }
    return deck->count > 0 || text_fail(error, "%s", deck->first_problem.text);
}

/* Frees the intake. */
static bool read_intake(Deck *deck, Intake *intake, BoardSize size, Text *error) {
    const bool is_read = fill(deck, intake, size, error);
    intake_free(intake);
    if (!is_read)
        deck_free(deck);
    return is_read;
}

bool deck_read_text(Deck *deck, const char *bytes, size_t length, BoardSize size, Text *error) {
    *deck = (Deck){0};
    Intake intake;
    Text cause;
    if (!intake_bytes(&intake, bytes, length, &cause))
        return text_fail(error, "cannot read the input: %s", cause.text);
    return read_intake(deck, &intake, size, error);
}

bool deck_read_file(Deck *deck, const char *path, BoardSize size, Text *error) {
    *deck = (Deck){0};
    Intake intake;
    Text cause;
    if (intake_plain_file(&intake, path, &cause) && read_intake(deck, &intake, size, &cause))
        return true;
    const char *slash = strrchr(path, '/');
    return text_fail(error, "%s: %s", slash && slash[1] ? slash + 1 : path, cause.text);
}
