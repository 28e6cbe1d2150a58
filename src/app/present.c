/* Paints the changed parts of a frame into the window's surface, and hands only those to the
 * display. The surface and the display both keep the rest from earlier frames, so whenever either
 * may have lost it, the next frame is painted and presented whole. */
#include "app/window.h"

enum { MOST_RECTS = 512 };

bool event_loses_pixels(const SDL_Event *event) {
    if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET)
        return true;
    if (event->type != SDL_WINDOWEVENT)
        return false;
    const Uint8 kind = event->window.event;
    return kind == SDL_WINDOWEVENT_EXPOSED || kind == SDL_WINDOWEVENT_SHOWN ||
           kind == SDL_WINDOWEVENT_RESTORED || kind == SDL_WINDOWEVENT_SIZE_CHANGED;
}

static SDL_Rect rect_of_box(PixelBox box) {
    return (SDL_Rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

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

static bool convert_damage(SDL_Surface *from, SDL_Surface *to, Damage damage) {
    for (int i = 0; i < damage.count; i++) {
        SDL_Rect rect = rect_of_box(damage.boxes[i]);
        if (SDL_BlitSurface(from, &rect, to, &rect) != 0)
            return false;
    }
    return true;
}

bool window_draw(Window *window, Shell *shell, Damage *damage, Text *error) {
    SDL_Surface *shown = framebuffer_surface(&window->framebuffer);
    SDL_Surface *surface = shown ? surface_to_draw_on(window, shown) : NULL;
    if (!surface)
        return text_fail(error, "cannot draw in the window: %s", SDL_GetError());
    if (surface->w != shell->width || surface->h != shell->height)
        window_measure(window, shell);
    /* SDL may replace the surface by one of the same size and address, which lacks this mark. */
    if (shown->userdata != window)
        display_list_invalidate(shell->display_list);
    shown->userdata = window;
    *damage = shell_draw_changes(shell, surface->pixels, surface->pitch / (int)sizeof(Colour));
    if (surface != shown && !convert_damage(surface, shown, *damage))
        return text_fail(error, "cannot draw in the window: %s", SDL_GetError());
    return true;
}

/* Too many rectangles go as the whole window, since two requests could show a torn frame. */
static bool show_damage(const Framebuffer *framebuffer, const Shell *shell, Damage damage) {
    if (damage.count > MOST_RECTS)
        return framebuffer_show(framebuffer, &(SDL_Rect){0, 0, shell->width, shell->height}, 1);
    SDL_Rect rects[MOST_RECTS];
    for (int i = 0; i < damage.count; i++)
        rects[i] = rect_of_box(damage.boxes[i]);
    return framebuffer_show(framebuffer, rects, damage.count);
}

/* This fails only if the window was resized meanwhile, and then another frame is due anyway. */
void window_present(const Window *window, Shell *shell, Damage damage) {
    SDL_ShowCursor(shell->ui.hides_pointer ? SDL_DISABLE : SDL_ENABLE);
    if (damage.count > 0 && !show_damage(&window->framebuffer, shell, damage))
        display_list_invalidate(shell->display_list);
}
