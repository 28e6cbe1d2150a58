#define _XOPEN_SOURCE 700 /* for nftw */

#include "support/folder.h"

#include "support/testing.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

static char folder[sizeof "files-XXXXXX"];

int folder_enter(void **state) {
    (void)state;
    memcpy(folder, "files-XXXXXX", sizeof folder);
    return mkdtemp(folder) ? chdir(folder) : -1;
}

int folder_file_count(void) {
    DIR *listing = opendir(".");
    assert_non_null(listing);
    int count = 0;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    }
    closedir(listing);
    return count;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts;
    (void)kind;
    (void)place;
    return remove(path);
}

int folder_remove(const char *path) {
    return nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

int folder_leave(void **state) {
    (void)state;
    return chdir("..") == 0 ? folder_remove(folder) : -1;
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
