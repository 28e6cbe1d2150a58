/* tilescope render --lesson: a picture of each scene, as it is presented. */
#include "cli/commands/render.h"

#include "tilescope/base/output_file.h"
#include "tilescope/base/paths.h"
#include "tilescope/base/platform.h"
#include "tilescope/search/custom.h"

#include <SDL_timer.h>
#include <math.h>
#include <string.h>

static const double USUAL_SECONDS_FOR_A_SCENE = 30;

typedef struct {
    const Options *options;
    LessonPlace place;
    FilePath path;
    ExitCode code; /* of writing the file */
} Slide;

/* slide.png becomes slide-01.png, with as many digits as make the names sort. */
static bool name_slide(Slide *slide) {
    const char *output = slide->options->output;
    const char *ending = strrchr(output, '.');
    const int digits = slide->place.lesson->scene_count > 99 ? 3 : 2;
    return snprintf(slide->path.text, sizeof slide->path.text, "%.*s-%0*d%s",
                    (int)(ending - output), output, digits, slide->place.scene + 1,
                    ending) < FILE_PATH_CAPACITY;
}

static bool try_heuristics(const Model *model, Text *error) {
    const Race *race = model_race(model);
    for (int i = 0; i < race->lane_count; i++) {
        const Heuristic *heuristic = config_heuristic(&race->lanes[i].config);
        if (heuristic && !heuristic_try(heuristic, &model->costs, &model->goal_board, &model->start,
                                        console_cancel_token(), error))
            return false;
    }
    return true;
}

/* A scene is drawn as it ends, unless it names a moment and has no answer to wait for. */
static Scene scene_for_slide(const Slide *slide, const Scene *given) {
    const Scene *shared = &slide->options->window;
    const LessonScene *text = &slide->place.lesson->scenes[slide->place.scene];
    Scene scene = scene_in_lesson(*given, slide->place);
    scene.theme = scene.theme_is_chosen ? scene.theme : shared->theme;
    scene.width = shared->width;
    scene.height = shared->height;
    scene.scale = shared->scale;
    scene.is_presenting = true;
    scene.is_slide = !slide->options->has_at;
    const bool has_moment = (scene.at > 0 || scene.is_in_solution) && text->answer.text[0] == '\0';
    scene.play = screen_row(scene.screen)->shows_study && !scene.shows_accuracy && scene.is_slide;
    if (scene.is_slide && !scene.has_steps && !has_moment) {
        scene.is_in_solution = true;
        scene.at_move = UINT64_MAX;
    }
    return scene;
}

/* Pauses it. A search on its way to --at does not count as running, so it is first
 * played. */
static void stop_searching(Model *model) {
    const Command key = {.kind = COMMAND_PLAY_OR_PAUSE};
    if (!model_screen(model)->shows_study && !race_is_running(model_race(model)))
        model_apply(model, &key);
    model_apply(model, &key);
}

static bool is_searching(const Model *model) {
    if (model_screen(model)->shows_study)
        return study_state_is_running(&model->study);
    return !race_is_search_over(model_race(model)) && !race_is_settled(model_race(model));
}

/* A scene may show a search that never ends, and must not hold up the others. */
static void settle(const Slide *slide, Model *model) {
    const double chosen = slide->options->shared.config.limits.seconds;
    const double most_seconds = isfinite(chosen) ? chosen : USUAL_SECONDS_FOR_A_SCENE;
    double deadline = platform_seconds() + most_seconds;
    bool is_stopped = false;
    while (!offscreen_settle(model)) {
        if (model->is_building_tables)
            deadline = platform_seconds() + most_seconds;
        if (!is_stopped && platform_seconds() > deadline && is_searching(model)) {
            is_stopped = true;
            stop_searching(model);
            console_message("note: scene %d is drawn as it stood after %g s; --max-seconds gives "
                            "it longer",
                            slide->place.scene + 1, most_seconds);
        }
        SDL_Delay(1);
    }
}

