/* The entries of a folder, in the order that a person looks for them. */
#ifndef TILESCOPE_BASE_FOLDER_LIST_H
#define TILESCOPE_BASE_FOLDER_LIST_H

#include "tilescope/base/cancel.h"
#include "tilescope/base/paths.h"

enum { FOLDER_LIST_MAX_ENTRIES = 100000 };

typedef struct {
    char *name;
    PathUse use; /* of what it links to, if it is a link */
    uint64_t bytes;
} FolderEntry;

typedef struct {
    FolderEntry *entries;
    int count;
    bool is_cut; /* the folder has more than FOLDER_LIST_MAX_ENTRIES */
    int failure; /* the errno that ended the reading, or 0 */
} FolderList;

/* Folders come first. Case is ignored, and board2 comes before board10. "." and ".." are left out.
 * NULL if it is cancelled or has no memory to begin with. */
FolderList *folder_list_read(const char *path, CancelToken cancel);
void folder_list_destroy(FolderList *list);

#endif
