/* An INPUT argument: a file, "-" for standard input, or a board as text. */
#ifndef TILESCOPE_CLI_INPUT_H
#define TILESCOPE_CLI_INPUT_H

#include "cli/origin.h"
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

/* To be read with the size that an option gives, until the user interrupts. */
BoardText input_text(const Input *input, BoardSize size);

/* Reads the one board of an argument; or, if it has a start and a goal, the goal. */
bool input_read_goal(const char *argument, LineOrigin origin, BoardSize size, Board *goal,
                     Text *error);

/* Reads all the tasks of an argument. Fails, holding nothing, if there is no good one. */
bool input_read_board_list(const char *argument, LineOrigin origin, BoardSize size, bool in_pairs,
                           BoardList *list, Text *error);

#endif
