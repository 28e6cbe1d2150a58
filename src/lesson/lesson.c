/* Opens a lesson: checks its size and its version line, and keeps it for as long as it is shared.
 */
#include "lesson/markdown.h"
#include "lesson/source.h"
#include "tilescope/base/numbers.h"
#include "tilescope/base/paths.h"
#include "tilescope/base/text_input.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Front matter or a title may come before the version line. */
enum { LINES_BEFORE_VERSION = 20 };

/* For the caller to free: with a line feed for each line's end, and no byte order mark. */
static char *plain_copy(const char *text, size_t length) {
    size_t from = byte_order_mark_length(text, length);
    char *copy = calloc(length + 1, 1);
    for (size_t to = 0; copy && from < length; from++) {
        if (text[from] != '\r')
            copy[to++] = text[from];
        else if (from + 1 == length || text[from + 1] != '\n')
            copy[to++] = '\n';
    }
    return copy;
}

typedef struct {
    int line; /* 0 if there is none */
    Text version;
} VersionLine;

static VersionLine find_version(const char *text) {
    for (int line = 1; line <= LINES_BEFORE_VERSION && *text; line++) {
        const size_t length = strcspn(text, "\n");
        const Text words = text_in_capitals(text_of("%.*s", (int)length, text).text);
        int end = 0;
        (void)sscanf(words.text, " <!-- TILESCOPE LESSON %n", &end);
        const char *version = words.text + end;
        if (end > 0 && (line == 1 || strspn(text, " ") < 4))
            return (VersionLine){line, text_of("%.*s", (int)strcspn(version, " \t-"), version)};
        text += length + (text[length] == '\n');
    }
    return (VersionLine){0};
}

static bool check_version(VersionLine found, const char *name, Text *error) {
    const char *version = found.version.text;
    if (strcmp(version, text_of("%d", LESSON_VERSION).text) == 0)
        return true;
    if (found.line > 0 && strtol(version, NULL, 10) > LESSON_VERSION)
        return text_fail(error,
                         "%s, line %d: the lesson is of version %.9s, and this Tilescope reads "
                         "version %d; get a newer one",
                         name, found.line, version, LESSON_VERSION);
    return text_fail(error, "%s, line %d: a lesson begins with <!-- tilescope lesson %d -->", name,
                     max_int(found.line, 1), LESSON_VERSION);
}

bool lesson_is_in_text(const char *text, size_t length) {
    char *head = plain_copy(text, min_u64(length, (uint64_t)LINES_BEFORE_VERSION * TEXT_CAPACITY));
    const bool has_version = head && find_version(head).line > 0;
    free(head);
    return has_version;
}

/* A lesson that is somewhat too large is still known for one, so that its refusal is clear. */
bool lesson_is_in_file(const char *path) {
    struct stat status;
    TextInput input;
    Text unused;
    if (stat(path, &status) != 0 || status.st_size > 8L * MAX_LESSON_BYTES ||
        !text_input_plain_file(&input, path, &unused))
        return false;
    const bool is_lesson = lesson_is_in_text(input.text, input.length);
    text_input_free(&input);
    return is_lesson;
}

Lesson *lesson_read_draft(const char *text, size_t length, const char *name, Text *error) {
    if (length > MAX_LESSON_BYTES) {
        text_fail(error, "%s is larger than a lesson's limit of 1 MB", name);
        return NULL;
    }
    text_fail(error, "there is not enough memory for the lesson");
    char *copy = plain_copy(text, length);
    Lesson *lesson = copy ? calloc(1, sizeof *lesson) : NULL;
    if (lesson) {
        const VersionLine version = find_version(copy);
        lesson->shares = 1;
        lesson->name = text_of("%s", name);
        if (!check_version(version, name, error) ||
            !markdown_read_scenes(lesson, copy, version.line, error)) {
            lesson_release(lesson);
            lesson = NULL;
        }
    }
    free(copy);
    return lesson;
}

Lesson *lesson_read(const char *text, size_t length, const char *name, Text *error) {
    Lesson *lesson = lesson_read_draft(text, length, name, error);
    if (!lesson || lesson->scene_count > 0)
        return lesson;
    lesson_release(lesson);
    text_fail(error, "%s has no scene: a ## heading with an indented tilescope line under it",
              name);
    return NULL;
}

/* A folder that cannot be resolved stays empty, and then no scene reads a file. */
static void note_place(Lesson *lesson, const char *path) {
    FilePath folder;
    (void)snprintf(folder.text, sizeof folder.text, "%.*s.", path_folder_length(path), path);
    if (!path_resolve(folder.text, &lesson->folder) ||
        !path_join(lesson->folder.text, path + path_folder_length(path), &lesson->path))
        lesson->folder = lesson->path = (FilePath){{0}};
}

Lesson *lesson_load(const char *path, Text *error) {
    TextInput input;
    Text cause;
    if (!text_input_plain_file(&input, path, &cause)) {
        text_fail(error, "cannot read %s: %s", path_in_brief(path_printable(path).text).text,
                  cause.text);
        return NULL;
    }
    const Text name = path_in_brief(path_printable(path + path_folder_length(path)).text);
    Lesson *lesson = lesson_read(input.text, input.length, name.text, error);
    text_input_free(&input);
    if (lesson)
        note_place(lesson, path);
    return lesson;
}

Lesson *lesson_course(void) {
    static Lesson *course;
    Text unused;
    if (!course)
        course = lesson_read((const char *)course_text, course_length, "the course", &unused);
    return course;
}

Lesson *lesson_share(Lesson *lesson) {
    if (lesson)
        lesson->shares++;
    return lesson;
}

void lesson_release(Lesson *lesson) {
    if (!lesson || --lesson->shares > 0)
        return;
    for (int i = 0; i < lesson->scene_count; i++)
        free(lesson->scenes[i].command);
    free(lesson->scenes);
    free(lesson);
}

void lesson_refuse_scene(Lesson *lesson, int scene, const char *cause) {
    LessonScene *bad = &lesson->scenes[scene];
    const size_t length = strlen(cause);
    bad->is_bad = true;
    bad->problem = text_of("%s, line %d: %.*s", lesson->name.text, bad->command_line_number,
                           (int)length - (length > 0 && cause[length - 1] == '.'), cause);
}

int lesson_playable_scene(const Lesson *lesson, int scene, int direction) {
    for (; scene >= 0 && scene < lesson->scene_count; scene += direction) {
        if (!lesson->scenes[scene].is_bad)
            return scene;
    }
    return -1;
}
