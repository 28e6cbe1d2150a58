/* Writes the command that opens a scene, quoted for a POSIX shell. It names only what differs
 * from the defaults, and leaves the window's size to the display. */
#ifndef TILESCOPE_EXPORT_COMMAND_LINE_H
#define TILESCOPE_EXPORT_COMMAND_LINE_H

#include "tilescope/model/model.h"

#include <stdio.h>

void command_line_print(FILE *out, const Scene *scene);

/* The same for a lesson in `folder`, whose files are named from there. Fails if one lies outside.
 */
bool command_line_print_in(FILE *out, const Scene *scene, const char *folder, Text *error);

/* `scene` counts from 0. */
void command_line_print_lesson(FILE *out, const char *name, int scene, bool is_presenting);

/* The scene on show, as far as options can give it. */
Scene command_line_scene(const Model *model);

#endif
