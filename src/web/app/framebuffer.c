/* SDL's own surface has the tab's size in CSS pixels, and is always presented whole. This one has
 * the display's pixels, and the page copies only what has changed. */
#include "app/framebuffer.h"

#include "web/page.h"

bool framebuffer_open(Framebuffer *framebuffer, SDL_Window *window, bool uses_texture) {
    (void)uses_texture;
    *framebuffer = (Framebuffer){.window = window};
    return true;
}

void framebuffer_close(Framebuffer *framebuffer) {
    SDL_FreeSurface(framebuffer->surface);
    *framebuffer = (Framebuffer){0};
}

SDL_Surface *framebuffer_surface(Framebuffer *framebuffer) {
    const int width = page_width();
    const int height = page_height();
    SDL_Surface *old = framebuffer->surface;
    if (!old || old->w != width || old->h != height) {
        SDL_FreeSurface(old);
        framebuffer->surface =
            SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    }
    return framebuffer->surface;
}

bool framebuffer_show(const Framebuffer *framebuffer, const SDL_Rect *changed, int count) {
    const SDL_Surface *surface = framebuffer->surface;
    if (surface)
        page_present(surface->pixels, surface->w, surface->h, changed, count);
    return surface != NULL;
}
