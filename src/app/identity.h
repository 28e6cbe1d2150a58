/* What a desktop knows the window by. Where either of these fails, it shows a plain icon. */
#ifndef TILESCOPE_APP_IDENTITY_H
#define TILESCOPE_APP_IDENTITY_H

#include <SDL.h>

/* The name that ties a window to its desktop entry. Call this before SDL starts. */
void identity_set_class(void);

void identity_set_icon(SDL_Window *window);

#endif
