#ifndef TILESCOPE_APP_APP_H
#define TILESCOPE_APP_APP_H

#include "tilescope/model/scene.h"

/* Opens the window and runs it until it is closed. Returns the program's exit code. */
int app_run(const Scene *scene, CommandLineReader *read_command_line);

#endif
