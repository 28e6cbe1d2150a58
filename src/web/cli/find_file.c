/* In a browser a link, and a lesson that came by one, read the site's files. Those arrive later
 * than they are asked for, so page/link.js has a line read again until it lacks none. */
#include "cli/origin.h"

#include "tilescope/base/host.h"
#include "tilescope/base/paths.h"

#include "web/visit.h"

#include <string.h>

static bool is_on_site(const char *folder) {
    return strcmp(folder, host.site_folder) == 0 || path_within(host.site_folder, folder);
}

/* `folder` is NULL for a link, whose names are addresses. */
static bool find_on_site(const char *folder, const char *name, FilePath *path, Text *error) {
    return page_find_site_file(folder, name, path->text, sizeof path->text) ||
           text_fail(error, "%s %s", path_in_brief(path_printable(name).text).text, path->text);
}

/* The browser's picker tells no folders, so a lesson's img/cat.png arrives as cat.png. */
static bool find_opened(LineOrigin origin, const char *name, FilePath *path, Text *error) {
    if (origin_find_in_folder(origin, name, path, error))
        return true;
    if (origin.kind == LINE_OF_USER || !origin_may_name(name))
        return false;
    Text unused;
    const char *bare_name = name + path_folder_length(name);
    /* A board such as 123/456/780 is first tried as a file's name. */
    if (strchr(bare_name, '.') && origin_find_in_folder(origin, bare_name, path, &unused))
        return true;
    return text_fail(error, "it needs the file %s; open or drop the two together",
                     path_in_brief(path_printable(name).text).text);
}

bool origin_find_file(LineOrigin origin, const char *name, FilePath *path, Text *error) {
    if (origin.kind == LINE_OF_LINK)
        return find_on_site(NULL, name, path, error);
    if (origin.kind == LINE_OF_LESSON && is_on_site(origin.folder) && origin_may_name(name))
        return find_on_site(origin.folder, name, path, error);
    return find_opened(origin, name, path, error);
}
