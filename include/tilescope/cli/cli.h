/* The command line. It never starts SDL's video: whoever calls it says how to open a window. */
#ifndef TILESCOPE_CLI_CLI_H
#define TILESCOPE_CLI_CLI_H

#include "tilescope/model/scene.h"

/* The exit codes of the program. Where several apply, the highest wins. */
typedef enum {
    CODE_DONE = 0,
    CODE_NO_SOLUTION = 1,
    CODE_BAD_INPUT = 2, /* also bad usage, and a file that cannot be read or written */
    CODE_INTERRUPTED = 130,
} ExitCode;

/* Runs the window until it is closed, and returns the program's exit code. */
typedef int (*WindowOpener)(const Scene *scene);

/* Runs the command that the arguments name, or else the window, and returns the exit code. */
int cli_main(int argc, char **argv, WindowOpener open_window);

/* pasted_line.c: makes a scene of a command line. It runs no command and writes no file. */
CommandLineReader cli_read_pasted_line;

#endif
