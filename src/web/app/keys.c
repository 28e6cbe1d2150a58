/* Makes SDL's events of the keys that page/keyboard.js passes on. SDL's own listeners would take
 * every key from the browser, and know no dead keys or on-screen keyboards. */
#include "web/app/visit.h"

static void handle(App *app, const SDL_Event *event) {
    input_handle(&app->window, app->shell, event);
}

void on_key(const char *key, int modifiers, bool is_repeat, const char *text) {
    App *app = visit_enter();
    const SDL_Keysym keysym = {.sym = SDL_GetKeyFromName(key), .mod = (Uint16)modifiers};
    handle(app, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = is_repeat, .keysym = keysym}});
    SDL_Event typed = {.text = {.type = SDL_TEXTINPUT}};
    if (SDL_utf8strlcpy(typed.text.text, text, sizeof typed.text.text) > 0)
        handle(app, &typed);
    visit_leave();
}

bool on_tab_out(int direction) {
    Shell *shell = visit_enter()->shell;
    const bool goes_out = ui_is_focus_at_end(&shell->ui, direction);
    if (goes_out) {
        shell->ui.shows_focus = false;
        shell->ui.focus = NO_WIDGET;
    }
    visit_leave();
    return goes_out;
}

bool is_lecturing(void) {
    const Model *model = visit_enter()->shell->model;
    visit_leave();
    return model->is_presenting || model->player.shown.lesson;
}

bool has_cards_to_resize(void) {
    const Model *model = visit_enter()->shell->model;
    visit_leave();
    return model->is_presenting && model_screen(model)->shows_tree;
}
