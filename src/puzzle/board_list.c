/* Reads every board of a text or a file into an array. Bad boards are counted and left out, and
 * the first one's mistake is kept for a message. */
#include "tilescope/puzzle/board_list.h"

#include "tilescope/base/numbers.h"
#include "tilescope/base/text_input.h"
#include "tilescope/puzzle/notation.h"

#include <stdlib.h>
#include <string.h>

bool board_list_copy(BoardList *copy, const BoardList *list) {
    *copy = *list;
    copy->boards = malloc(list->count * sizeof *list->boards);
    copy->lines = malloc(list->count * sizeof *list->lines);
    if (!copy->boards || !copy->lines) {
        board_list_free(copy);
        return false;
    }
    memcpy(copy->boards, list->boards, list->count * sizeof *list->boards);
    memcpy(copy->lines, list->lines, list->count * sizeof *list->lines);
    return true;
}

void board_list_free(BoardList *list) {
    free(list->boards);
    free(list->lines);
    *list = (BoardList){0};
}

static bool grow(BoardList *list, size_t *capacity) {
    *capacity = min_u64(max_u64(1, 2 * *capacity), BOARD_LIST_MAX_BOARDS);
    Board *boards = realloc(list->boards, *capacity * sizeof *boards);
    if (boards)
        list->boards = boards;
    int *lines = realloc(list->lines, *capacity * sizeof *lines);
    if (lines)
        list->lines = lines;
    return boards && lines;
}

static void note_problem(BoardList *list, const ParsedBoard *parsed, bool has_lines) {
    if (list->bad_count++ > 0)
        return;
    list->first_problem = has_lines && parsed->line > 0
                              ? text_of("line %d: %s", parsed->line, parsed->error.text)
                              : parsed->error;
}

static void note_bound(BoardList *list, int line) {
    text_append(&list->first_problem, "%sline %d: the limit is %s boards, so the rest is left out",
                list->bad_count > 0 ? "; " : "", line, figure_count(BOARD_LIST_MAX_BOARDS).text);
}

static bool fill(BoardList *list, const TextInput *input, BoardSize size, Text *error) {
    const bool has_lines = notation_has_lines(input->text, input->length);
    BoardReader reader = notation_reader(input->text, input->length, size);
    size_t capacity = 0;
    for (ParsedBoard parsed; notation_next(&reader, &parsed);) {
        if (list->count + list->bad_count == BOARD_LIST_MAX_BOARDS) {
            note_bound(list, parsed.line);
            break;
        }
        if (!parsed.ok) {
            note_problem(list, &parsed, has_lines);
            continue;
        }
        if (list->count == capacity && !grow(list, &capacity))
            return text_fail(error, "there is not enough memory for the boards");
        list->boards[list->count] = parsed.board;
        list->lines[list->count++] = parsed.line;
    }
    return list->count > 0 || text_fail(error, "%s", list->first_problem.text);
}

/* Frees the text input. */
static bool read_input(BoardList *list, TextInput *input, BoardSize size, Text *error) {
    const bool is_read = fill(list, input, size, error);
    text_input_free(input);
    if (!is_read)
        board_list_free(list);
    return is_read;
}

bool board_list_read_text(BoardList *list, const char *bytes, size_t length, BoardSize size,
                          Text *error) {
    *list = (BoardList){0};
    TextInput input;
    Text cause;
    if (!text_input_bytes(&input, bytes, length, &cause))
        return text_fail(error, "cannot read the input: %s", cause.text);
    return read_input(list, &input, size, error);
}

bool board_list_read_file(BoardList *list, const char *path, BoardSize size, Text *error) {
    *list = (BoardList){0};
    TextInput input;
    Text cause;
    if (text_input_plain_file(&input, path, &cause) && read_input(list, &input, size, &cause))
        return true;
    const char *slash = strrchr(path, '/');
    return text_fail(error, "%s: %s", slash && slash[1] ? slash + 1 : path, cause.text);
}
