/* The options of lessons. */
#include "cli/options/options.h"
#include "tilescope/cli/options/table.h"

#include "cli/origin.h"
#include "tilescope/cli/options/values.h"

#include <string.h>

bool options_set_lesson(Options *options, const char *value, Text *error) {
    Lesson **lesson = &options->window.lesson.lesson;
    FilePath path;
    if (options->origin.kind == LINE_OF_LESSON)
        return text_fail(error, "a lesson cannot open another");
    lesson_release(*lesson);
    *lesson = NULL;
    if (strcmp(value, LESSON_BUILT_IN_NAME) == 0) {
        *lesson = lesson_share(lesson_course());
        text_fail(error, "there is not enough memory");
    } else if (origin_find_file(options->origin, value, &path, error)) {
        *lesson = lesson_load(path.text, error);
    }
    return *lesson != NULL;
}

static bool set_scene(Options *options, const char *value, Text *error) {
    return value_count32(value, 1, MAX_LESSON_SCENES, &options->scene_number, error);
}

static bool set_steps(Options *options, const char *value, Text *error) {
    options->window.has_steps = true;
    return value_count32(value, 0, MOST_SCENE_STEPS, &options->window.steps, error);
}

bool options_check_lesson(Options *options, Text *error) {
    LessonPlace *place = &options->window.lesson;
    if (!place->lesson)
        return options->scene_number == 0 || text_fail(error, "--scene needs --lesson");
    if (options->input_count > 0 || options->search_count > 0)
        return text_fail(error, "a lesson's scenes have their own boards and algorithms; give "
                                "--lesson without either");
    if (options->scene_number > (uint32_t)place->lesson->scene_count)
        return text_fail(error, "--scene: %s has only %s", place->lesson->name.text,
                         text_counted(place->lesson->scene_count, "scene").text);
    place->scene = max_int((int)options->scene_number - 1, 0);
    place->keeps_theme = options->window.theme_is_chosen;
    return true;
}

static const Option rows[] = {
    {.name = "lesson",
     .value = "FILE",
     .summary = "Play a lesson, or render a slide of each scene; builtin is the program's course.",
     .group = GROUP_WINDOW,
     .is_later = true,
     .commands = FOR_SCENES,
     .read = options_set_lesson},
    {.name = "scene",
     .value = "N",
     .summary = "Begin the lesson at scene N, or render only that one.",
     .group = GROUP_WINDOW,
     .is_later = true,
     .commands = FOR_SCENES,
     .read = set_scene},
    {.name = "steps",
     .value = "N",
     .summary = "In a lesson or while presenting, end the scene after N presses of Page Down, each "
                "a single step.",
     .group = GROUP_WINDOW,
     .is_later = true,
     .commands = FOR_WINDOW,
     .tolerated = FOR_RENDER,
     .read = set_steps},
};

const OptionPart options_for_lessons = {rows, COUNT_OF(rows)};
