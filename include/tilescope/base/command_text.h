/* Recognising a command line that calls this program, as people copy one from a terminal. */
#ifndef TILESCOPE_BASE_COMMAND_TEXT_H
#define TILESCOPE_BASE_COMMAND_TEXT_H

#include <stdbool.h>

/* Skips spaces, and a shell's prompt such as "$ ". It stays on the line. */
const char *command_after_prompt(const char *line);

bool command_names_the_program(const char *word);

#endif
