#include "app/framebuffer.h"

bool framebuffer_open(Framebuffer *framebuffer, SDL_Window *window, bool uses_texture) {
    *framebuffer = (Framebuffer){.window = window};
    if (uses_texture)
        framebuffer->renderer = SDL_CreateRenderer(window, -1, 0);
    return !uses_texture || framebuffer->renderer;
}

static void free_pixels(Framebuffer *framebuffer) {
    if (framebuffer->texture)
        SDL_DestroyTexture(framebuffer->texture);
    SDL_FreeSurface(framebuffer->surface);
    framebuffer->texture = NULL;
    framebuffer->surface = NULL;
}

void framebuffer_close(Framebuffer *framebuffer) {
    free_pixels(framebuffer);
    if (framebuffer->renderer)
        SDL_DestroyRenderer(framebuffer->renderer);
    *framebuffer = (Framebuffer){0};
}

SDL_Surface *framebuffer_surface(Framebuffer *framebuffer) {
    if (!framebuffer->renderer)
        return SDL_GetWindowSurface(framebuffer->window);
    int width = 0;
    int height = 0;
    if (SDL_GetRendererOutputSize(framebuffer->renderer, &width, &height) != 0)
        return NULL;
    const SDL_Surface *old = framebuffer->surface;
    if (old && old->w == width && old->h == height)
        return framebuffer->surface;
    free_pixels(framebuffer);
    framebuffer->texture = SDL_CreateTexture(framebuffer->renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, width, height);
    if (framebuffer->texture)
        framebuffer->surface =
            SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    return framebuffer->surface;
}

static bool copy_to_texture(const Framebuffer *framebuffer, const SDL_Rect *rect) {
    const SDL_Surface *surface = framebuffer->surface;
    const Uint8 *row = (const Uint8 *)surface->pixels + (ptrdiff_t)rect->y * surface->pitch;
    return SDL_UpdateTexture(framebuffer->texture, rect, row + rect->x * sizeof(Uint32),
                             surface->pitch) == 0;
}

bool framebuffer_show(const Framebuffer *framebuffer, const SDL_Rect *changed, int count) {
    SDL_Renderer *renderer = framebuffer->renderer;
    if (!renderer)
        return SDL_UpdateWindowSurfaceRects(framebuffer->window, changed, count) == 0;
    bool is_copied = framebuffer->surface != NULL;
    for (int i = 0; is_copied && i < count; i++)
        is_copied = copy_to_texture(framebuffer, &changed[i]);
    /* The viewport is set anew, since the display's scale may have changed. */
    if (!is_copied || SDL_RenderSetViewport(renderer, NULL) != 0 ||
        SDL_RenderCopy(renderer, framebuffer->texture, NULL, NULL) != 0)
        return false;
    SDL_RenderPresent(renderer);
    return true;
}
