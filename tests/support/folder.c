#include "support/folder.h"

#include "support/testing.h"

#include <dirent.h>
#include <stdio.h>
#include <unistd.h>

static char folder[sizeof "files-XXXXXX"];

int folder_enter(void **state) {
    (void)state;
    memcpy(folder, "files-XXXXXX", sizeof folder);
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int visit_files(int (*visit)(const char *name)) {
    DIR *listing = opendir(".");
    assert_non_null(listing);
    int count = 0;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        count++;
        if (visit)
            assert_int_equal(visit(entry->d_name), 0);
    }
    closedir(listing);
    return count;
}

int folder_leave(void **state) {
    (void)state;
    visit_files(remove);
    return chdir("..") == 0 ? rmdir(folder) : -1;
}

int folder_file_count(void) {
    return visit_files(NULL);
}

const char *folder_read(const char *name) {
    static char contents[1 << 20];
    FILE *file = fopen(name, "r");
    if (!file)
        FAIL("there is no file %s", name);
    contents[fread(contents, 1, sizeof contents - 1, file)] = '\0';
    assert_true(feof(file));
    fclose(file);
    return contents;
}

void folder_write(const char *name, const char *text) {
    FILE *file = fopen(name, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

int count_of_part(const char *text, const char *part) {
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}
