/* The folders in which the program keeps things for its user, by the XDG base directory rules. */
#ifndef TILESCOPE_BASE_USER_FOLDER_H
#define TILESCOPE_BASE_USER_FOLDER_H

#include <stdbool.h>

enum { FILE_PATH_CAPACITY = 4096 };

typedef struct {
    char text[FILE_PATH_CAPACITY];
} FilePath;

typedef enum { FOLDER_OF_SETTINGS, FOLDER_OF_CACHE } UserFolder;

/* False if the environment names no such place, or the path is too long; errno says which. */
bool user_folder_path(UserFolder folder, const char *file_name, FilePath *path);

/* Makes the missing folders above `path`. On false, errno says why. */
bool user_folder_make(const char *path);

#endif
