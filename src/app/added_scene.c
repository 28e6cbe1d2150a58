#include "app/added_scene.h"

#include "tilescope/base/host.h"
#include "tilescope/base/paths.h"
#include "tilescope/export/lesson_scene.h"

#include <string.h>

/* The lesson on show gains the scene too, and stays where it is. */
static void reload_if_shown(Model *model, const char *path) {
    LessonPlace *shown = &model->player.shown;
    Text unused;
    Lesson *lesson = shown->lesson ? lesson_load(path, &unused) : NULL;
    if (lesson && strcmp(lesson->path.text, shown->lesson->path.text) == 0 &&
        shown->scene < lesson->scene_count) {
        lesson_release(shown->lesson);
        shown->lesson = lesson_share(lesson);
    }
    lesson_release(lesson);
}

void add_submitted_scene(Model *model) {
    SceneForm *form = &model->scene_form;
    Text path;
    Text error;
    form->is_submitted = false;
    const int count = lesson_add_scene(model, form, &path, &error);
    if (count == 0) {
        form->trouble = text_of("Nothing was added: %s.", error.text);
        return;
    }
    model->panel = PANEL_NONE;
    reload_if_shown(model, path.text);
    host_deliver_file(path.text);
    notice_show(&model->notice, NOTICE_NEWS,
                text_of("Added scene %d to %s", count, path_in_brief(path.text).text), model->now);
}
