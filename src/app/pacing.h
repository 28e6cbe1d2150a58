/* The render loop: app.c makes the frames, and pacing.c says when. */
#ifndef TILESCOPE_APP_PACING_H
#define TILESCOPE_APP_PACING_H

#include "app/frame_stats.h"
#include "app/settings.h"
#include "app/window.h"

#include <limits.h>
#include <stdatomic.h>

typedef struct {
    Window window;
    Shell *shell;
    CommandLineReader *read_command_line;
    SettingsHistory settings;
    FrameStats stats;
    double started_at;
    double presented_at; /* the last frame */
    double frame_due;
    bool was_animating;
    /* At most one wake-up waits in SDL's queue, which when full would lose even a quit. */
    atomic_bool is_wake_pending;
    char temporary_path[PATH_MAX]; /* of the file being saved when the user quit */
} App;

/* Takes in the events and the reports. */
void app_take_input(App *app, double now);

/* The same, and then draws and presents. */
bool app_make_frame(App *app, Text *error);

bool app_should_quit(const App *app, const Scene *scene);

/* As the window now has them. */
Settings app_settings(const App *app);

/* Saves the settings. */
void app_remember(App *app);

/* Makes frames until it is time to quit, or one fails. In a browser it never returns. */
bool pacing_run(App *app, const Scene *scene, Text *error);

#endif
