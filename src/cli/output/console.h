/* The process's streams and signals. Results go to standard output, all else to standard error. */
#ifndef TILESCOPE_CLI_OUTPUT_CONSOLE_H
#define TILESCOPE_CLI_OUTPUT_CONSOLE_H

#include "tilescope/base/cancel.h"
#include "tilescope/base/text.h"

#include "tilescope/cli/cli.h"

static inline ExitCode code_worst(ExitCode a, ExitCode b) {
    return a > b ? a : b;
}

/* Makes a closed pipe or a limit on file size a failed write, rather than a signal. */
void console_open(void);

/* Writes what is left, and returns `code`, or a worse one after an interrupt or a failed write. */
int console_close(int code);

/* From now on, Ctrl-C, a request to end and a terminal that closes only ask the program to stop. */
void console_catch_endings(void);
bool console_interrupted(void);
CancelToken console_cancel_token(void);

/* From now on, and if one has come already, any of these signals deletes `temporary_path` (which
 * may be NULL) and ends the program at once, however long its work would take to wind down. */
void console_exit_on_signal(const char *temporary_path);

/* Whether more work is pointless: the user has interrupted it, or its results cannot be written. */
bool console_should_stop(void);

void console_print(const char *format, ...) PRINTF_LIKE(1, 2);
void console_flush(void);

/* Writes to standard error as it is. */
void console_status(const char *format, ...) PRINTF_LIKE(1, 2);

/* One line on standard error, after the program's name, whatever the arguments hold. */
void console_message(const char *format, ...) PRINTF_LIKE(1, 2);

/* Says `error` as a message, and returns CODE_BAD_INPUT. */
ExitCode console_refuse(const Text *error);

/* Whether standard error is a terminal that can draw a line again. */
bool console_can_redraw(void);

#endif
