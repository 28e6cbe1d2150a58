/* The state of the Open panel: a folder, those of its entries that match what the user has typed,
 * and the one selected. It only picks a path; the window opens that as it does a dropped file. */
#ifndef TILESCOPE_MODEL_FILE_CHOOSER_H
#define TILESCOPE_MODEL_FILE_CHOOSER_H

#include "tilescope/base/folder_list.h"
#include "tilescope/runner/tasks/background_task.h"

enum { CHOOSER_ROWS_ON_SHOW = 11 };

typedef enum {
    CHOOSER_SELECT, /* `row`, or the nearest that there is */
    CHOOSER_CLICK,  /* selects `row`, and opens it if the last click was on it too */
    CHOOSER_SCROLL, /* makes `row` the first on show */
    CHOOSER_TYPE,
    CHOOSER_OVERFLOW, /* more was typed than a path can hold */
    CHOOSER_OPEN,     /* the path that was typed, or else the selected row */
    CHOOSER_GO_UP,
    CHOOSER_GO_HOME,
    CHOOSER_SWITCH_HIDDEN,
} ChooserVerb;

typedef struct {
    ChooserVerb verb;
    int row;
    Text typed;
} ChooserAction;

typedef struct {
    FilePath folder; /* from the root; empty until the panel is first opened */
    bool lists_only_pictures;
    bool lists_hidden;
    Text typed;   /* a part of a name, or a path */
    Text trouble; /* with the last action; may be empty */

    FolderList *list; /* NULL while it is being read, and if that could not begin */
    int *rows;        /* the indices in `list` of the entries that match */
    int row_count;
    int selected;
    int first_row;
    bool is_selected_by_click;
    Text name_to_select; /* once the list arrives */

    bool has_picked; /* until the window takes `picked` */
    FilePath picked;

    Waker waker;
    BackgroundTask *reader; /* NULL until first needed */
    bool is_reading;
} FileChooser;

/* Lists the folder last used, or at first the working folder. */
void chooser_begin(FileChooser *chooser, bool lists_only_pictures);
void chooser_apply(FileChooser *chooser, const ChooserAction *action);
void chooser_tick(FileChooser *chooser);
void chooser_close(FileChooser *chooser);

static inline const FolderEntry *chooser_entry(const FileChooser *chooser, int row) {
    return &chooser->list->entries[chooser->rows[row]];
}

/* Whether what was typed is a path to open, rather than a part of a name to look for. */
bool chooser_has_typed_path(const FileChooser *chooser);

/* NULL if the action can be taken now; otherwise why not, in a sentence. */
const char *chooser_why_not(const FileChooser *chooser, ChooserVerb verb);

#endif
