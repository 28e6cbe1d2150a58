/* Saving a file, as work that the main thread advances a little at a time. That thread only draws,
 * since the fonts are bound to it; searching, compressing and writing are done on another. */
#ifndef TILESCOPE_EXPORT_EXPORT_H
#define TILESCOPE_EXPORT_EXPORT_H

#include "tilescope/export/images/offscreen.h"
#include "tilescope/model/export_kind.h"

typedef struct {
    ExportKind kind;
    const char *path; /* must outlive the export */
    bool may_replace;
    ThemeKind theme;
    Framing framing;      /* of a picture or an animation */
    PictureSpec picture;  /* likewise */
    bool shows_frontier;  /* in a trace */
    uint32_t most_boards; /* of a figure */
    int lane;             /* for what is of one search */
    uint64_t
        until; /* the last step of a tree, worksheet, trace or animation; or SEARCH_TO_THE_END */
} ExportRequest;

typedef enum { EXPORT_WORKING, EXPORT_SAVED, EXPORT_FAILED, EXPORT_UNSOLVED } ExportState;

typedef struct Export Export;

/* Opens the file, so that a bad path is told before any work is done. NULL, with the reason, on
 * failure. */
Export *export_open(const ExportRequest *request, Text *error);

/* Takes what it needs of the model, which is then free to change. Call once. */
void export_begin(Export *export, const Model *model);

/* Works for about that long, or less if it comes to an end. */
ExportState export_advance(Export *export, double seconds);

/* From 0 to 1, or negative where there is no telling. */
double export_progress(const Export *export);

/* Once it has ended: why it failed or, in a sentence, what the file leaves out; may be empty. */
Text export_remark(const Export *export);

/* The temporary file, for a signal handler to remove; or NULL. */
const char *export_temporary_path(const Export *export);

/* Cancels it if it is still working. Unless it was saved, no file is left. */
void export_close(Export *export);

#endif
