/* What a command line from a stranger, in a lesson or a link, may read. */
#ifndef TILESCOPE_CLI_ORIGIN_H
#define TILESCOPE_CLI_ORIGIN_H

#include "tilescope/model/scene.h"

/* The path for a file that the line names. For a stranger's line that is a plain file in its
 * folder or below, with no link that leads out. */
bool origin_find_in_folder(LineOrigin origin, const char *name, FilePath *path, Text *error);

/* find_file.c: the same, but a browser also has the files of its site. */
bool origin_find_file(LineOrigin origin, const char *name, FilePath *path, Text *error);

/* Whether a name stays within whichever folder it is read from. */
bool origin_may_name(const char *name);

#endif
