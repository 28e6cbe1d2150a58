/* A lesson is a Markdown file of scenes, each a heading, a caption and a command line;
 * docs/lessons.md gives the format. This module reads and extends such files. It keeps the command
 * lines as text, for the option parser. A lesson belongs to the main thread. */
#ifndef TILESCOPE_LESSON_LESSON_H
#define TILESCOPE_LESSON_LESSON_H

#include "tilescope/base/text.h"
#include "tilescope/base/user_folder.h"

#include <stddef.h>

#define LESSON_BUILT_IN_NAME "builtin"

enum { LESSON_VERSION = 1, MAX_LESSON_SCENES = 200, MAX_LESSON_BYTES = 1 << 20 };

typedef struct {
    Text heading;
    Text caption;
    Text answer;   /* the text after the command line, for when the scene has played */
    char *command; /* NULL if it has none */
    int command_line_number;
    bool is_bad;            /* it cannot be played */
    Text problem;           /* with its file and line; one that is not bad may have one too */
    unsigned changed_lines; /* a LineSet: against the last scene that showed pseudocode */
} LessonScene;

typedef struct {
    int shares;
    Text name;       /* for messages */
    Text title;      /* may be empty */
    FilePath path;   /* empty if it is no file */
    FilePath folder; /* the only one that its scenes may read; empty if there is none */
    bool is_checked; /* its command lines have been through the option parser */
    int scene_count; /* at least 1, the bad ones included */
    LessonScene *scenes;
} Lesson;

/* Whether a text or a file has a lesson's version line, of whichever version. */
bool lesson_is_in_text(const char *text, size_t length);
bool lesson_is_in_file(const char *path);

/* These give a share of the lesson; or NULL, with the reason. */
Lesson *lesson_load(const char *path, Text *error);
Lesson *lesson_read(const char *text, size_t length, const char *name, Text *error);

/* The built-in course, which lasts as long as the process. NULL if there is no memory for it. */
Lesson *lesson_course(void);

/* Both take NULL. */
Lesson *lesson_share(Lesson *lesson);
void lesson_release(Lesson *lesson);

/* Marks a scene as bad, for a fault in its command line. */
void lesson_refuse_scene(Lesson *lesson, int scene, const char *cause);

/* The first scene that can be played, from `scene` on in `direction` (1 or -1); or -1. */
int lesson_playable_scene(const Lesson *lesson, int scene, int direction);

/* append.c: adds a scene at the end of a lesson file, or makes the file. Returns the number of
 * scenes that it then has; or 0, with the reason, and the file is as it was. */
int lesson_append(const char *path, const LessonScene *scene, Text *error);

#endif
