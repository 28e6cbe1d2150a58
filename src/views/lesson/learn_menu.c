/* The Learn menu: the scenes of the built-in course, and the way to lessons of one's own. */
#include "views/lesson/lesson.h"

void learn_menu(const View *view, Rect rect) {
    Lesson *course = lesson_course();
    const LessonPlace *shown = &view->model->player.shown;
    const int scenes = course ? course->scene_count : 0;
    MenuItems list = {.current = course && shown->lesson == course ? shown->scene : -1};
    for (int i = 0; i < scenes; i++)
        menu_add(&list, text_of("%d. %s", i + 1, course->scenes[i].heading.text).text);
    if (scenes > 0) {
        list.items[0].heading = "A SHORT COURSE";
        list.items[0].note = "start here";
    }
    MenuItem *open = menu_add(&list, "Open a lesson…");
    open->heading = "YOUR OWN";
    open->tip = "A Markdown file of scenes.";
    menu_add(&list, "Add this scene to a lesson…")->tip =
        "This board, screen and moment, with a caption of yours.";
    const Control control = {"learn", .tip = "A short course on search, and your own lessons."};
    const int chosen = ui_select(view->ui, control, rect, "Learn", &list);
    if (chosen == scenes)
        view_command(view, COMMAND_OPEN);
    else if (chosen > scenes)
        view_emit(view, (Command){.kind = COMMAND_SCENE_FORM, .scene_form = {.kind = FORM_OPEN}});
    else if (chosen >= 0)
        view_emit(view, (Command){.kind = COMMAND_SHOW_SCENE, .lesson = {course, .scene = chosen}});
}
