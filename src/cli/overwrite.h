/* Keeps a command from writing over a file that it reads. */
#ifndef TILESCOPE_CLI_OVERWRITE_H
#define TILESCOPE_CLI_OVERWRITE_H

#include "cli/options/options.h"

/* Fails if the file that the options name for output is one of their inputs. */
bool overwrite_check(const Options *options, Text *error);

#endif
