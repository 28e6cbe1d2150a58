/* Opens the window, makes its frames, and closes it. pacing.c says when a frame is due. */
#include "tilescope/app/app.h"

#include "app/pacing.h"
#include "tilescope/base/platform.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_TROUBLE = 2, WINDING_DOWN_MILLISECONDS = 40 };

/* The part of a frame that goes to drawing an animation for a file. */
static const double SAVING_SECONDS = 0.008;

static void wake(void *context) {
    App *app = context;
    if (!atomic_exchange(&app->is_wake_pending, true) &&
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT}) != 1)
        atomic_store(&app->is_wake_pending, false);
}

static void take_events(App *app) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event_loses_pixels(&event))
            display_list_invalidate(app->shell->display_list);
        if (event.type == SDL_USEREVENT)
            atomic_store(&app->is_wake_pending, false);
        else
            input_handle(&app->window, app->shell, &event);
    }
}

/* The frame rate is that of the display: it goes by the times at which frames were handed over. */
static void note_presented(App *app) {
    const double now = platform_seconds();
    if (app->stats.frames == 1)
        app->stats.first_frame_ms = (now - app->started_at) * 1000;
    if (app->was_animating) {
        app->stats.animated_frames++;
        app->stats.animated_seconds += now - app->presented_at;
    }
    app->presented_at = now;
}

/* Time passes first, so that a command starts from the present; then reports that came with the
 * events are taken in. */
void app_take_input(App *app, double now) {
    model_tick(app->shell->model, now);
    take_events(app);
    shell_open_waiting_line(app->shell);
    model_tick(app->shell->model, now);
}

bool app_make_frame(App *app, Text *error) {
    Model *model = app->shell->model;
    const double began = platform_seconds();
    app_take_input(app, began);
    const bool is_saving = shell_save_for(app->shell, SAVING_SECONDS);
    window_follow(&app->window, model);
    const bool is_shown = !window_is_hidden(&app->window);
    Damage damage = {0};
    if (is_shown && !window_draw(&app->window, app->shell, &damage, error))
        return false;
    frame_stats_add(&app->stats, platform_seconds() - began);
    window_present(&app->window, app->shell, damage);
    note_presented(app);
    app->was_animating = is_saving || model_is_animating(model);
    return true;
}

bool app_should_quit(const App *app, const Scene *scene) {
    const Model *model = app->shell->model;
    return model->wants_to_quit ||
           (scene->quit_when_done && model_is_done(model) && !app->was_animating);
}

Settings app_settings(const App *app) {
    const Model *model = app->shell->model;
    return (Settings){.theme = model->theme,
                      .scale = app->shell->chosen_scale,
                      .scale_steps = model->scale_steps,
                      .width = app->window.wanted_size.x,
                      .height = app->window.wanted_size.y,
                      .has_board = true,
                      .setup = {model->start, model->goal}};
}

void app_remember(App *app) {
    Text error;
    app->settings.closing = app_settings(app);
    if (!settings_save(&app->settings, &error))
        (void)fprintf(stderr, "tilescope: note: the settings were not saved: %s\n", error.text);
}

static Uint32 exit_at_once(Uint32 interval, void *temporary_path) {
    (void)interval;
    (void)remove(temporary_path); /* there may be none */
    _Exit(EXIT_SUCCESS);
}

/* Some work cannot be stopped, such as decoding a picture, and nobody should have to wait for it.
 * Closing SDL takes the timer away. Without one, quitting only takes longer. */
static void limit_shutdown_time(App *app) {
    const char *temporary_path =
        app->shell->export ? export_temporary_path(app->shell->export) : NULL;
    if (temporary_path)
        (void)snprintf(app->temporary_path, sizeof app->temporary_path, "%s", temporary_path);
    if (SDL_InitSubSystem(SDL_INIT_TIMER) == 0)
        SDL_AddTimer(WINDING_DOWN_MILLISECONDS, exit_at_once, app->temporary_path);
}

static bool run_shell(App *app, const Scene *scene, const Text *notice, Text *error) {
    app->shell = shell_create(scene, (Waker){wake, app}, platform_seconds(), error);
    if (!app->shell)
        return false;
    app->shell->read_command_line = app->read_command_line;
    if (notice->text[0] != '\0')
        notice_show(&app->shell->model->notice, NOTICE_TROUBLE, *notice, app->shell->model->now);
    app->settings.opened = app_settings(app);
    shell_follow_lesson(app->shell);
    window_measure(&app->window, app->shell);
    const bool went_well = pacing_run(app, scene, error);
    SDL_HideWindow(app->window.handle);
    app_remember(app);
    /* The caller checks standard output for a failed write. */
    if (went_well && scene->frame_stats)
        (void)puts(frame_stats_json(&app->stats).text);
    if (went_well && fflush(stdout) == 0)
        limit_shutdown_time(app);
    shell_destroy(app->shell);
    return went_well;
}

static bool run_window(App *app, Scene scene, Text *error) {
    Text notice;
    app->settings.loaded = settings_load(&notice);
    settings_apply(&app->settings.loaded, &scene);
    if (notice.text[0] != '\0')
        (void)fprintf(stderr, "tilescope: note: %s\n", notice.text);
    if (!window_open(&app->window, &scene, error))
        return false;
    const bool went_well = run_shell(app, &scene, &notice, error);
    window_close(&app->window);
    return went_well;
}

int app_run(const Scene *scene, CommandLineReader *read_command_line) {
    Text error = text_of("there is not enough memory to open the window");
    App *app = calloc(1, sizeof *app);
    bool went_well = app != NULL;
    if (app) {
        app->read_command_line = read_command_line;
        app->started_at = platform_seconds();
        atomic_init(&app->is_wake_pending, false);
        went_well = run_window(app, *scene, &error);
    }
    if (!went_well)
        (void)fprintf(stderr, "tilescope: %s\n", error.text);
    free(app);
    return went_well ? EXIT_SUCCESS : EXIT_TROUBLE;
}
