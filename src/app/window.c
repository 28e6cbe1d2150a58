#include "app/window.h"

#include "app/display.h"
#include "tilescope/ui/logo.h"

#include <math.h>
#include <string.h>

/* Room for the title bar and the borders, which the display's usable area includes. */
enum { FRAME_WIDTH = 16, FRAME_HEIGHT = 56 };

enum { ICON_SIDE = 128 };

/* The class ties the window to its desktop entry. SDL reads it only from the environment, as it
 * starts, and would otherwise take the name of the executable's file. */
static void set_window_class(void) {
    (void)SDL_setenv("SDL_VIDEO_X11_WMCLASS", "tilescope", 0);
    (void)SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "tilescope", 0);
}

/* If this fails, the desktop shows a plain icon. */
static void set_icon(SDL_Window *window) {
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormat(0, ICON_SIDE, ICON_SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!icon)
        return;
    logo_draw(icon->pixels, ICON_SIDE);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

static bool start_video(Text *error) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    set_window_class();
    /* sdl2-compat would hide a Wayland display's scale. It overrides the hint, but not this. */
    (void)SDL_setenv("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", 0);

    const char *advice = "use \"tilescope solve\" to work without one";
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return text_fail(error, "cannot use a display (%s); %s", SDL_GetError(), advice);
    /* With no display, SDL falls back to a window that nobody can see. */
    if ((display_has_driver("offscreen") || display_has_driver("dummy")) &&
        !SDL_getenv("SDL_VIDEODRIVER")) {
        SDL_Quit();
        return text_fail(error, "there is no display to open a window on; %s", advice);
    }
    /* X11 takes plain pixels through shared memory. A detour through OpenGL gains nothing with a
     * graphics card, and costs several milliseconds a frame without one. */
    if (display_has_driver("x11"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

/* `size`, or as much of it as the display has room for. */
static SDL_Point fitted(SDL_Point size) {
    SDL_Rect usable;
    if (SDL_GetDisplayUsableBounds(0, &usable) != 0 || (size.x <= usable.w && size.y <= usable.h))
        return size;
    return (SDL_Point){clamp_int(usable.w - FRAME_WIDTH, 1, size.x),
                       clamp_int(usable.h - FRAME_HEIGHT, 1, size.y)};
}

static SDL_Point first_size(const Scene *scene, double desktop_scale) {
    const SDL_Point chosen = {scene->width, scene->height};
    if (scene->width > 0)
        return scene->size_is_remembered ? fitted(chosen) : chosen;
    const double scale = scene->scale > 0 ? scene->scale : desktop_scale;
    return fitted((SDL_Point){max_int((int)(USUAL_WIDTH * scale), MIN_WINDOW_WIDTH),
                              max_int((int)(USUAL_HEIGHT * scale), MIN_WINDOW_HEIGHT)});
}

/* On a display that is smaller than the least layout, the interface shrinks with the window. */
static void limit_size(const Window *window) {
    const SDL_Point least = fitted((SDL_Point){MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT});
    SDL_SetWindowMinimumSize(window->handle, min_int(least.x, window->size.x),
                             min_int(least.y, window->size.y));
}

bool window_open(Window *window, const Scene *scene, Text *error) {
    *window = (Window){.wanted_size = {scene->width, scene->height}};
    if (!start_video(error))
        return false;
    window->desktop_scale = fmin(display_scale(), MAX_SCALE);
    window->size = first_size(scene, window->desktop_scale);
    window->handle = SDL_CreateWindow("Tilescope", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      window->size.x, window->size.y,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle ||
        !framebuffer_open(&window->framebuffer, window->handle, display_has_driver("wayland"))) {
        text_fail(error, "cannot open a window: %s", SDL_GetError());
        window_close(window);
        return false;
    }
    limit_size(window);
    set_icon(window->handle);
    return true;
}

void window_close(Window *window) {
    SDL_FreeSurface(window->own_surface);
    dropped_text_free(&window->dropped);
    framebuffer_close(&window->framebuffer);
    SDL_DestroyWindow(window->handle);
    SDL_Quit();
    *window = (Window){0};
}

static double pixels_per_unit(const Window *window, int width_in_pixels) {
    int width = 0;
    SDL_GetWindowSize(window->handle, &width, NULL);
    return width > 0 ? (double)width_in_pixels / width : 1;
}

void window_measure(Window *window, Shell *shell) {
    const SDL_Surface *surface = framebuffer_surface(&window->framebuffer);
    if (surface)
        shell_resize(shell, surface->w, surface->h,
                     pixels_per_unit(window, surface->w) * window->desktop_scale);
}

Point window_to_pixels(const Window *window, const Shell *shell, int x, int y) {
    const float density = (float)pixels_per_unit(window, shell->width);
    return (Point){((float)x + 0.5F) * density, ((float)y + 0.5F) * density};
}

bool window_is_hidden(const Window *window) {
    return (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED) != 0;
}

static bool same_size(SDL_Point a, SDL_Point b) {
    return a.x == b.x && a.y == b.y;
}

static void note_size(Window *window) {
    const Uint32 unusual = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED;
    SDL_Point size;
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    const Uint32 flags = SDL_GetWindowFlags(window->handle);
    if (flags & SDL_WINDOW_FULLSCREEN)
        window->full_size = size;
    /* On leaving full screen, the flag goes some frames before the size does. */
    if ((flags & unusual) || same_size(size, window->size) || same_size(size, window->full_size))
        return;
    window->size = size;
    window->wanted_size = (SDL_Point){clamp_int(size.x, MIN_WINDOW_WIDTH, MAX_WINDOW_SIDE),
                                      clamp_int(size.y, MIN_WINDOW_HEIGHT, MAX_WINDOW_SIDE)};
}

void window_follow(Window *window, const Model *model) {
    note_size(window);
    const Text title = text_of("Tilescope - %s", model_status(model).text);
    if (strcmp(title.text, window->title.text) != 0) {
        window->title = title;
        SDL_SetWindowTitle(window->handle, title.text);
    }
    if (window->is_full_screen != model->is_full_screen) {
        window->is_full_screen = model->is_full_screen;
        display_set_full_screen(window->handle, model->is_full_screen);
    }
}
