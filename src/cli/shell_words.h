/* Splits a command line into words as a POSIX shell would, but runs and substitutes nothing. */
#ifndef TILESCOPE_CLI_SHELL_WORDS_H
#define TILESCOPE_CLI_SHELL_WORDS_H

#include "tilescope/base/text.h"

enum { MAX_LINE_BYTES = 16384, MAX_WORDS = 256 };

typedef struct {
    char *words[MAX_WORDS + 1]; /* with NULL after the last */
    int count;
    char bytes[MAX_LINE_BYTES];
    const char *rest; /* of the text, after the line's end */
} ShellWords;

/* Takes quotes, backslashes, continued lines, a comment, and ~/ for the home folder; also the curly
 * quotes and the unbreakable spaces of slides. Fails on what only a shell could carry out, such as
 * a pipe or a variable. The words before the fault are kept. */
bool shell_words_split(ShellWords *split, const char *text, Text *error);

#endif
