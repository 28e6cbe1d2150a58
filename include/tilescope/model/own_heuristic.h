/* A heuristic of the user's own in the window: the formula being typed, a file being opened, and
 * the files in use, which are read again when they change. Each is tried on a thread first, and
 * only one that works takes the place of another. */
#ifndef TILESCOPE_MODEL_OWN_HEURISTIC_H
#define TILESCOPE_MODEL_OWN_HEURISTIC_H

#include "tilescope/runner/tasks/trial_task.h"

enum { MAX_WATCHED_FILES = 16 };

#define SECONDS_BETWEEN_FILE_LOOKS 0.25

typedef enum {
    FORMULA_BEGIN, /* opens the panel, for the command's lane */
    FORMULA_TYPE,
    FORMULA_OVERFLOW, /* more was typed than the field can hold */
    FORMULA_USE,
    FORMULA_JUDGE, /* shows the full verdict on the Study screen */
} FormulaActionKind;

typedef struct {
    FormulaActionKind kind;
    Text typed;
} FormulaAction;

/* Its thread starts on first use. */
typedef struct {
    BackgroundTask *task;
    bool is_running;
    HeuristicTrial result; /* of the last that has ended */
} Trying;

/* What changes when a file is saved. All zeros if there is no such file. */
typedef struct {
    uint64_t inode, bytes, seconds, nanoseconds;
} FileStamp;

typedef struct {
    const char *path; /* its heuristic's, and so it lasts */
    FileStamp read;
    FileStamp seen; /* at the last look */
} WatchedFile;

typedef struct {
    const Heuristic *latest; /* it stays in the menus; NULL before the first */
    int lane;                /* that a formula or an opened file is for */

    Text typed;
    Trying formula;
    bool is_use_waiting; /* for the formula's trial to end */

    Trying file;
    const char *reloaded; /* the path that `file` reads again; NULL for a file just opened */
    double notice_until;  /* of the notice that says so */
    WatchedFile watched[MAX_WATCHED_FILES];
    int watched_count;
    double next_look;
} OwnHeuristic;

#endif
