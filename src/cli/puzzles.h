/* Going through every board of every input, past the bad ones. */
#ifndef TILESCOPE_CLI_PUZZLES_H
#define TILESCOPE_CLI_PUZZLES_H

#include "cli/options/options.h"

typedef struct {
    Board start;
    Board goal;
    Text place; /* where the start was read; may be empty */
} Puzzle;

typedef ExitCode (*PuzzleHandler)(void *context, const Puzzle *puzzle);

/* Hands over each good board and reports each bad one. Returns the worst code of them all. */
ExitCode puzzles_for_each(const Options *options, PuzzleHandler handle, void *context);

/* For what needs one search on one board. Fails, naming `user`, if there are more of either. */
bool puzzles_read_only(const Options *options, const char *user, Puzzle *puzzle, Text *error);

#endif
