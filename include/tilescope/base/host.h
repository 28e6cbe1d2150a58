/* What differs for the user between a desktop and a browser's tab, which has no folders to show. */
#ifndef TILESCOPE_BASE_HOST_H
#define TILESCOPE_BASE_HOST_H

typedef struct {
    /* All NULL on a desktop. The user never sees their names. */
    const char *opened_folder;   /* has copies of the files that the user has opened or dropped */
    const char *download_folder; /* takes what is saved, until it is downloaded */
    const char *site_folder;     /* has copies of the site's files, for links */

    const char *file_name_tip;
    const char *changed_file_advice; /* for a heuristic's file */
    const char *lesson_file_advice;
    const char *command_advice;
    const char *other_folder_advice; /* for a file that a scene needs, and its lesson lacks */
} Host;

extern const Host host;

/* Hands a file that was just written to the user. On a desktop it is theirs already. */
void host_deliver_file(const char *path);

#endif
