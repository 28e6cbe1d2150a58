/* Starting a program that can reach no display but the one it is given. */
#ifndef TESTS_WINDOW_LAUNCH_H
#define TESTS_WINDOW_LAUNCH_H

#include "cli/program.h"

/* `display` is a name such as ":1", or NULL for none. The output is kept for program_finish. */
Process launch(const char *program, const char *const *arguments, const char *display);

/* Raises the time after which the programs launched from now on count as hung, and are ended. */
void launch_allow_seconds(unsigned seconds);

/* Whether it has ended, which leaves it for program_finish still. */
bool has_ended(Process process);

#endif
