/* Draws a frame into the window's pixels, and hands them to the display. */
#include "app/window.h"

static SDL_Surface *surface_to_draw_on(Window *window, SDL_Surface *shown) {
    const Uint32 format = shown->format->format;
    if (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888)
        return shown;
    const SDL_Surface *own = window->own_surface;
    if (!own || own->w != shown->w || own->h != shown->h) {
        SDL_FreeSurface(window->own_surface);
        window->own_surface =
            SDL_CreateRGBSurfaceWithFormat(0, shown->w, shown->h, 32, SDL_PIXELFORMAT_RGB888);
    }
    return window->own_surface;
}

bool window_draw(Window *window, Shell *shell, Text *error) {
    SDL_Surface *shown = framebuffer_surface(&window->framebuffer);
    SDL_Surface *surface = shown ? surface_to_draw_on(window, shown) : NULL;
    if (!surface)
        return text_fail(error, "cannot draw in the window: %s", SDL_GetError());
    if (surface->w != shell->width || surface->h != shell->height)
        window_measure(window, shell);
    shell_draw(shell, surface->pixels, surface->pitch / (int)sizeof(Colour));
    if (surface != shown && SDL_BlitSurface(surface, NULL, shown, NULL) != 0)
        return text_fail(error, "cannot draw in the window: %s", SDL_GetError());
    return true;
}

void window_present(Window *window) {
    const SDL_Surface *shown = framebuffer_surface(&window->framebuffer);
    if (shown)
        framebuffer_show(&window->framebuffer, &shown->clip_rect, 1);
}
