#include "cli/origin.h"

#include "tilescope/base/paths.h"

#include <string.h>

static bool goes_up(const char *name) {
    for (const char *part = name; *part; part += strcspn(part, "/"), part += *part == '/') {
        if (strcspn(part, "/") == 2 && strncmp(part, "..", 2) == 0)
            return true;
    }
    return false;
}

bool origin_may_name(const char *name) {
    return name[0] != '/' && !goes_up(name);
}

/* The name alone is judged first, so that nothing outside the folder is even looked at. */
bool origin_find_in_folder(LineOrigin origin, const char *name, FilePath *path, Text *error) {
    const Text shown = path_in_brief(path_printable(name).text);
    if (origin.kind == LINE_OF_USER)
        return path_join("", name, path) ||
               text_fail(error, "\"%s\" is no file's name", shown.text);
    if (origin.folder[0] == '\0')
        return text_fail(error, "it has no folder in which to find the file %s", shown.text);
    FilePath joined;
    if (!goes_up(name) && path_join(origin.folder, name, &joined) &&
        path_within(origin.folder, joined.text)) {
        if (!path_resolve(joined.text, path))
            return text_fail(error, "there is no file %s in the lesson's folder", shown.text);
        if (path_within(origin.folder, path->text))
            return path_use(path->text) == PATH_FILE ||
                   text_fail(error, "%s is not a plain file", shown.text);
    }
    return text_fail(error, "%s is outside the lesson's folder", shown.text);
}
