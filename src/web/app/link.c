/* Opens the command line that page/link.js has made of a link. It is a stranger's. */
#include "web/app/visit.h"

#include "tilescope/base/host.h"

/* Of the line last tried. */
static Lesson *named_lesson;

static LineOrigin link_origin(void) {
    return (LineOrigin){LINE_OF_LINK, host.site_folder};
}

static bool note_lesson(void *context, const Scene *scene, Text *error) {
    (void)context, (void)error;
    if (scene->lesson.lesson)
        named_lesson = lesson_share(scene->lesson.lesson);
    return true;
}

static const char *try_line(const char *line, LineOrigin origin) {
    static Text remark;
    const App *app = visit_enter();
    const LineOutcome outcome = app->read_command_line(line, origin, note_lesson, NULL, &remark);
    visit_leave();
    return outcome == LINE_IS_OPENED ? "" : remark.text;
}

const char *link_try(const char *line) {
    lesson_release(named_lesson);
    named_lesson = NULL;
    return try_line(line, link_origin());
}

int link_scene_count(void) {
    return named_lesson && named_lesson->folder.text[0] ? named_lesson->scene_count : 0;
}

const char *link_try_scene(int scene) {
    if (scene >= link_scene_count() || named_lesson->scenes[scene].is_bad)
        return "";
    return try_line(named_lesson->scenes[scene].command, lesson_origin(named_lesson));
}

void on_link(const char *line) {
    shell_open_link(visit_enter()->shell, line, link_origin());
    visit_leave();
}
