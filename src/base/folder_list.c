#include "tilescope/base/folder_list.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char DIGITS[] = "0123456789";

/* Compares the numbers that both begin with, of any length, and moves past them. */
static int compare_numbers(const char **a, const char **b) {
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    const size_t length = strspn(*a, DIGITS);
    const size_t other_length = strspn(*b, DIGITS);
    if (length != other_length)
        return length < other_length ? -1 : 1;
    const int order = memcmp(*a, *b, length);
    *a += length;
    *b += length;
    return order;
}

static int compare_names(const char *a, const char *b) {
    int order = 0;
    while (order == 0 && *a && *b) {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b))
            order = compare_numbers(&a, &b);
        else
            order = tolower((unsigned char)*a++) - tolower((unsigned char)*b++);
    }
    return order != 0 ? order : (*a != '\0') - (*b != '\0');
}

static int compare_entries(const void *first, const void *second) {
    const FolderEntry *a = first;
    const FolderEntry *b = second;
    if ((a->use == PATH_FOLDER) != (b->use == PATH_FOLDER))
        return a->use == PATH_FOLDER ? -1 : 1;
    const int order = compare_names(a->name, b->name);
    return order != 0 ? order : strcmp(a->name, b->name);
}

static FolderEntry entry_of(DIR *folder, const char *name) {
    FolderEntry entry = {strdup(name), PATH_SPECIAL, 0};
    struct stat status;
    if (fstatat(dirfd(folder), name, &status, 0) != 0)
        return entry;
    if (S_ISDIR(status.st_mode))
        entry.use = PATH_FOLDER;
    else if (S_ISREG(status.st_mode))
        entry = (FolderEntry){entry.name, PATH_FILE, (uint64_t)status.st_size};
    return entry;
}

/* The array doubles whenever its count reaches a power of two. */
static bool add_entry(FolderList *list, FolderEntry entry) {
    FolderEntry *entries = list->entries;
    if (entry.name && (list->count & (list->count - 1)) == 0)
        entries = realloc(entries, (size_t)(2 * list->count + 1) * sizeof *entries);
    if (!entry.name || !entries) {
        free(entry.name);
        return false;
    }
    list->entries = entries;
    entries[list->count++] = entry;
    return true;
}

static void read_entries(FolderList *list, DIR *folder, CancelToken cancel) {
    while (list->failure == 0 && !list->is_cut && !cancel_requested(cancel)) {
        errno = 0;
        const struct dirent *found = readdir(folder);
        if (!found) {
            list->failure = errno;
            return;
        }
        if (strcmp(found->d_name, ".") == 0 || strcmp(found->d_name, "..") == 0)
            continue;
        list->is_cut = list->count == FOLDER_LIST_MAX_ENTRIES;
        if (!list->is_cut && !add_entry(list, entry_of(folder, found->d_name)))
            list->failure = ENOMEM;
    }
}

FolderList *folder_list_read(const char *path, CancelToken cancel) {
    FolderList *list = calloc(1, sizeof *list);
    if (!list)
        return NULL;
    DIR *folder = opendir(path);
    if (!folder) {
        list->failure = errno;
        return list;
    }
    read_entries(list, folder, cancel);
    (void)closedir(folder);
    if (cancel_requested(cancel)) {
        folder_list_destroy(list);
        return NULL;
    }
    if (list->count > 1)
        qsort(list->entries, (size_t)list->count, sizeof *list->entries, compare_entries);
    return list;
}

void folder_list_destroy(FolderList *list) {
    if (!list)
        return;
    for (int i = 0; i < list->count; i++)
        free(list->entries[i].name);
    free(list->entries);
    free(list);
}
