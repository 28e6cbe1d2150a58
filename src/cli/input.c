/* Reads the input that a command-line argument stands for: standard input for "-", a file if one
 * has that name, and otherwise the argument itself if it looks like a board. */
#include "cli/input.h"

#include "cli/output/console.h"
#include "tilescope/base/text_input.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* ---- What an argument is ---- */

bool input_is_file(const char *argument) {
    struct stat status;
    return stat(argument, &status) == 0;
}

static const char board_capitals[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_/ ";

typedef struct {
    int count; /* up to two */
    ParsedTask first;
} FirstTask;

static bool keep_first(void *context, const ParsedTask *task) {
    FirstTask *kept = context;
    if (kept->count++ == 0)
        kept->first = *task;
    return kept->count < 2;
}

static FirstTask first_task_of(BoardText text) {
    FirstTask kept = {.first.start.error = text_of("interrupted")};
    notation_read_tasks(&text, keep_first, &kept);
    return kept;
}

static bool reads_as_board(const char *argument) {
    return first_task_of((BoardText){argument, strlen(argument), .size = ANY_SIZE}).first.start.ok;
}

/* Asked only of what names no file, to choose between "no such file" and what is wrong with it as
 * a board. Text that reads as a board is one, whatever it looks like. */
static bool is_meant_as_board(const char *argument) {
    const bool is_in_capitals =
        strchr(argument, '_') && !argument[strspn(argument, board_capitals)];
    if (reads_as_board(argument) || is_in_capitals || strpbrk(argument, "\n\t,;|=[{"))
        return true;
    int digits_over_letters = 0;
    for (const char *at = argument; *at; at++) {
        if (at[0] == '.' && isalpha((unsigned char)at[1]))
            return false;
        digits_over_letters += !!isdigit((unsigned char)*at) - !!isalpha((unsigned char)*at);
    }
    return digits_over_letters >= 0;
}

bool input_is_stray_word(const char *argument) {
    return isalpha((unsigned char)argument[0]) && !strpbrk(argument, "./ \n0123456789") &&
           !input_is_file(argument) && !is_meant_as_board(argument);
}

/* ---- Reading a file ---- */

static bool read_stream(Input *input, int file, Text *error) {
    TextInput contents;
    Text cause;
    if (text_input_stream(&contents, file, console_cancel_token(), &cause)) {
        *input = (Input){input->name, contents.text, contents.length, contents.buffer};
        return true;
    }
    return console_interrupted() ? text_fail(error, "interrupted while reading %s", input->name)
                                 : text_fail(error, "cannot read %s: %s", input->name, cause.text);
}

static bool read_standard_input(Input *input, Text *error) {
    input->name = "standard input";
    if (isatty(STDIN_FILENO))
        console_message("type the input, then Ctrl-D on a line of its own");
    return read_stream(input, STDIN_FILENO, error);
}

/* Unlike the window, a command may wait, so the path may also name a pipe or a device. */
static bool read_file(Input *input, const char *path, Text *error) {
    input->name = path;
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return text_fail(error, "cannot read %s: %s", path, strerror(errno));
    const bool is_read = read_stream(input, file, error);
    close(file);
    return is_read;
}

bool input_open_file(Input *input, const char *argument, Text *error) {
    *input = (Input){0};
    return strcmp(argument, "-") == 0 ? read_standard_input(input, error)
                                      : read_file(input, argument, error);
}

bool input_open(Input *input, const char *argument, Text *error) {
    if (strcmp(argument, "-") == 0 || input_is_file(argument) || !is_meant_as_board(argument))
        return input_open_file(input, argument, error);
    *input = (Input){.text = argument, .length = strlen(argument)};
    return true;
}

static bool open_from(Input *input, const char *argument, LineOrigin origin, Text *error) {
    if (origin.kind == LINE_OF_USER)
        return input_open(input, argument, error);
    FilePath path;
    *input = (Input){.text = argument, .length = strlen(argument)};
    if (!origin_find_file(origin, argument, &path, error))
        return strcmp(argument, "-") != 0 && is_meant_as_board(argument);
    const bool is_read = read_file(input, path.text, error);
    input->name = argument;
    return is_read;
}

void input_close(Input *input) {
    free(input->buffer);
    *input = (Input){0};
}

/* ---- Its boards ---- */

Text input_place(const Input *input, int line) {
    if (input->name)
        return line > 0 ? text_of("%s, line %d", input->name, line) : text_of("%s", input->name);
    const bool has_lines = line > 0 && notation_has_lines(input->text, input->length);
    return has_lines ? text_of("line %d", line) : (Text){{0}};
}

Text input_complaint(const Input *input, int line, const Text *problem) {
    const Text place = input_place(input, line);
    return text_of("%s%s%s", place.text, place.text[0] ? ": " : "", problem->text);
}

BoardText input_text(const Input *input, BoardSize size) {
    return (BoardText){input->text, input->length, size, .cancel = console_cancel_token()};
}

bool input_read_goal(const char *argument, LineOrigin origin, BoardSize size, Board *goal,
                     Text *error) {
    Input input;
    if (!open_from(&input, argument, origin, error))
        return false;
    const FirstTask kept = first_task_of(input_text(&input, size));
    const ParsedBoard *parsed = kept.first.has_goal ? &kept.first.goal : &kept.first.start;
    *goal = parsed->board;
    if (!parsed->ok)
        *error = input_complaint(&input, parsed->line, &parsed->error);
    else if (parsed->note)
        console_message("note: --goal: %s", parsed->note);
    input_close(&input);
    return parsed->ok && (kept.count == 1 || text_fail(error, "there is more than one board"));
}

bool input_read_board_list(const char *argument, LineOrigin origin, BoardSize size, bool in_pairs,
                           BoardList *list, Text *error) {
    *list = (BoardList){0};
    Input input;
    if (!open_from(&input, argument, origin, error))
        return false;
    Text problem;
    const bool is_read = (in_pairs ? board_list_read_pairs : board_list_read_text)(
        list, input.text, input.length, size, &problem);
    if (!is_read)
        *error = input_complaint(&input, 0, &problem);
    input_close(&input);
    return is_read;
}
