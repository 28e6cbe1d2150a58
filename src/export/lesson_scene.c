#include "tilescope/export/lesson_scene.h"

#include "export/command_line.h"
#include "tilescope/base/host.h"
#include "tilescope/base/memory_stream.h"
#include "tilescope/base/paths.h"

#include <stdlib.h>
#include <string.h>

/* A name without an ending gets that of Markdown. */
static bool find_file(const Text *typed, Text *path, FilePath *folder, Text *error) {
    if (!path_expand(typed->text, path, error))
        return false;
    const int name = path_folder_length(path->text);
    if (path->text[name] == '\0' || path_use(path->text) == PATH_FOLDER)
        return text_fail(error, "type a name for the lesson%s",
                         host.opened_folder ? "" : ", after its folder");
    if (!strchr(path->text + name, '.') && path_use(path->text) == PATH_FREE)
        text_append(path, ".md");
    const Text given = text_of("%.*s", name, path->text);
    return path_resolve(text_of("%s.", given.text).text, folder) ||
           text_fail(error, "there is no folder %s", path_in_brief(given.text).text);
}

/* For the caller to free. The theme and presenting are left to whoever plays the lesson. */
static char *command_of(const Model *model, const char *folder, Text *error) {
    Scene scene = command_line_scene(model);
    scene.theme = THEME_DARK;
    scene.is_presenting = false;
    text_fail(error, "there is not enough memory");
    MemoryStream stream;
    if (!memory_stream_open(&stream))
        return NULL;
    const bool is_printed = command_line_print_in(stream.file, &scene, folder, error);
    char *text = memory_stream_close(&stream);
    if (is_printed)
        return text;
    free(text);
    return NULL;
}

static bool is_blank(const Text *text) {
    return text->text[strspn(text->text, " ")] == '\0';
}

int lesson_add_scene(const Model *model, const SceneForm *form, Text *path, Text *error) {
    LessonScene scene = {form->fields[SCENE_FIELD_HEADING], form->fields[SCENE_FIELD_CAPTION],
                         .answer = form->fields[SCENE_FIELD_ANSWER]};
    FilePath folder;
    if (is_blank(&scene.heading))
        text_fail(error, "a scene needs a heading");
    else if (is_blank(&scene.caption) && !is_blank(&scene.answer))
        text_fail(error, "an answer needs a question in the caption");
    else if (find_file(&form->fields[SCENE_FIELD_FILE], path, &folder, error))
        scene.command = command_of(model, folder.text, error);
    const int count = scene.command ? lesson_append(path->text, &scene, error) : 0;
    free(scene.command);
    return count;
}
