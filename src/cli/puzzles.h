/* Going through every task of every input, past the bad ones. */
#ifndef TILESCOPE_CLI_PUZZLES_H
#define TILESCOPE_CLI_PUZZLES_H

#include "cli/options/options.h"

typedef struct {
    Board start;
    Board goal;
    Text place; /* where the start was read; may be empty */
} Puzzle;

typedef ExitCode (*PuzzleHandler)(void *context, const Puzzle *puzzle);

/* Hands over each good task and reports each bad one. Returns the worst code of them all. */
ExitCode puzzles_for_each(const Options *options, PuzzleHandler handle, void *context);

/* The notes that the window's arguments share with the commands. */
#define NOTE_GOAL_IS_OVERRULED "the input has a goal of its own, but --goal wins"
#define NOTE_MAY_BE_PAIR                                                                           \
    "these are read as two boards; if the second is the goal of the first, give --goal next"

/* For what needs one search on one board. Fails, naming `user`, if there are more of either. */
bool puzzles_read_only(const Options *options, const char *user, Puzzle *puzzle, Text *error);

#endif