static ExitCode write_slide(const Slide *slide, Model *model, const Scene *scene) {
    const ExportRequest request = {.kind = EXPORT_PICTURE,
                                   .path = slide->path.text,
                                   .may_replace = true,
                                   .theme = scene->theme,
                                   .framing = render_framing(scene)};
    settle(slide, model);
    while (scene->is_slide && scene->has_steps && model_next_advance(model) == ADVANCE_STEP) {
        model_apply(model, &(Command){.kind = COMMAND_NEXT_BOARD});
        settle(slide, model);
    }
    Text error;
    console_catch_endings(); /* until the temporary file has a name */
    Export *export = export_open(&request, &error);
    if (!export)
        return console_refuse(&error);
    console_exit_on_signal(export_temporary_path(export));
    export_begin(export, model);
    const ExitCode code = render_finish(export);
    console_exit_on_signal(NULL);
    export_close(export);
    return code;
}

static bool render_slide(void *context, const Scene *given, Text *error) {
    Slide *slide = context;
    const Scene scene = scene_for_slide(slide, given);
    Model *model = model_create(&scene, (Waker){0}, 0, error);
    const bool is_sound = model && try_heuristics(model, error);
    if (is_sound)
        slide->code = write_slide(slide, model, &scene);
    model_destroy(model);
    return is_sound;
}

static bool check_request(const Options *options, Text *error) {
    if (!options->output || !export_has_ending(options->output, EXPORT_PICTURE) || options->content)
        return text_fail(error,
                         "a lesson renders as pictures: give -o slide.png, and no --content");
    if (options->window.at > 0 || options->window.is_in_solution)
        return text_fail(error, "the only moment for a lesson is --at 0, each scene as it opens");
    return true;
}

/* A slide must not take the place of a picture that any scene reads. */
static bool spare_pictures(void *context, const Scene *scene, Text *error) {
    Slide slide = *(const Slide *)context;
    const char *picture = scene->picture ? picture_path(scene->picture) : NULL;
    for (int i = 0; picture && i < slide.place.lesson->scene_count; i++) {
        slide.place.scene = i;
        if (name_slide(&slide) && output_is_input(slide.path.text, picture)) {
            text_fail(error,
                      "will not write %s: it is a picture of the lesson; choose another name",
                      path_in_brief(slide.path.text).text);
            ((Slide *)context)->code = console_refuse(error);
        }
    }
    return true;
}

static void read_scene(Slide *slide, SceneOpener *open) {
    Lesson *lesson = slide->place.lesson;
    const LessonScene *scene = &lesson->scenes[slide->place.scene];
    Text cause;
    if (!scene->is_bad && cli_read_pasted_line(scene->command, lesson_origin(lesson), open, slide,
                                               &cause) != LINE_IS_OPENED)
        lesson_refuse_scene(lesson, slide->place.scene, cause.text);
}

ExitCode slides_run(const Options *options) {
    Text error;
    if (!check_request(options, &error))
        return console_refuse(&error);
    Slide slide = {options, options->window.lesson, .code = CODE_DONE};
    Lesson *lesson = slide.place.lesson;
    lesson_check(lesson, cli_read_pasted_line); /* for the lines that each scene marks */
    const int first = slide.place.scene;
    const int end = options->scene_number > 0 ? first + 1 : lesson->scene_count;
    for (slide.place.scene = 0; slide.place.scene < lesson->scene_count; slide.place.scene++)
        read_scene(&slide, spare_pictures);
    bool has_bad_scene = false;
    for (int i = first; i < end && slide.code == CODE_DONE; i++) {
        slide.place.scene = i;
        if (!name_slide(&slide))
            return console_refuse(&(Text){"the name for the slides is too long"});
        read_scene(&slide, render_slide);
        has_bad_scene |= lesson->scenes[i].is_bad;
        if (lesson->scenes[i].problem.text[0] != '\0')
            console_message("%s", lesson->scenes[i].problem.text);
    }
    return has_bad_scene ? CODE_BAD_INPUT : slide.code;
}
