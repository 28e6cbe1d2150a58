/* The real window: its pixels, its title and its scale. */
#ifndef TILESCOPE_APP_WINDOW_H
#define TILESCOPE_APP_WINDOW_H

#include "app/dropped_text.h"
#include "app/framebuffer.h"
#include "app/shell.h"

#include <SDL.h>

typedef struct {
    SDL_Window *handle;
    Framebuffer framebuffer;
    SDL_Surface *own_surface; /* only where the window's pixels have another format */
    Text title;
    SDL_Point size;        /* when it was last neither maximised nor full screen */
    SDL_Point wanted_size; /* the last that the user chose, rather than the display; or 0 */
    SDL_Point full_size;   /* when it was last full screen */
    double desktop_scale;  /* on X11; other systems scale the window's units themselves */
    bool is_full_screen;
    SDL_KeyboardEvent last_key;
    DroppedText dropped;
} Window;

/* Starts SDL's video too. Fails if there is no display. */
bool window_open(Window *window, const Scene *scene, Text *error);
void window_close(Window *window);

/* Tells the shell the window's size and the display's scale. */
void window_measure(Window *window, Shell *shell);

/* From the units of SDL's mouse events. */
Point window_to_pixels(const Window *window, const Shell *shell, int x, int y);

bool window_is_hidden(const Window *window);

/* Makes the title and full screen follow the model. */
void window_follow(Window *window, const Model *model);

/* present.c: paints what has changed, and then hands that to the display. */
bool window_draw(Window *window, Shell *shell, Damage *damage, Text *error);
void window_present(const Window *window, Shell *shell, Damage damage);

/* Whether the display may have lost the window's pixels, so that a whole frame is due. */
bool event_loses_pixels(const SDL_Event *event);

/* input.c */
void input_handle(Window *window, Shell *shell, const SDL_Event *event);

#endif
