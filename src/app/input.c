/* Turns SDL's events into the shell's. Keys that type a character arrive as text, so that ? + and
 * ] work wherever a keyboard layout puts them. */
#include "app/clipboard.h"
#include "app/keyboard.h"
#include "app/window.h"

static const struct {
    SDL_Keycode key;
    UiEventKind event;
} interface_keys[] = {
    {SDLK_TAB, UI_TAB},   {SDLK_RETURN, UI_ENTER},        {SDLK_KP_ENTER, UI_ENTER},
    {SDLK_UP, UI_UP},     {SDLK_DOWN, UI_DOWN},           {SDLK_ESCAPE, UI_ESCAPE},
    {SDLK_LEFT, UI_LEFT}, {SDLK_BACKSPACE, UI_BACKSPACE}, {SDLK_RIGHT, UI_RIGHT},
};

/* Returns false if the key means nothing special to a text field. */
static bool handle_field_key(Shell *shell, SDL_Keysym key) {
    static const struct {
        SDL_Keycode key;
        UiEventKind event;
    } field_keys[] = {{SDLK_LEFT, UI_LEFT},      {SDLK_RIGHT, UI_RIGHT},
                      {SDLK_HOME, UI_HOME},      {SDLK_END, UI_END},
                      {SDLK_DELETE, UI_DELETE},  {SDLK_SPACE, UI_NOTHING},
                      {SDLK_PAGEUP, UI_PAGE_UP}, {SDLK_PAGEDOWN, UI_PAGE_DOWN}};
    if (keyboard_has_control(key) && keyboard_control_character(key) == 'A') {
        shell_handle(shell, (UiEvent){.kind = UI_SELECT_ALL});
        return true;
    }
    for (int i = 0; i < COUNT_OF(field_keys); i++) {
        if (field_keys[i].key == key.sym) {
            shell_handle(shell, (UiEvent){.kind = field_keys[i].event,
                                          .has_shift = (key.mod & KMOD_SHIFT) != 0});
            return true;
        }
    }
    return false;
}

static void handle_key(Shell *shell, const SDL_KeyboardEvent *event) {
    const SDL_Keysym key = event->keysym;
    const bool is_repeat = event->repeat != 0;
    if (shell_is_typing(shell) && handle_field_key(shell, key))
        return;
    if (key.mod & (KMOD_CTRL | KMOD_GUI)) {
        const char character = keyboard_control_character(key);
        if (keyboard_has_control(key) && character != 0)
            shell_press_key(shell, text_of("Ctrl+%c", character).text, is_repeat);
        return;
    }
    for (int i = 0; i < COUNT_OF(interface_keys); i++) {
        if (interface_keys[i].key == key.sym && !(key.mod & KMOD_ALT)) {
            const bool goes_back = key.sym == SDLK_TAB && (key.mod & KMOD_SHIFT);
            shell_handle(shell, (UiEvent){.kind = goes_back ? UI_BACK_TAB : interface_keys[i].event,
                                          .is_repeat = is_repeat});
            return;
        }
    }
    if (key.sym == SDLK_SPACE || (key.sym & SDLK_SCANCODE_MASK))
        shell_press_key(shell, SDL_GetKeyName(key.sym), is_repeat);
}

static void handle_button(const Window *window, Shell *shell, const SDL_MouseButtonEvent *event) {
    if (event->button != SDL_BUTTON_LEFT)
        return;
    shell_move_pointer(shell, window_to_pixels(window, shell, event->x, event->y));
    shell_handle(shell, (UiEvent){.kind = event->state == SDL_PRESSED ? UI_PRESS : UI_RELEASE});
}

static void handle_window(Window *window, Shell *shell, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_LEAVE && shell->ui.held == NO_WIDGET)
        shell->ui.pointer = POINTER_AWAY;
    else if (event->event == SDL_WINDOWEVENT_SIZE_CHANGED || event->event == SDL_WINDOWEVENT_MOVED)
        window_measure(window, shell);
}

/* Text says nothing of its key or of repeats, but the key press just before it does. */
static void handle_text(const Window *window, Shell *shell, const SDL_TextInputEvent *event) {
    const SDL_KeyboardEvent *press = &window->last_key;
    if (keyboard_has_control(press->keysym))
        return;
    if (shell_is_typing(shell)) {
        shell_type(shell, event->text);
        return;
    }
    const char stand_in[] = {keyboard_stand_in(press->keysym, event->text), '\0'};
    shell_press_key(shell, stand_in[0] ? stand_in : event->text, press->repeat != 0);
}

static void handle_drop(Window *window, Shell *shell, const SDL_DropEvent *event) {
    DroppedText *dropped = &window->dropped;
    /* At the end of a drop, sdl2-compat leaves rubbish where SDL 2 has NULL. */
    char *text = event->type == SDL_DROPCOMPLETE ? NULL : event->file;
    if (text && event->type == SDL_DROPFILE)
        shell_drop_file(shell, text);
    else if (text)
        dropped_text_add(dropped, text);
    SDL_free(text);
    /* A drop of too many lines may have filled SDL's queue, which then loses the end. */
    const bool has_lost_end =
        dropped->line_count > MOST_DROPPED_LINES && !SDL_HasEvents(SDL_DROPTEXT, SDL_DROPCOMPLETE);
    if (event->type == SDL_DROPCOMPLETE || has_lost_end)
        dropped_text_deliver(dropped, shell);
}

void input_handle(Window *window, Shell *shell, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        model_apply(shell->model, &(Command){.kind = COMMAND_QUIT});
        break;
    case SDL_KEYDOWN:
        window->last_key = event->key;
        handle_key(shell, &event->key);
        break;
    case SDL_TEXTINPUT:
        handle_text(window, shell, &event->text);
        break;
    case SDL_MOUSEMOTION:
        shell_move_pointer(shell,
                           window_to_pixels(window, shell, event->motion.x, event->motion.y));
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_button(window, shell, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        shell_handle(shell, (UiEvent){.kind = UI_WHEEL, .wheel = event->wheel.preciseY});
        break;
    case SDL_WINDOWEVENT:
        handle_window(window, shell, &event->window);
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
    case SDL_DROPCOMPLETE:
        handle_drop(window, shell, &event->drop);
        break;
    default:
        break;
    }
    clipboard_serve(shell);
}
