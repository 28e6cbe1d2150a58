#include "tilescope/base/user_folder.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const struct {
    const char *variable;
    const char *under_home;
} places[] = {
    [FOLDER_OF_SETTINGS] = {"XDG_CONFIG_HOME", "/.config"},
    [FOLDER_OF_CACHE] = {"XDG_CACHE_HOME", "/.cache"},
};

/* The rules say to ignore a relative path. */
static const char *absolute_path_in(const char *variable) {
    const char *value = getenv(variable);
    return value && value[0] == '/' ? value : NULL;
}

bool user_folder_path(UserFolder folder, const char *file_name, FilePath *path) {
    const char *chosen = absolute_path_in(places[folder].variable);
    const char *base = chosen ? chosen : absolute_path_in("HOME");
    if (!base) {
        errno = ENOENT;
        return false;
    }
    const int length = snprintf(path->text, sizeof path->text, "%s%s/tilescope/%s", base,
                                chosen ? "" : places[folder].under_home, file_name);
    if (length > 0 && length < FILE_PATH_CAPACITY)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

bool user_folder_make(const char *path) {
    FilePath folder;
    (void)snprintf(folder.text, sizeof folder.text, "%s", path);
    for (char *slash = strchr(folder.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        struct stat found;
        *slash = '\0';
        if (stat(folder.text, &found) != 0 && mkdir(folder.text, S_IRWXU) != 0 && errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}
