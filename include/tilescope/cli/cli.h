/* The command line. It never starts SDL's video: whoever calls it says how to open a window. */
#ifndef TILESCOPE_CLI_CLI_H
#define TILESCOPE_CLI_CLI_H

#include "tilescope/model/scene.h"

/* Runs the window until it is closed, and returns the program's exit code. */
typedef int (*WindowOpener)(const Scene *scene);

/* Runs the command that the arguments name, or else the window, and returns the exit code. */
int cli_main(int argc, char **argv, WindowOpener open_window);

#endif
