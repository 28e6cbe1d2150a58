#include "web/export/link_line.h"

#include "export/command_line.h"
#include "tilescope/base/host.h"
#include "tilescope/base/memory_stream.h"
#include "tilescope/base/paths.h"
#include "tilescope/search/custom.h"

#include <stdlib.h>
#include <string.h>

static bool is_visitors_file(const char *path) {
    return path && !path_within(host.site_folder, path);
}

static void tell_loss(Text *losses, const char *path, const char *outcome) {
    const Text loss = text_of("\nA link cannot carry your file %s, so %s.",
                              path_in_brief(path_printable(path).text).text, outcome);
    if (!strstr(losses->text, loss.text))
        text_append(losses, "%s", loss.text);
}

static void leave_out_heuristic(SearchConfig *config, bool is_used, Text *losses) {
    const char *path = heuristic_file(config->heuristic);
    if (!is_visitors_file(path))
        return;
    config->heuristic = config_default().heuristic;
    if (is_used)
        tell_loss(losses, path, text_of("it has %s instead", config->heuristic->title).text);
}

static Scene scene_for_others(const Model *model, Text *losses) {
    Scene scene = command_line_scene(model);
    if (scene.picture && is_visitors_file(picture_path(scene.picture))) {
        tell_loss(losses, picture_path(scene.picture), "its tiles have numbers");
        scene.picture = NULL;
    }
    leave_out_heuristic(&scene.shared, scene.shows_accuracy, losses);
    for (int i = 0; i < scene.config_count; i++)
        leave_out_heuristic(&scene.configs[i], config_heuristic(&scene.configs[i]) != NULL, losses);
    return scene;
}

/* NULL if the lesson is not one that others can open. */
static const char *name_for_link(const Lesson *lesson) {
    if (lesson == lesson_course())
        return LESSON_BUILT_IN_NAME;
    return path_within(host.site_folder, lesson->path.text) ? lesson->path.text : NULL;
}

/* Returns a few words on what the line opens. */
static Text print_line(FILE *out, const Model *model, Text *losses) {
    const LessonPlace *shown = &model->player.shown;
    const bool is_in_lesson = shown->lesson && !model_has_left_scene(model);
    if (is_in_lesson && name_for_link(shown->lesson)) {
        command_line_print_lesson(out, name_for_link(shown->lesson), shown->scene,
                                  model->is_presenting);
        return text_of("scene %d of this lesson", shown->scene + 1);
    }
    if (is_in_lesson)
        text_append(losses, "\nA link cannot carry your own lesson, so it has no caption. Put the "
                            "lesson on this site to link to it.");
    const Scene scene = scene_for_others(model, losses);
    command_line_print(out, &scene);
    return text_of("this %s", model_shows_hand(model) ? "board" : "scene");
}

char *link_line(const Model *model, NoticeKind *kind, Text *notice) {
    Text losses = {{0}};
    *kind = NOTICE_TROUBLE;
    *notice = text_of("There is not enough memory to copy that.");
    MemoryStream stream;
    if (!memory_stream_open(&stream))
        return NULL;
    const Text what = print_line(stream.file, model, &losses);
    char *line = memory_stream_close(&stream);
    if (!line)
        return NULL;
    *kind = losses.text[0] ? NOTICE_TROUBLE : NOTICE_NEWS;
    *notice = text_of("Copied a link to %s.%s", what.text, losses.text);
    return line;
}
