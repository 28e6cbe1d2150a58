/* Paths as people type and read them. */
#ifndef TILESCOPE_BASE_PATHS_H
#define TILESCOPE_BASE_PATHS_H

#include "tilescope/base/text.h"
#include "tilescope/base/user_folder.h"

typedef enum { PATH_FREE, PATH_FILE, PATH_FOLDER, PATH_SPECIAL } PathUse;

PathUse path_use(const char *path);

/* Puts the home folder in place of a leading ~. Fails if there is none, or no room for it. */
bool path_expand(const char *typed, Text *path, Text *error);

/* The reverse. */
Text path_abbreviated(const char *path);

/* For a message: abbreviated, and without its middle if it is long. */
Text path_in_brief(const char *path);

/* The length of the part up to and with the last slash. */
int path_folder_length(const char *path);

/* With a slash at its end: the working folder if it can be written to, or else the home folder. */
Text path_usual_folder(void);

/* `name` in `folder`, or `name` alone if it begins with a slash. False if that is too long. */
bool path_join(const char *folder, const char *name, FilePath *path);

/* What follows `folder` in `path`, by the letters alone; or NULL if it does not begin with that. */
const char *path_within(const char *folder, const char *path);

/* From the root, with no link and no "..". False if there is no such file. */
bool path_resolve(const char *path, FilePath *resolved);

/* With a question mark for each control character and for each byte that is not UTF-8, since a
 * file's name may hold any bytes. Of a path too long for a Text, the end is kept. */
Text path_printable(const char *path);

#endif
