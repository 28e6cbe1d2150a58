/* What the user has asked to save or to copy. The model holds the choices and checks them; the
 * writing and the clipboard are the window's. */
#ifndef TILESCOPE_MODEL_SAVER_H
#define TILESCOPE_MODEL_SAVER_H

#include "tilescope/base/user_folder.h"
#include "tilescope/model/export_kind.h"
#include "tilescope/model/scene.h"

typedef enum { COPY_NOTHING, COPY_BOARD, COPY_MOVES, COPY_COMMAND_LINE, COPY_LINK } CopyKind;

typedef struct {
    Text path;    /* as typed */
    double scale; /* pixels to a layout unit */
    ThemeKind theme;
    uint32_t most_boards;
    int lane;
    PictureSpec picture;
    uint32_t expansions; /* of a worksheet; 0 until one was offered */
    bool shows_frontier; /* in a trace */
} SaveChoices;

typedef enum {
    SAVE_OFFER, /* opens the panel for `kind` */
    SAVE_CHOOSE,
    SAVE_OVERFLOW, /* more was typed than a path can hold */
    SAVE_BEGIN,
    SAVE_REPLACE,
    SAVE_CANCEL,
} SaveAction;

typedef struct {
    SaveAction action;
    ExportKind kind;
    SaveChoices choices;
} Save;

typedef enum { SAVER_IDLE, SAVER_ASKING_TO_REPLACE, SAVER_BUSY } SaverState;

typedef struct {
    SaverState state;
    ExportKind kind;
    SaveChoices choices;
    Text folder;                    /* of the last file saved; empty before the first */
    Text trouble;                   /* with the last attempt; may be empty */
    FilePath sources[SOURCE_COUNT]; /* the files last read; empty where there is none */

    uint32_t number; /* differs for each time it gets busy */
    Text target;     /* the path in full */
    bool may_replace;
    double progress; /* from 0 to 1, or negative where there is no telling */
} Saver;

/* Keeps that file from being saved over. `path` may be NULL. */
void saver_note_source(Saver *saver, Source source, const char *path);

#endif
