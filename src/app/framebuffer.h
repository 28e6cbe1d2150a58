/* The pixels of a window, as many as the display has for it.
 *
 * These are the window's own surface, except on Wayland. There SDL before 2.28 makes that surface
 * in the window's units, and stretches it on a display with a scale; so the pixels are a plain
 * surface, which is copied to a texture. SDL's own surface on Wayland is such a texture too. */
#ifndef TILESCOPE_APP_FRAMEBUFFER_H
#define TILESCOPE_APP_FRAMEBUFFER_H

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer; /* NULL where the window's own surface is used */
    SDL_Texture *texture;
    SDL_Surface *surface;
} Framebuffer;

/* On failure, SDL_GetError says why. Close it either way. */
bool framebuffer_open(Framebuffer *framebuffer, SDL_Window *window, bool uses_texture);
void framebuffer_close(Framebuffer *framebuffer);

/* As SDL_GetWindowSurface: another surface after a change of size, and NULL on failure. */
SDL_Surface *framebuffer_surface(Framebuffer *framebuffer);

/* As SDL_UpdateWindowSurfaceRects, but true if it worked. */
bool framebuffer_show(const Framebuffer *framebuffer, const SDL_Rect *changed, int count);

#endif
