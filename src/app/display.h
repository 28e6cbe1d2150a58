/* What SDL does not do alike on a desktop and in a browser. */
#ifndef TILESCOPE_APP_DISPLAY_H
#define TILESCOPE_APP_DISPLAY_H

#include <SDL.h>
#include <stdbool.h>
#include <string.h>

static inline bool display_has_driver(const char *name) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && strcmp(driver, name) == 0;
}

/* The scale that an X11 desktop asks of its programs: from the resource Xft.dpi, in quarters, and
 * at least 1. It is 1 elsewhere, since other systems scale the window's units themselves. */
double display_scale(void);

/* If the system refuses, the window stays as it is, which is all there is to say. */
void display_set_full_screen(SDL_Window *window, bool is_full_screen);

#endif
