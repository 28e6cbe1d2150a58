#include "app/scene_line.h"

typedef struct {
    Shell *shell;
    SceneLine *line;
} Opening;

/* The views begin afresh, since what they have cached is of the scene before. */
static bool open_scene(void *context, const Scene *scene, Text *error) {
    const Opening *opening = context;
    Shell *shell = opening->shell;
    SceneLine *line = opening->line;
    if (!line->is_tried && scene_has_custom_heuristic(scene)) {
        line->is_waiting = waiting_line_begin(&shell->waiting_line, line->text, line->origin,
                                              line->place, scene, shell->model->waker);
        return text_fail(error, "the system has no memory or no thread to spare");
    }
    waiting_line_forget(&shell->waiting_line); /* it must not take this one's place later */
    Views *views = views_create();
    if (!views)
        return text_fail(error, "there is not enough memory");
    const Scene placed = line->place.lesson ? scene_in_lesson(*scene, line->place) : *scene;
    const bool is_open = model_open_scene(shell->model, &placed, error);
    views_destroy(is_open ? shell->views : views);
    if (is_open)
        shell->views = views;
    shell->has_new_foreign_scene |= is_open && line->origin.kind != LINE_OF_USER;
    display_list_invalidate(shell->display_list);
    return is_open;
}

LineOutcome shell_open_line(Shell *shell, SceneLine *line, Text *remark) {
    Opening opening = {shell, line};
    *remark = text_of("this window reads no command lines");
    return shell->read_command_line
               ? shell->read_command_line(line->text, line->origin, open_scene, &opening, remark)
               : LINE_IS_NO_COMMAND;
}
