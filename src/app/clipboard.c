#include "app/clipboard.h"

#include <SDL.h>
#include <stdlib.h>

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

void clipboard_serve(Shell *shell) {
    if (shell->model->wants_to_paste)
        paste(shell);
    serve_copy(shell);
}
