/* A folder is read by a background task, since one on a network may be slow. Its list holds every
 * entry, so typing only filters what is already there. */
#include "tilescope/model/file_chooser.h"

#include "tilescope/base/numbers.h"
#include "tilescope/picture/picture.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char TOO_LONG[] = "That path is too long.";

/* ---- The rows ---- */

static void scroll_to(FileChooser *chooser, int first_row) {
    chooser->first_row =
        clamp_int(first_row, 0, max_int(chooser->row_count - CHOOSER_ROWS_ON_SHOW, 0));
}

static void select_row(FileChooser *chooser, int row) {
    chooser->selected = clamp_int(row, 0, max_int(chooser->row_count - 1, 0));
    chooser->is_selected_by_click = false;
    scroll_to(chooser, clamp_int(chooser->first_row, chooser->selected + 1 - CHOOSER_ROWS_ON_SHOW,
                                 chooser->selected));
}

bool chooser_has_typed_path(const FileChooser *chooser) {
    const char *typed = chooser->typed.text;
    return strchr(typed, '/') || strcmp(typed, "~") == 0 || strcmp(typed, "..") == 0;
}

static bool holds_part(const char *name, const char *part) {
    const size_t length = strlen(part);
    for (; *name; name++) {
        if (strncasecmp(name, part, length) == 0)
            return true;
    }
    return false;
}

static bool is_listed(const FileChooser *chooser, const FolderEntry *entry) {
    const char *part = chooser_has_typed_path(chooser) ? "" : chooser->typed.text;
    if (strcmp(entry->name, part) == 0)
        return true;
    if (entry->name[0] == '.' && !chooser->lists_hidden && part[0] != '.')
        return false;
    if (chooser->lists_only_pictures && entry->use != PATH_FOLDER &&
        !picture_has_ending(entry->name))
        return false;
    return holds_part(entry->name, part);
}

/* Selects the row with exactly that name, or else the first. */
static void filter_rows(FileChooser *chooser, const char *name) {
    int named = 0;
    chooser->row_count = chooser->first_row = 0;
    for (int i = 0; chooser->list && i < chooser->list->count; i++) {
        const FolderEntry *entry = &chooser->list->entries[i];
        if (!is_listed(chooser, entry))
            continue;
        if (strcmp(entry->name, name) == 0)
            named = chooser->row_count;
        chooser->rows[chooser->row_count++] = i;
    }
    select_row(chooser, named);
}

static const char *selected_name(const FileChooser *chooser) {
    return chooser->row_count > 0 ? chooser_entry(chooser, chooser->selected)->name : "";
}

/* ---- Reading a folder ---- */

static void *read_folder(const void *request, CancelToken cancel) {
    const FilePath *folder = request;
    return folder_list_read(folder->text, cancel);
}

static void destroy_list(void *list) {
    folder_list_destroy(list);
}

static const TaskKind reading = {.name = "folder",
                                 .request_bytes = sizeof(FilePath),
                                 .run = read_folder,
                                 .destroy = destroy_list};

static void forget_list(FileChooser *chooser) {
    folder_list_destroy(chooser->list);
    free(chooser->rows);
    chooser->list = NULL;
    chooser->rows = NULL;
    chooser->row_count = chooser->selected = chooser->first_row = 0;
}

static void go_to(FileChooser *chooser, const FilePath *folder, const char *name_to_select) {
    chooser->name_to_select = text_of("%s", name_to_select);
    chooser->folder = *folder;
    chooser->typed = (Text){{0}};
    forget_list(chooser);
    if (!chooser->reader)
        chooser->reader = background_task_create(&reading, chooser->waker);
    chooser->is_reading = chooser->reader != NULL;
    if (chooser->reader)
        background_task_request(chooser->reader, &chooser->folder);
}

void chooser_tick(FileChooser *chooser) {
    void *delivered = NULL;
    if (!chooser->is_reading || !background_task_poll(chooser->reader, &delivered))
        return;
    chooser->is_reading = false;
    chooser->list = delivered;
    if (chooser->list)
        chooser->rows = calloc((size_t)chooser->list->count + 1, sizeof *chooser->rows);
    if (!chooser->rows)
        forget_list(chooser);
    filter_rows(chooser,
                chooser->typed.text[0] ? chooser->typed.text : chooser->name_to_select.text);
}

static bool find_home(FilePath *folder) {
    Text home;
    Text unused;
    return path_expand("~", &home, &unused) && path_resolve(home.text, folder);
}

