/* POSIX keeps realpath among its X/Open extensions. */
#define _XOPEN_SOURCE 700

#include "tilescope/base/paths.h"

#include "tilescope/base/host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

PathUse path_use(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return lstat(path, &status) == 0 ? PATH_SPECIAL : PATH_FREE;
    if (S_ISDIR(status.st_mode))
        return PATH_FOLDER;
    return S_ISREG(status.st_mode) ? PATH_FILE : PATH_SPECIAL;
}

/* NULL if there is none. */
static const char *home_folder(void) {
    const char *home = getenv("HOME");
    return home && home[0] == '/' ? home : NULL;
}

bool path_expand(const char *typed, Text *path, Text *error) {
    const bool has_tilde = typed[0] == '~' && (typed[1] == '/' || typed[1] == '\0');
    const char *home = has_tilde ? home_folder() : "";
    if (!home)
        return text_fail(error, "There is no home folder for ~ to stand for.");
    if (strlen(home) + strlen(typed) >= TEXT_CAPACITY)
        return text_fail(error, "That path is too long.");
    *path = text_of("%s%s", home, typed + has_tilde);
    return true;
}

Text path_abbreviated(const char *path) {
    const char *const unseen[] = {host.opened_folder, host.download_folder, host.site_folder};
    for (int i = 0; i < COUNT_OF(unseen); i++) {
        if (unseen[i] && path_within(unseen[i], path))
            return text_of("%s", path_within(unseen[i], path));
    }
    const char *home = home_folder();
    const size_t length = home ? strlen(home) : 0;
    if (length > 1 && strncmp(path, home, length) == 0 && path[length] == '/')
        return text_of("~%s", path + length);
    return text_of("%s", path);
}

static int start_of_character(const char *text, int at) {
    while (at > 0 && byte_continues_character(text[at]))
        at--;
    return at;
}

Text path_in_brief(const char *path) {
    enum { HEAD = 14, TAIL = 42 };
    const Text whole = path_abbreviated(path);
    const int length = (int)strlen(whole.text);
    if (length <= HEAD + TAIL + 1)
        return whole;
    return text_of("%.*s…%s", start_of_character(whole.text, HEAD), whole.text,
                   whole.text + start_of_character(whole.text, length - TAIL));
}

int path_folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

/* A desktop may start a program in the root folder. Half of a Text is left for a name. */
Text path_usual_folder(void) {
    char here[TEXT_CAPACITY / 2];
    if (getcwd(here, sizeof here) && strcmp(here, "/") != 0 && access(here, W_OK) == 0)
        return path_abbreviated(text_of("%s/", here).text);
    return text_of("%s", home_folder() ? "~/" : "./");
}

bool path_join(const char *folder, const char *name, FilePath *path) {
    const char *head = name[0] == '/' ? "" : folder;
    const bool needs_slash = head[0] != '\0' && head[strlen(head) - 1] != '/';
    const int length =
        snprintf(path->text, sizeof path->text, "%s%s%s", head, needs_slash ? "/" : "", name);
    return length > 0 && length < FILE_PATH_CAPACITY;
}

const char *path_within(const char *folder, const char *path) {
    const size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

bool path_resolve(const char *path, FilePath *resolved) {
    char *whole = realpath(path, NULL);
    const bool is_resolved = whole && path_join("", whole, resolved);
    free(whole);
    return is_resolved;
}

/* In bytes; 0 if no printable character begins there. */
static int printable_length(const char *text) {
    const unsigned char first = (unsigned char)text[0];
    if (first < 0x80)
        return first >= ' ' && first != 0x7f;
    if (first < 0xc2 || first > 0xf4)
        return 0;
    const int length = 2 + (first >= 0xe0) + (first >= 0xf0);
    for (int i = 1; i < length; i++) {
        if (!byte_continues_character(text[i]))
            return 0;
    }
    return length;
}

Text path_printable(const char *path) {
    const size_t length = strlen(path);
    Text shown = text_of("%s", path + (length < TEXT_CAPACITY ? 0 : length + 1 - TEXT_CAPACITY));
    for (char *at = shown.text; *at;) {
        const int printable = printable_length(at);
        if (printable == 0)
            *at++ = '?';
        at += printable;
    }
    return shown;
}
