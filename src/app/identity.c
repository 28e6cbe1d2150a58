#include "app/identity.h"

#include "tilescope/ui/logo.h"

enum { ICON_SIDE = 128 };

/* SDL has no other way to be told, and would take the name of the executable's file. */
void identity_set_class(void) {
    (void)SDL_setenv("SDL_VIDEO_X11_WMCLASS", "tilescope", 0);
    (void)SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "tilescope", 0);
}

void identity_set_icon(SDL_Window *window) {
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormat(0, ICON_SIDE, ICON_SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!icon)
        return;
    logo_draw(icon->pixels, ICON_SIDE);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}
