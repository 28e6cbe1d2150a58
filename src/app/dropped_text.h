/* SDL hands over dropped text a line at a time, and leaves out the empty lines. This puts the lines
 * together again, so that they are read as one text when the drop is complete. */
#ifndef TILESCOPE_APP_DROPPED_TEXT_H
#define TILESCOPE_APP_DROPPED_TEXT_H

#include "app/shell.h"

/* SDL's queue holds 65,535 events, and silently loses any more. */
enum { MOST_DROPPED_LINES = 50000 };

/* All zeros is an empty one. */
typedef struct {
    char *text;
    size_t length, capacity;
    int line_count;
    bool lacks_memory;
} DroppedText;

void dropped_text_add(DroppedText *dropped, const char *line);

/* Gives the shell the text, if there is any, or a notice of why it is not whole. Leaves it empty.
 */
void dropped_text_deliver(DroppedText *dropped, Shell *shell);

void dropped_text_free(DroppedText *dropped);

#endif
