/* Text for the clipboard. The caller frees it, and it is NULL if memory runs out. */
#ifndef TILESCOPE_EXPORT_CLIPBOARD_TEXT_H
#define TILESCOPE_EXPORT_CLIPBOARD_TEXT_H

#include "tilescope/model/model.h"

#include <stdio.h>

/* `what` gets a few words on it, for the notice. */
char *clipboard_text(const Model *model, CopyKind copy, Text *what);

/* command_line.c: the command that opens the scene, quoted for a POSIX shell. It names only what
 * differs from the defaults, and leaves the window's size to the display. */
char *command_line_of(const Scene *scene);

/* Closes a stream of open_memstream, and returns its text or frees it. */
char *clip_finish(FILE *stream, char **text);

#endif
