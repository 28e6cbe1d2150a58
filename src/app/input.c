/* Turns SDL's events into the shell's. Keys that type a character arrive as text, so that ? + and
 * ] work wherever a keyboard layout puts them. */
#include "app/window.h"

#include <stdlib.h>

static const struct {
    SDL_Keycode key;
    UiEventKind event;
} interface_keys[] = {
    {SDLK_TAB, UI_TAB},   {SDLK_RETURN, UI_ENTER},        {SDLK_KP_ENTER, UI_ENTER},
    {SDLK_UP, UI_UP},     {SDLK_DOWN, UI_DOWN},           {SDLK_ESCAPE, UI_ESCAPE},
    {SDLK_LEFT, UI_LEFT}, {SDLK_BACKSPACE, UI_BACKSPACE}, {SDLK_RIGHT, UI_RIGHT},
};

/* The character of a key held with Ctrl, for which no text arrives; or 0. */
static char character_of(SDL_Keycode key) {
    switch (key) {
    case SDLK_KP_PLUS:
        return '+';
    case SDLK_KP_MINUS:
        return '-';
    case SDLK_KP_0:
        return '0';
    default:
        return (char)(key > ' ' && key <= '~' ? SDL_toupper(key) : 0);
    }
}

/* Returns false if the key means nothing special to a text field. */
static bool handle_field_key(Shell *shell, SDL_Keysym key) {
    static const struct {
        SDL_Keycode key;
        UiEventKind event;
    } field_keys[] = {{SDLK_LEFT, UI_LEFT}, {SDLK_RIGHT, UI_RIGHT},   {SDLK_HOME, UI_HOME},
                      {SDLK_END, UI_END},   {SDLK_DELETE, UI_DELETE}, {SDLK_SPACE, UI_NOTHING}};
    if (key.sym == SDLK_a && (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT)) {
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
        /* Ctrl with Alt is how some systems report AltGr, which types a character. */
        if (!(key.mod & KMOD_ALT) && character_of(key.sym) != 0)
            shell_press_key(shell, text_of("Ctrl+%c", character_of(key.sym)).text, is_repeat);
        return;
    }
    for (int i = 0; i < COUNT_OF(interface_keys); i++) {
        if (interface_keys[i].key == key.sym && !(key.mod & KMOD_ALT)) {
            const bool goes_back = key.sym == SDLK_TAB && (key.mod & KMOD_SHIFT);
            shell_handle(shell,
                         (UiEvent){.kind = goes_back ? UI_BACK_TAB : interface_keys[i].event});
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

static void handle_window(const Window *window, Shell *shell, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_LEAVE && shell->ui.held == NO_WIDGET)
        shell->ui.pointer = POINTER_AWAY;
    else if (event->event == SDL_WINDOWEVENT_SIZE_CHANGED || event->event == SDL_WINDOWEVENT_MOVED)
        window_measure(window, shell);
}

/* Text says nothing of repeats, but the key press just before it does. */
static void handle_text(const Window *window, Shell *shell, const SDL_TextInputEvent *event) {
    if (window->last_key.is_shortcut)
        return;
    if (shell_is_typing(shell))
        shell_type(shell, event->text);
    else
        shell_press_key(shell, event->text, window->last_key.is_repeat);
}

static void handle_drop(Shell *shell, const SDL_DropEvent *event) {
    if (event->file)
        (event->type == SDL_DROPFILE ? shell_drop_file : shell_drop_text)(shell, event->file);
    SDL_free(event->file);
}

static void paste(Shell *shell) {
    shell->model->wants_to_paste = false;
    char *text = SDL_GetClipboardText();
    shell_paste(shell, text ? text : "");
    SDL_free(text);
}

static void serve_copy(Shell *shell) {
    char *text = shell_take_copied_text(shell);
    if (text && SDL_SetClipboardText(text) != 0) {
        notice_show(&shell->model->notice, NOTICE_TROUBLE,
                    text_of("Nothing was copied: %s", SDL_GetError()), shell->model->now);
    }
    free(text);
}

void input_handle(Window *window, Shell *shell, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        model_apply(shell->model, &(Command){.kind = COMMAND_QUIT});
        break;
    case SDL_KEYDOWN:
        window->last_key.is_repeat = event->key.repeat != 0;
        window->last_key.is_shortcut =
            (event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) && !(event->key.keysym.mod & KMOD_ALT);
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
        handle_drop(shell, &event->drop);
        break;
    default:
        break;
    }
    if (shell->model->wants_to_paste)
        paste(shell);
    serve_copy(shell);
}
