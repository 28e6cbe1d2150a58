/* An INPUT argument: a file, "-" for standard input, or a board as text. */
#ifndef TILESCOPE_CLI_INPUT_H
#define TILESCOPE_CLI_INPUT_H

#include "tilescope/puzzle/board_list.h"
#include "tilescope/puzzle/notation.h"

typedef struct {
    const char *name; /* for messages; NULL if the argument is itself the text */
    const char *text;
    size_t length;
    char *buffer; /* holds the text of a file */
} Input;

/* Fails, holding nothing, if a file cannot be read or the user interrupts the wait for it. */
bool input_open(Input *input, const char *argument, Text *error);

/* The same, for an argument that can only be a file or "-". */
bool input_open_file(Input *input, const char *argument, Text *error);

void input_close(Input *input);

bool input_is_file(const char *argument);

/* Whether the argument is a word such as "slove": no file, and not meant as one or as a board. */
bool input_is_stray_word(const char *argument);

/* "boards.txt, line 12", or empty where an argument of one line leaves no doubt about the place. */
Text input_place(const Input *input, int line);

/* `problem`, after its place if it has one. */
Text input_complaint(const Input *input, int line, const Text *problem);

/* Reads the first board of an argument, and says whether more follow. */
bool input_first_board(const char *argument, BoardSize size, Board *board, bool *has_more,
                       Text *error);

/* Reads all the boards of an argument. Fails, holding nothing, if there is no good one. */
bool input_read_board_list(const char *argument, BoardSize size, BoardList *list, Text *error);

#endif
