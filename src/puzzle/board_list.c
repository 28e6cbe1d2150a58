/* Reads every task of a text or a file into an array. Bad ones are counted and left out, and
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
    copy->goals = malloc(list->count * sizeof *list->goals);
    copy->lines = malloc(list->count * sizeof *list->lines);
    if (!copy->boards || !copy->goals || !copy->lines) {
        board_list_free(copy);
        return false;
    }
    memcpy(copy->boards, list->boards, list->count * sizeof *list->boards);
    memcpy(copy->goals, list->goals, list->count * sizeof *list->goals);
    memcpy(copy->lines, list->lines, list->count * sizeof *list->lines);
    return true;
}

void board_list_free(BoardList *list) {
    free(list->boards);
    free(list->goals);
    free(list->lines);
    *list = (BoardList){0};
}

bool board_list_may_be_pair(const BoardList *list) {
    return list->count == 2 && list->bad_count == 0 && !board_list_has_goal(list, 0) &&
           !board_list_has_goal(list, 1) && size_equal(list->boards[0].size, list->boards[1].size);
}

void board_list_make_pair(BoardList *list) {
    list->goals[0] = list->boards[1];
    list->count = 1;
}

/* ---- Reading ---- */

typedef struct {
    BoardList *list;
    size_t capacity;
    bool has_lines;
    bool lacks_memory;
    Pairing *pairing; /* NULL unless boards are taken in pairs */
} ListReader;

static bool grow(BoardList *list, size_t *capacity) {
    *capacity = min_u64(max_u64(1, 2 * *capacity), BOARD_LIST_MAX_BOARDS);
    Board *boards = realloc(list->boards, *capacity * sizeof *boards);
    if (boards)
        list->boards = boards;
    Board *goals = realloc(list->goals, *capacity * sizeof *goals);
    if (goals)
        list->goals = goals;
    int *lines = realloc(list->lines, *capacity * sizeof *lines);
    if (lines)
        list->lines = lines;
    return boards && goals && lines;
}

static Text with_line(const ListReader *reader, const ParsedBoard *parsed, const char *words) {
    return reader->has_lines && parsed->line > 0 ? text_of("line %d: %s", parsed->line, words)
                                                 : text_of("%s", words);
}

static void note_bound(BoardList *list, int line) {
    text_append(&list->first_problem, "%sline %d: the limit is %s boards, so the rest is left out",
                list->bad_count > 0 ? "; " : "", line, figure_count(BOARD_LIST_MAX_BOARDS).text);
}

static bool add_task(ListReader *reader, ParsedTask task) {
    BoardList *list = reader->list;
    if (list->count + list->bad_count == BOARD_LIST_MAX_BOARDS) {
        note_bound(list, task.start.line);
        return false;
    }
    const ParsedBoard *fault = task_fault(&task);
    if (fault && list->bad_count++ == 0)
        list->first_problem = with_line(reader, fault, fault->error.text);
    if (fault)
        return true;
    const ParsedBoard *noted = task.start.note || !task.has_goal ? &task.start : &task.goal;
    if (noted->note && !list->first_note.text[0])
        list->first_note = with_line(reader, noted, noted->note);
    reader->lacks_memory = list->count == reader->capacity && !grow(list, &reader->capacity);
    if (reader->lacks_memory)
        return false;
    list->is_only_goal = list->count == 0 && task.start.role == ROLE_GOAL;
    list->boards[list->count] = task.start.board;
    list->goals[list->count] = task.has_goal ? task.goal.board : (Board){0};
    list->lines[list->count++] = task.start.line;
    return true;
}

static bool take_task(void *context, const ParsedTask *read) {
    ListReader *reader = context;
    ParsedTask task = *read;
    return (reader->pairing && !pairing_take(reader->pairing, &task)) || add_task(reader, task);
}

/* Frees the text input. */
static bool read_input(BoardList *list, TextInput *input, BoardSize size, Pairing *pairing,
                       Text *error) {
    ListReader reader = {list, .has_lines = notation_has_lines(input->text, input->length),
                         .pairing = pairing};
    notation_read_tasks(&(BoardText){input->text, input->length, .size = size}, take_task, &reader);
    ParsedTask odd_one;
    if (pairing && pairing_finish(pairing, &odd_one))
        add_task(&reader, odd_one);
    text_input_free(input);
    if (list->count > 0 && !reader.lacks_memory)
        return true;
    *error = reader.lacks_memory ? text_of("there is not enough memory for the boards")
                                 : list->first_problem;
    board_list_free(list);
    return false;
}

static bool read_bytes(BoardList *list, const char *bytes, size_t length, BoardSize size,
                       Pairing *pairing, Text *error) {
    *list = (BoardList){0};
    TextInput input;
    Text cause;
    if (!text_input_bytes(&input, bytes, length, &cause))
        return text_fail(error, "cannot read the input: %s", cause.text);
    return read_input(list, &input, size, pairing, error);
}

bool board_list_read_text(BoardList *list, const char *bytes, size_t length, BoardSize size,
                          Text *error) {
    return read_bytes(list, bytes, length, size, NULL, error);
}

bool board_list_read_pairs(BoardList *list, const char *bytes, size_t length, BoardSize size,
                           Text *error) {
    return read_bytes(list, bytes, length, size, &(Pairing){.is_waiting = false}, error);
}

bool board_list_read_file(BoardList *list, const char *path, BoardSize size, Text *error) {
    *list = (BoardList){0};
    TextInput input;
    Text cause;
    if (text_input_plain_file(&input, path, &cause) && read_input(list, &input, size, NULL, &cause))
        return true;
    const char *slash = strrchr(path, '/');
    return text_fail(error, "%s: %s", slash && slash[1] ? slash + 1 : path, cause.text);
}
