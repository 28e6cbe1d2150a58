/* While anything moves, the loop keeps a deadline sixty times a second, since nothing else may
 * throttle it; otherwise it sleeps until an event or a search thread wakes it. */
#include "app/pacing.h"

#include "tilescope/base/platform.h"

#include <math.h>

static const double FRAME_SECONDS = 1.0 / 60;

static void sleep_until_needed(const App *app) {
    const double wait = app->shell->ui.redraw_at - platform_seconds();
    if (isinf(wait) || window_is_hidden(&app->window))
        SDL_WaitEvent(NULL);
    else if (wait > 0)
        SDL_WaitEventTimeout(NULL, (int)ceil(wait * 1000));
}

/* A late frame moves the deadlines after it, rather than rushing them. */
static void wait_for_deadline(App *app) {
    const double wait = app->frame_due - platform_seconds();
    if (wait > 0)
        SDL_Delay((Uint32)ceil(wait * 1000));
    else if (wait < -FRAME_SECONDS)
        app->frame_due = platform_seconds();
    app->frame_due += FRAME_SECONDS;
}

bool pacing_run(App *app, const Scene *scene, Text *error) {
    while (app_make_frame(app, error)) {
        if (app_should_quit(app, scene))
            return true;
        if (!app->was_animating)
            sleep_until_needed(app);
        wait_for_deadline(app);
    }
    return false;
}
