/* In a browser the page calls for each frame. One is asked for while anything moves, and otherwise
 * only by an event or a timer. A hidden tab is given none. */
#include "app/pacing.h"

#include "tilescope/base/platform.h"

#include "web/app/visit.h"
#include "web/page.h"

static int note_event(void *context, SDL_Event *event) {
    (void)context;
    if (event->type != SDL_POLLSENTINEL) /* which every frame's polling pushes */
        page_request_frame();
    return 0;
}

/* A thread's event is noted before it is queued, so the frame that it asked for may miss it. */
static void request_next_frame(const App *app) {
    if (app->was_animating || atomic_load(&app->is_wake_pending))
        page_request_frame();
    else
        page_request_frame_after(app->shell->ui.redraw_at - platform_seconds());
}

static void run_frame(void *context) {
    App *app = context;
    Text error;
    if (!app_make_frame(app, &error)) {
        page_stop(error.text);
        return;
    }
    visit_follow(app);
    page_show_licences_link(app->shell->model->panel == PANEL_HELP);
    request_next_frame(app);
}

bool pacing_run(App *app, const Scene *scene, Text *error) {
    (void)scene; /* a page does not quit */
    visit_begin(app);
    if (!app_make_frame(app, error))
        return false;
    SDL_AddEventWatch(note_event, NULL);
    page_request_frame();
    page_run_frames(run_frame, app);
}
