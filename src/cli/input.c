#include "tilescope/cli/input.h"

#include "tilescope/base/numbers.h"
#include "tilescope/cli/console.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_CAPACITY = 1 << 16, WAIT_MILLISECONDS = 100 };

/* ---- What an argument is ---- */

bool input_is_file(const char *argument) {
    struct stat status;
    return stat(argument, &status) == 0;
}

/* Asked only of what names no file, to choose between "no such file" and what is wrong with it as
 * a board. Text that reads as a board is one, whatever it looks like. */
static bool is_meant_as_board(const char *argument) {
    BoardReader reader = notation_reader(argument, strlen(argument), ANY_SIZE);
    Reading first;
    if ((notation_next(&reader, &first) && first.ok) || strpbrk(argument, "\n,[{"))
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
           !input_is_file(argument);
}

/* ---- Reading a file ---- */

static bool cannot_read(const Input *input, int cause, Text *error) {
    return text_fail(error, "cannot read %s: %s", input->name, strerror(cause));
}

/* One byte more than the limit is enough for the reader of boards to refuse the text. */
static bool grow(Input *input, size_t *capacity) {
    const size_t larger = min_u64(max_u64(FIRST_CAPACITY, 2 * *capacity), NOTATION_MAX_BYTES + 1);
    char *buffer = realloc(input->buffer, larger);
    if (!buffer)
        return false;
    input->text = input->buffer = buffer;
    *capacity = larger;
    return true;
}

/* Waits only briefly, so that an interrupt that comes just before the wait is not slept through.
 * Returns as read does, with EAGAIN if nothing came. */
static ssize_t read_soon(int file, char *buffer, size_t room) {
    struct pollfd wanted = {.fd = file, .events = POLLIN};
    if (poll(&wanted, 1, WAIT_MILLISECONDS) > 0)
        return read(file, buffer, room);
    errno = EAGAIN;
    return -1;
}

/* Stops early once the text is sure to be refused, so that endless input ends too. */
static bool read_all(Input *input, int file, Text *error) {
    size_t capacity = 0;
    while (!console_interrupted()) {
        if (input->length == capacity && !grow(input, &capacity))
            return cannot_read(input, ENOMEM, error);
        char *fresh = input->buffer + input->length;
        const ssize_t got = read_soon(file, fresh, capacity - input->length);
        if (got < 0 && errno != EAGAIN && errno != EINTR)
            return cannot_read(input, errno, error);
        if (got < 0)
            continue;
        input->length += (size_t)got;
        if (got == 0 || input->length > NOTATION_MAX_BYTES || memchr(fresh, '\0', (size_t)got))
            return true;
    }
    return text_fail(error, "interrupted while reading %s", input->name);
}

static bool read_standard_input(Input *input, Text *error) {
    input->name = "standard input";
    if (isatty(STDIN_FILENO))
        console_message("type the boards, then Ctrl-D on a line of its own");
    return read_all(input, STDIN_FILENO, error);
}

static bool read_file(Input *input, const char *path, Text *error) {
    input->name = path;
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return cannot_read(input, errno, error);
    const bool is_read = read_all(input, file, error);
    close(file);
    return is_read;
}

bool input_open(Input *input, const char *argument, Text *error) {
    *input = (Input){.text = argument};
    bool is_open = true;
    if (strcmp(argument, "-") == 0)
        is_open = read_standard_input(input, error);
    else if (input_is_file(argument) || !is_meant_as_board(argument))
        is_open = read_file(input, argument, error);
    else
        input->length = strlen(argument);
    if (!is_open)
        input_close(input);
    return is_open;
}

void input_close(Input *input) {
    free(input->buffer);
    *input = (Input){0};
}

/* ---- Its boards ---- */

Text input_place(const Input *input, int line) {
    if (input->name)
        return line > 0 ? text_of("%s, line %d", input->name, line) : text_of("%s", input->name);
    const bool has_lines = line > 0 && memchr(input->text, '\n', input->length);
    return has_lines ? text_of("line %d", line) : (Text){{0}};
}

Text input_complaint(const Input *input, int line, const Text *problem) {
    const Text place = input_place(input, line);
    return text_of("%s%s%s", place.text, place.text[0] ? ": " : "", problem->text);
}

bool input_first_board(const char *argument, BoardSize size, Board *board, bool *has_more,
                       Text *error) {
    Input input;
    if (!input_open(&input, argument, error))
        return false;
    BoardReader reader = notation_reader(input.text, input.length, size);
    Reading first = {0};
    Reading second;
    *has_more = notation_next(&reader, &first) && notation_next(&reader, &second);
    if (first.ok)
        *board = first.board;
    else
        *error = input_complaint(&input, first.line, &first.error);
    input_close(&input);
    return first.ok;
}