/* A desktop may start a program in the root folder, where nobody keeps boards. */
static FilePath first_folder(void) {
    FilePath folder;
    if ((path_resolve(".", &folder) && strcmp(folder.text, "/") != 0) || find_home(&folder))
        return folder;
    return (FilePath){"/"};
}

void chooser_begin(FileChooser *chooser, bool lists_only_pictures) {
    const FilePath folder = chooser->folder.text[0] ? chooser->folder : first_folder();
    chooser->lists_only_pictures = lists_only_pictures;
    chooser->trouble = (Text){{0}};
    go_to(chooser, &folder, selected_name(chooser));
}

void chooser_close(FileChooser *chooser) {
    background_task_destroy(chooser->reader);
    forget_list(chooser);
}

/* ---- Actions ---- */

static void go_up(FileChooser *chooser) {
    FilePath parent = chooser->folder;
    const int length = path_folder_length(parent.text);
    parent.text[max_int(length - 1, 1)] = '\0';
    go_to(chooser, &parent, chooser->folder.text + length);
}

static void go_home(FileChooser *chooser) {
    FilePath home;
    if (find_home(&home))
        go_to(chooser, &home, "");
    else
        chooser->trouble = text_of("There is no home folder.");
}

static void open_path(FileChooser *chooser, const FilePath *path, PathUse use) {
    if (use == PATH_FOLDER) {
        go_to(chooser, path, "");
    } else if (use == PATH_FILE) {
        chooser->picked = *path;
        chooser->has_picked = true;
    } else {
        chooser->trouble = text_of("That is not a plain file, or it cannot be reached.");
    }
}

static void open_selected(FileChooser *chooser) {
    const FolderEntry *entry = chooser_entry(chooser, chooser->selected);
    FilePath path;
    if (path_join(chooser->folder.text, entry->name, &path))
        open_path(chooser, &path, entry->use);
    else
        chooser->trouble = text_of("%s", TOO_LONG);
}

static void open_typed(FileChooser *chooser) {
    Text expanded;
    FilePath path;
    FilePath resolved;
    if (!path_expand(chooser->typed.text, &expanded, &chooser->trouble))
        return;
    if (!path_join(chooser->folder.text, expanded.text, &path))
        chooser->trouble = text_of("%s", TOO_LONG);
    else if (!path_resolve(path.text, &resolved))
        chooser->trouble = text_of("No file or folder of that name can be reached.");
    else if (path_use(resolved.text) == PATH_FOLDER)
        go_to(chooser, &resolved, "");
    else
        open_path(chooser, &path, path_use(resolved.text));
}

static void click(FileChooser *chooser, int row) {
    const bool is_second = chooser->is_selected_by_click && row == chooser->selected;
    select_row(chooser, row);
    chooser->is_selected_by_click = !is_second;
    if (is_second && chooser->row_count > 0)
        open_selected(chooser);
}

const char *chooser_why_not(const FileChooser *chooser, ChooserVerb verb) {
    if (verb == CHOOSER_GO_UP && strcmp(chooser->folder.text, "/") == 0)
        return "This is the top folder.";
    if (verb == CHOOSER_OPEN && chooser->row_count == 0 && chooser->typed.text[0] == '\0')
        return "There is nothing here to open.";
    return NULL;
}

void chooser_apply(FileChooser *chooser, const ChooserAction *action) {
    if (chooser_why_not(chooser, action->verb))
        return;
    chooser->trouble = (Text){{0}};
    switch (action->verb) {
    case CHOOSER_SELECT:
        select_row(chooser, action->row);
        break;
    case CHOOSER_CLICK:
        click(chooser, action->row);
        break;
    case CHOOSER_SCROLL:
        scroll_to(chooser, action->row);
        break;
    case CHOOSER_TYPE:
        chooser->typed = action->typed;
        filter_rows(chooser, chooser->typed.text);
        break;
    case CHOOSER_OVERFLOW:
        chooser->trouble = text_of("%s", TOO_LONG);
        break;
    case CHOOSER_OPEN:
        if (chooser->row_count == 0 ||
            (chooser_has_typed_path(chooser) && !chooser->is_selected_by_click))
            open_typed(chooser);
        else
            open_selected(chooser);
        break;
    case CHOOSER_GO_UP:
        go_up(chooser);
        break;
    case CHOOSER_GO_HOME:
        go_home(chooser);
        break;
    case CHOOSER_SWITCH_HIDDEN:
        chooser->lists_hidden = !chooser->lists_hidden;
        filter_rows(chooser, selected_name(chooser));
        break;
    }
}
