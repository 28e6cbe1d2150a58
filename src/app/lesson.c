/* Opens the scene of a lesson that the model asks for, passing over the bad ones. */
#include "app/added_scene.h"
#include "app/scene_line.h"

static void notify(Model *model, NoticeKind kind, Text text) {
    notice_show(&model->notice, kind, text, model->now);
}

/* Of the scenes from `first` to `last`. Empty if they have none. */
static Text problems_in(const Lesson *lesson, int first, int last) {
    Text text = {{0}};
    int count = 0;
    for (int i = max_int(first, 0); i <= min_int(last, lesson->scene_count - 1); i++) {
        const LessonScene *scene = &lesson->scenes[i];
        if (scene->problem.text[0] != '\0' && count++ < 2)
            text_append(&text, "%sScene %d%s: %s.", count > 1 ? "\n" : "", i + 1,
                        scene->is_bad ? " is left out" : "", scene->problem.text);
    }
    if (count > 2)
        text_append(&text, "\nThere are problems in %s.", text_counted(count, "scene").text);
    return text;
}

/* Returns the scene that it has opened or is waiting for; or -1. */
static int open_playable(Shell *shell, LessonPlace place, int direction, bool is_tried) {
    Lesson *lesson = place.lesson;
    while ((place.scene = lesson_playable_scene(lesson, place.scene, direction)) >= 0) {
        SceneLine line = {lesson->scenes[place.scene].command, lesson_origin(lesson), place,
                          .is_tried = is_tried};
        Text cause;
        if (shell_open_line(shell, &line, &cause) == LINE_IS_OPENED || line.is_waiting)
            break;
        lesson_refuse_scene(lesson, place.scene, cause.text);
        is_tried = false;
    }
    return place.scene;
}

/* A lesson's problems are all told as it opens, and again as a bad scene is passed over. */
static void go_to(Shell *shell, LessonPlace place, int direction, bool is_tried) {
    Model *model = shell->model;
    const Lesson *lesson = place.lesson;
    const bool is_new = model->player.shown.lesson != lesson;
    const int opened = open_playable(shell, place, direction, is_tried);
    const int end = direction > 0 ? lesson->scene_count : -1;
    const int last_passed = (opened >= 0 ? opened : end) - direction;
    Text news = direction > 0 ? problems_in(lesson, place.scene, last_passed)
                              : problems_in(lesson, last_passed, place.scene);
    if (is_new)
        news = problems_in(lesson, 0, lesson->scene_count);
    if (news.text[0] != '\0')
        notify(model, NOTICE_TROUBLE, news);
    else if (opened < 0)
        notify(
            model, NOTICE_NEWS,
            text_of("%s", direction > 0 ? "That was the last scene." : "This is the first scene."));
}

void shell_open_tried_scene(Shell *shell, LessonPlace place, const Text *failure) {
    if (failure->text[0] != '\0')
        lesson_refuse_scene(place.lesson, place.scene, failure->text);
    go_to(shell, place, shell->model->player.direction < 0 ? -1 : 1, failure->text[0] == '\0');
}

void shell_take_lesson(Shell *shell, Lesson *lesson, const Text *error) {
    if (lesson)
        player_ask(&shell->model->player, (LessonPlace){.lesson = lesson}, 1);
    else
        notify(shell->model, NOTICE_TROUBLE,
               text_of("The lesson was not opened: %s.", error->text));
    lesson_release(lesson);
    shell_follow_lesson(shell);
}

void shell_follow_lesson(Shell *shell) {
    LessonPlayer *player = &shell->model->player;
    const LessonPlace wanted = player->wanted;
    if (shell->model->scene_form.is_submitted)
        add_submitted_scene(shell->model);
    if (!wanted.lesson || !shell->read_command_line)
        return;
    player->wanted = (LessonPlace){0};
    lesson_check(wanted.lesson, shell->read_command_line);
    go_to(shell, wanted, player->direction, false);
    lesson_release(wanted.lesson);
}
