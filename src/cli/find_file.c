#include "cli/origin.h"

bool origin_find_file(LineOrigin origin, const char *name, FilePath *path, Text *error) {
    return origin_find_in_folder(origin, name, path, error);
}
