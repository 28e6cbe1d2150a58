/* --help, which is made from the tables of commands and options. */
#ifndef TILESCOPE_CLI_OUTPUT_HELP_H
#define TILESCOPE_CLI_OUTPUT_HELP_H

#include "tilescope/cli/commands/commands.h"

/* The window's help is also the program's, and lists the other commands. */
void help_print(const CliCommand *command);

/* The manual page has these too. The first gives " [INPUT]", " INPUT..." and the like. */
const char *help_inputs(const CliCommand *command);
extern const char help_on_input[];
extern const char help_on_exit_codes[];

#endif
