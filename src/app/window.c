#include "app/window.h"

#include "tilescope/ui/logo.h"

#include <math.h>
#include <string.h>

static const double USUAL_DPI = 96;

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

static bool is_driver(const char *name) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && strcmp(driver, name) == 0;
}

static bool start_video(Text *error) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    set_window_class();

    const char *advice = "use \"tilescope solve\" to work without one";
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return text_fail(error, "cannot use a display (%s); %s", SDL_GetError(), advice);
    /* With no display, SDL falls back to a window that nobody can see. */
    if ((is_driver("offscreen") || is_driver("dummy")) && !SDL_getenv("SDL_VIDEODRIVER")) {
        SDL_Quit();
        return text_fail(error, "there is no display to open a window on; %s", advice);
    }
    /* X11 takes plain pixels through shared memory. A detour through OpenGL gains nothing with a
     * graphics card, and costs several milliseconds a frame without one. */
    if (is_driver("x11"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

/* Other systems scale the window's units themselves; X11 only gives a hint in dots an inch. */
static double x11_scale(int display) {
    float dpi = 0;
    if (!is_driver("x11") || SDL_GetDisplayDPI(max_int(display, 0), NULL, &dpi, NULL) != 0)
        return 1;
    return clamp_double(floor(dpi / USUAL_DPI * 4 + 0.1) / 4, 1, MAX_SCALE);
}

static SDL_Point first_size(const Scene *scene) {
    if (scene->width > 0 && !scene->size_is_remembered)
        return (SDL_Point){scene->width, scene->height};
    const double scale = scene->scale > 0 ? scene->scale : x11_scale(0);
    SDL_Point size = {(int)(USUAL_WIDTH * scale), (int)(USUAL_HEIGHT * scale)};
    if (scene->width > 0)
        size = (SDL_Point){scene->width, scene->height};
    SDL_Rect usable;
    if (SDL_GetDisplayUsableBounds(0, &usable) == 0 && (size.x > usable.w || size.y > usable.h)) {
        size.x = min_int(size.x, usable.w - FRAME_WIDTH);
        size.y = min_int(size.y, usable.h - FRAME_HEIGHT);
    }
    return (SDL_Point){max_int(size.x, MIN_WINDOW_WIDTH), max_int(size.y, MIN_WINDOW_HEIGHT)};
}

bool window_open(Window *window, const Scene *scene, Text *error) {
    *window = (Window){0};
    if (!start_video(error))
        return false;
    const SDL_Point size = first_size(scene);
    window->handle =
        SDL_CreateWindow("Tilescope", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                         size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle) {
        text_fail(error, "cannot open a window: %s", SDL_GetError());
        SDL_Quit();
        return false;
    }
    SDL_SetWindowMinimumSize(window->handle, MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT);
    set_icon(window->handle);
    window->size = size;
    window->wanted_size = (SDL_Point){scene->width, scene->height};
    return true;
}

void window_close(Window *window) {
    SDL_FreeSurface(window->own_surface);
    SDL_DestroyWindow(window->handle);
    SDL_Quit();
    *window = (Window){0};
}

static double pixels_per_unit(const Window *window, int width_in_pixels) {
    int width = 0;
    SDL_GetWindowSize(window->handle, &width, NULL);
    return width > 0 ? (double)width_in_pixels / width : 1;
}

void window_measure(const Window *window, Shell *shell) {
    const SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    if (surface) {
        const double hinted = x11_scale(SDL_GetWindowDisplayIndex(window->handle));
        shell_resize(shell, surface->w, surface->h, pixels_per_unit(window, surface->w) * hinted);
    }
}

Point window_to_pixels(const Window *window, const Shell *shell, int x, int y) {
    const float density = (float)pixels_per_unit(window, shell->width);
    return (Point){((float)x + 0.5F) * density, ((float)y + 0.5F) * density};
}

bool window_is_hidden(const Window *window) {
    return (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED) != 0;
}

static void note_size(Window *window) {
    const Uint32 unusual = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED;
    SDL_Point size;
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    if ((SDL_GetWindowFlags(window->handle) & unusual) ||
        (size.x == window->size.x && size.y == window->size.y))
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
        /* If the system refuses, the window stays as it is, which is all there is to say. */
        (void)SDL_SetWindowFullscreen(window->handle,
                                      model->is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}
